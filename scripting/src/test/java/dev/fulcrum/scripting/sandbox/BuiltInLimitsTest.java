package dev.fulcrum.scripting.sandbox;

import static dev.fulcrum.scripting.sandbox.SandboxTest.evaluate;
import static dev.fulcrum.scripting.sandbox.SandboxTest.failure;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One call of a built-in is stopped by what it counts, not by the backstops of time and allocation. */
class BuiltInLimitsTest {
    private static final String GIVEN = """
            const h = 'a'.repeat(999999), half = 'a'.repeat(500000), pattern = 'a'.repeat(9000) + 'b';
            const many = item => Array.from({length: 2000}, () => item);
            const endless = {[Symbol.iterator]: () => ({next: Object})};
            """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "h.indexOf(half + 'b')",
                "h.lastIndexOf('b' + half)",
                "h.includes({toString: () => half + 'b'})",
                "h.split(half + 'b')",
                "h.replace(half + 'b', '')",
                "h.replaceAll(half + 'b', '')",
                "h.search(pattern)",
                "h.split(new RegExp(pattern))",
                "[...h.matchAll(new RegExp(pattern, 'g'))]",
                "/(a*)\\1b/.test(h.slice(0, 99999))",
                "'Σ'.repeat(999999).toLowerCase()",
                "'\\u0301\\u0316'.repeat(400000).normalize()",
                "many(half + 'a').indexOf(half + 'b')",
                "many(h).sort()",
                "many(h).forEach(Boolean)",
                "Math.max.apply(null, many(h))",
                "for (const o = {[h]: undefined}; ; ) JSON.stringify(o)"
            })
    void stopsLongWork(String code) {
        assertThat(failure(GIVEN + code).reason()).contains("Look for a loop that never ends");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "h.concat(half)",
                "'x'.repeat(2000).replace(/x/g, () => h)",
                "h.replaceAll('a', {toString: () => h})",
                "many({toString: () => h}).join()",
                "many(h).toLocaleString()",
                "Array.from(endless)",
                "[...endless]",
                "Object.fromEntries(endless)",
                "const [...all] = endless",
                "new RegExp(half)",
                "h.match(half)",
                "const e = new Error('x'); for (;;) e.name = e.message = e.toString()",
                "function f(a, b = a + a) { return b; } for (let s = 'x'; ; ) s = f(s)"
            })
    void stopsLargeValues(String code) {
        assertThat(failure(GIVEN + code).reason()).contains("Keep to");
    }

    @Test
    void aLongSearchThatIsQuickIsAllowed() {
        assertThat(evaluate(GIVEN + "[h.indexOf(half), h.indexOf('b' + half), h.lastIndexOf(half + 'b')].join()"))
                .isEqualTo("0,-1,-1");
        assertThat(evaluate("let n = 0, word = /\\w+/g, text = 'ab '.repeat(30000); while (word.exec(text)) n++; n"))
                .isEqualTo("30000");
    }

    @Test
    void falseStartsAreTheCharactersThatMatchInVain() {
        assertThat(Costs.falseStarts("aaaab", "aab")).isEqualTo(2 + 2);
        assertThat(Costs.falseStarts("xyz", "ab")).isZero();
    }
}
