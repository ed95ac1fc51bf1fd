package dev.fulcrum.scripting.sandbox;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mozilla.javascript.Context;

class SandboxTest {
    static final Library LIBRARY = Library.create(global -> {});

    static String evaluate(String code) {
        return Sandbox.run(
                new Budget(),
                null,
                sandbox -> Context.toString(
                        Program.compile(sandbox, "test.js", code).run(sandbox, LIBRARY.newScope())));
    }

    static ScriptFailure failure(String code) {
        return assertThrows(ScriptFailure.class, () -> evaluate(code));
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " ==> ",
            quoteCharacter = '~',
            value = {
                "let r = []; for (let i = 0; i < 3; i++) { const y = i * 2; r.push(y); } r.join() ==> 0,2,4",
                "let n = 0; for (const x of [1, 2]) n += x; n ==> 3",
                "function f() { if (true) { const {a, b} = {a: 1, b: 2}; return 'const x ' + (a + b); } } f() ==> const x 3",
                "2 ** 3 ** 2 ==> 512",
                "try { null.x } catch { 2 ** 3 } ==> 8",
                "let f = []; for (let i = 0; i < 9; i++) { if (i == 1) continue; if (i == 3) break; f.push(() => i); } f.map(g => g()) ==> 0,2",
                "let f = []; for (const [k, v] of [[1, 2], [3, 4]]) for (const n in {a: 0}) f.push(() => n + k + v); f.map(g => g()) ==> a12,a34",
                "let f = []; if (f) for (const {a: b, c} of [{a: 1, c: 2}, {a: 3, c: 4}]) if (b) f.push(() => b + c); else ; else f = 0; f.map(g => g()) ==> 3,7",
                "let n = 0; for (let i = 0; i < 6; i++) { [1].forEach(() => n++); i++; } n ==> 3",
                "let o = {a: [1]}; o.a.push(...[2, 3], Math.max(0, ...o.a, ...new Set([7]))); o.a + ' f(...x)' ==> 1,2,3,7 f(...x)",
                "function f(...r) { return r.length; } f (...'abc') + `${f(...[1])}` ==> 31",
                "let o = {v: {x: 1}}; o.v.x += 2; o.v.x++; o.v.y = 5; o.v.x + o.v.y ==> 9",
                "function f(n) { return n ? f(n - 1) + 1 : 0; } f(2000) ==> 2000",
                "let o = {valueOf: () => 1, toString: () => 's'}; `${o}` + (1 + o) + ((parts, x) => typeof x)`${o}` + [1, [2]] + null ==> s2object1,2null",
                "let s = 'a'; s += s + 1; `${s}-${1 + 1}` ==> aa1-2",
                "[0, ...[1, [2]]].flat().flatMap(x => [x, x]).join('') ==> 001122",
                "(function (a, b) { return this.k + a + b; }).bind({k: 1}, 2)(3) ==> 6",
                "JSON.stringify({a: [1, 'x'], b: {c: null}}) + JSON.stringify({a: 1, b: 2}, ['b']) ==> {\"a\":[1,\"x\"],\"b\":{\"c\":null}}{\"b\":2}",
                "Array.from({length: 3}, (_, i) => i).concat(Array.from(new Set([7]))).join() ==> 0,1,2,7",
                "(function () { return Array.prototype.slice.call(arguments, 1); })(1, 2, 3) ==> 2,3",
                "let o = {}; o.toString = () => 'mine'; function P() {} P.prototype.valueOf = () => 4; '' + o + (new P() + 1) ==> mine5",
                "Math.log2(8) + Math.hypot(3, 4) + Math.max.apply(null, [1, 2]) ==> 10",
                "'a-b'.replace(/-(.)/, (m, c) => c.toUpperCase()).padStart(3, '.') + (1234.5).toFixed(1) ==> .aB1234.5",
                "try { null.x } catch (e) { e instanceof TypeError } ==> true",
                "let e = new Error('a'); e.name = 'Mine'; var isNaN = 3; e + isNaN ==> Mine: a3",
                "(() => 0) instanceof Function ==> true"
            })
    void runsOrdinaryJavaScript(String code, String result) {
        assertEquals(result, evaluate(code));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "java",
                "Packages",
                "JavaImporter",
                "getClass",
                "Date",
                "eval",
                "Script",
                "Continuation",
                "Promise",
                "Float64Array",
                "load",
                "BigInt",
                "globalThis"
            })
    void hasNoWayOut(String name) {
        assertEquals("undefined", evaluate("typeof " + name));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "while (true) {}",
                "new Set(new Array(1e9))",
                "for (let x of new Array(1e9)) {}",
                "let s = 'x'.repeat(9e5), all = []; while (true) all.push(Object.keys(s))",
                "for (;;) { try { while (true) {} } catch (e) {} finally { continue; } }",
                "/^(a+)+$/.test('a'.repeat(60) + 'b')",
                "let a = [0]; for (let i = 0; i < 60; i++) a = [a, a]; a.flat(Infinity)"
            })
    void stopsRunawayWork(String code) {
        ScriptFailure failure = failure("\n" + code);
        assertTrue(failure.reason().matches(".*(too long|too much memory).*"), failure.reason());
        assertEquals("test.js:2", failure.file() + ":" + failure.line());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "let s = 'x'; while (true) s += s",
                "let s = 'x'; while (true) s = `${s}${s}`",
                "let s = 'x'; while (true) s = s.concat(s)",
                "let s = 'x', o = {toString: () => s}; while (true) s += o",
                "new Array(9e5).join('x'.repeat(9e5))",
                "let s = 'x'.repeat(9e5); s.replace(/x/g, s)",
                "'x'.repeat(1e9)",
                "''.padEnd(1e9)",
                "new Array(1e9).fill(0)",
                "[...new Array(1e9)]",
                "Array.from({length: 1e9})",
                "JSON.stringify(new Array(1e9))",
                "Math.max.apply(null, {length: 1e9})",
                "[].indexOf.call({length: 1e15}, 1)",
                "let a = [1]; while (true) a = a.concat(a)"
            })
    void stopsRunawayAllocation(String code) {
        String reason = failure(code).reason();
        assertTrue(reason.contains("needs too much memory"), reason);
    }

    @ParameterizedTest
    @ValueSource(strings = {"function f() { f(); } f()", "function f() { [1].forEach(f); } f()"})
    void stopsEndlessRecursion(String code) {
        assertTrue(failure(code).reason().contains("calls itself"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Math.kept = 1",
                "Math.sin = 1",
                "Object.prototype.kept = 1",
                "Object.defineProperty(Array.prototype, 'push', {value: 1})",
                "Object.setPrototypeOf(Math, {kept: 1})",
                "Math.__proto__ = {kept: 1}",
                "Object.getPrototypeOf([].keys()).kept = 1",
                "delete Math.sin",
                "Object.getPrototypeOf(this).kept = 1",
                "Array.prototype.push(1)",
                "Math.__defineGetter__('sin', () => 1)",
                "Error.stackTraceLimit = 77"
            })
    void leavesNothingBehindForOtherWorlds(String code) {
        evaluate("try { " + code + " } catch (refused) {}");
        assertEquals(
                ",,,function,function,0,false",
                evaluate(
                        "[Math.kept, [].keys().kept, this.kept, typeof Math.sin, typeof [].push, Array.prototype.length, Error.stackTraceLimit === 77]"));
    }

    @Test
    void refusesWhatCouldNotBeSavedOrBounded() {
        assertTrue(failure("function* g() {}").reason().contains("generator"));
        assertTrue(failure("new Array(...[1])").reason().contains("literals"));
        assertTrue(failure("(...all) => all").reason().contains("literals"));
        assertTrue(failure("class A {}").reason().contains("use functions"));
        assertTrue(failure("7n").reason().contains("BigInt"));
        assertTrue(failure("(() => 0).constructor('1')").reason().contains("from text"));
        assertTrue(failure("new Function('1')").reason().startsWith("TypeError"));
    }

    @Test
    void namesTheLineOfAnError() {
        assertEquals(3, failure("Math.max(1,\r\n  ...[2]);\r\nmissing(...[]);").line());
        assertEquals(3, failure("const a = 1;\n\nlet b = ;").line());
        assertEquals(3, failure("let a = 'x';\nlet b = a + a;\nb += missing;").line());
        assertEquals(
                2, failure("[1].flatMap(x => {\nthrow new Error('no');\n})").line());
    }
}
