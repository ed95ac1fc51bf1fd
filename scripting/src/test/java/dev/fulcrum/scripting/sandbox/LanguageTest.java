package dev.fulcrum.scripting.sandbox;

import static dev.fulcrum.scripting.sandbox.SandboxTest.LIBRARY;
import static dev.fulcrum.scripting.sandbox.SandboxTest.failure;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.NativeJSON;

/** Declarations and destructuring give what JavaScript gives, or are refused by name. */
class LanguageTest {
    private static String asJson(Sandbox sandbox, String code) {
        Object value = Program.compile(sandbox, "test.js", code).run(sandbox, LIBRARY.newScope());
        return Context.toString(NativeJSON.stringify(sandbox, LIBRARY.global(), value, null, null));
    }

    @ParameterizedTest
    @CsvFileSource(resources = "language.txt", delimiterString = " ==> ", quoteCharacter = '~')
    void agreesWithNode(String line, String expected) {
        String code = line.replace('⏎', '\n');
        if (expected.equals("error")) {
            assertThat(failure(code).reason()).doesNotContain("could not go on");
        } else {
            assertThat(Sandbox.<String>run(new Budget(), null, sandbox -> asJson(sandbox, code)))
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " ==> ",
            value = {
                "const lives = 3; function f() { lives--; } ==> lives is a const",
                "const lives; ==> A const needs a value",
                "let a = [1, 2]; [a[1], a[0]] = a; ==> A pattern cannot assign to parts of a",
                "let o = {p: {}}; ({x: o.p.y = 1, y: o.p.x} = o.p); ==> A pattern cannot assign to parts of o.p",
                "function f() { return n; } f(); let n = 1; ==> n is used before its let or const",
                "for (let i = 0; i < 3; [].push(() => i), i++); ==> for loop's update",
                "const [a] = {}; ==> not iterable",
                "function f([a, ...rest]) {} ==> \"...\" works in"
            })
    void namesWhatItRefusesAndItsLine(String code, String reason) {
        ScriptFailure failure = failure("\n" + code);
        assertThat(failure.reason()).contains(reason);
        assertThat(failure.line()).isEqualTo(2);
    }
}
