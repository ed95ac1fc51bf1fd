package dev.fulcrum.scripting;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scripting.sandbox.Budget;
import dev.fulcrum.scripting.sandbox.Program;
import dev.fulcrum.scripting.sandbox.Sandbox;
import dev.fulcrum.scripting.sandbox.ScriptFailure;
import dev.fulcrum.simulation.World;
import java.util.Optional;
import java.util.function.Consumer;

/** Turns Simulate into Play. */
public final class Scripts {
    private Scripts() {}

    /**
     * Lets the keyboard drive a fresh world's characters, and runs its scripts. A scene with no script never loads the
     * interpreter.
     *
     * @param listener hears what the scripts print, and their errors, on the world's thread
     */
    public static void attach(World world, Consumer<ScriptMessage> listener) {
        world.addBehaviour(new KeyboardControl());
        world.addBehaviour(new ScriptBehaviour(world, listener));
    }

    /** Compiles some code without running it, and returns its first error. */
    public static Optional<ScriptMessage> check(String file, String code) {
        try {
            Sandbox.run(new Budget(), null, sandbox -> Program.compile(sandbox, file, code));
            return Optional.empty();
        } catch (ScriptFailure failure) {
            return Optional.of(
                    new ScriptMessage(ScriptMessage.Level.ERROR, 0, "", file, failure.line(), failure.reason()));
        }
    }

    /** What messages call the script in a slot of an entity. */
    public static String fileOf(String id, Slot slot, Component script) {
        String source = script.get(Script.SOURCE);
        return source.isEmpty() || source.startsWith("data:") ? id + "/" + slot : source;
    }
}
