package dev.fulcrum.scripting.sandbox;

import static org.junit.jupiter.api.Assertions.*;

import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mozilla.javascript.Callable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Scriptable;

class StateTest {
    private static final Library LIBRARY = SandboxTest.LIBRARY;

    /** A script's top level, as one world has it. */
    private record Run(Scriptable scope) {
        static Run start(String code) {
            return Sandbox.run(new Budget(), null, sandbox -> {
                Run run = new Run(LIBRARY.newScope());
                Program.compile(sandbox, "test.js", code).run(sandbox, run.scope);
                return run;
            });
        }

        static Run restore(byte[] bytes) {
            return Sandbox.run(new Budget(), null, sandbox -> {
                return new Run((Scriptable) Objects.requireNonNull(new StateReader(
                                sandbox,
                                LIBRARY,
                                source -> Program.compile(sandbox, source.file(), source.code()),
                                id -> fail("no handles"),
                                bytes)
                        .read()));
            });
        }

        String tick() {
            return Sandbox.run(
                    new Budget(),
                    null,
                    sandbox -> Context.toString(
                            ((Callable) scope.get("tick", scope)).call(sandbox, scope, scope, new Object[0])));
        }

        StateWriter save() {
            return Sandbox.run(new Budget(), null, sandbox -> {
                StateWriter writer = new StateWriter(sandbox, LIBRARY);
                writer.write(scope);
                return writer;
            });
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "let n = 0; var s = ''; function tick() { s += n; made = s; return ++n + s; }",
                "const tick = (function () { let n = 0; function bump() { return ++n; } return () => bump() + ':' + bump(); })();",
                "let all = []; function tick() { { let k = all.length; all.push(() => k++); } return all.map(f => f()).join(); }",
                "function P() { this.n = 0; this.up = () => ++this.n; } P.prototype.twice = function () { return this.up() * 2; }; let p = new P(); function tick() { return [p.twice(), p instanceof P]; }",
                "let m = new Map(), s = new Set(), k = {}; function tick() { m.set(k, (m.get(k) || 0) + 1).set(m.size, m); s.add(s.size); s.delete(1); return [m.get(k), [...s], m.size]; }",
                "let a = [1, , 3]; a.me = a; a[900] = -0; function tick() { a.push(NaN); a.shift(); return [a.length, 1 in a, a.me === a, Object.keys(a)]; }",
                "let o = {n: 0, get next() { return ++this.n; }, b: 1, 7: 2}; Object.freeze(o.f = {x: 1}); function tick() { o.f.x++; delete o.b; o['k' + o.next] = 1; return [Object.keys(o), o.f.x]; }",
                "let r = /a\\/?/gi, f = Math.sin, e = new TypeError('x'); function tick() { r.test('aAaaaaaaa'); return [r.lastIndex, f(1), e.message, e instanceof TypeError]; }",
                "let o = {n: 0}, up = function (by) { return this.n += by; }.bind(o, 2); function tick() { tick.calls = (tick.calls || 0) + 1; return [up(), tick.calls]; }",
                "let base = {hi() { return 1; }}, o = {__proto__: base, n: 0, hi() { return super.hi() + this.n++; }, [Symbol.iterator]() { return [this.n].values(); }}; function tick() { return [o.hi(), ...o]; }",
                "let list = null; for (let i = 0; i < 20000; i++) list = {i, list}; function tick() { list = list.list; return list.i; }",
                "let keep = []; function hold() { keep.push(arguments); try { throw 1; } catch (e) { keep.push(() => e++); } } hold(1, 2); function tick() { return [keep[0][1], keep[0].length, keep[1]()]; }"
            })
    void aRestoredScriptGoesOnAsTheOriginalDoes(String code) {
        Run original = Run.start(code);
        original.tick();
        original.tick();
        assertEquals(Set.of(), original.save().lost());
        Run copy = Run.restore(original.save().bytes());
        for (int i = 0; i < 3; i++) {
            assertArrayEquals(original.save().bytes(), copy.save().bytes());
            assertEquals(original.tick(), copy.tick());
        }
    }

    @Test
    void saysWhatItCannotSave() {
        assertEquals(
                Set.of("Array Iterator"),
                Run.start("let it = [1].values();").save().lost());
    }

    @Test
    void refusesStateBeyondTheLimit() {
        Run run = Run.start("let all = new Array(20).fill('x'.repeat(500000));");
        assertTrue(assertThrows(ScriptFailure.class, run::save).reason().contains("16 MB"));
    }
}
