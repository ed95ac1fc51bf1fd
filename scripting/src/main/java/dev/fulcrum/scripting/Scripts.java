package dev.fulcrum.scripting;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scripting.sandbox.Budget;
import dev.fulcrum.scripting.sandbox.Program;
import dev.fulcrum.scripting.sandbox.Sandbox;
import dev.fulcrum.scripting.sandbox.ScriptFailure;
import dev.fulcrum.simulation.World;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Turns Simulate into Play. */
public final class Scripts {
    private Scripts() {}

    /**
     * Lets the keyboard drive a fresh world's characters and vehicles, and runs its scripts. A scene with no script never loads the
     * interpreter.
     *
     * @param listener hears what the scripts print, and their errors, on the world's thread
     */
    public static void attach(World world, Consumer<ScriptMessage> listener) {
        world.addBehaviour(new KeyboardControl());
        world.addBehaviour(new KeyboardDriving(world.assets()));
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

    /** The errors that show in a scene's scripts without running them, misspelt callbacks and ids among them. */
    public static List<Problem> errors(Scene scene, Assets assets) {
        return new SceneScripts(scene, assets).errors();
    }

    /** Tells the keys that a scene's characters or scripts may listen for in Play. */
    public static Predicate<String> keysHeard(Scene scene, Assets assets) {
        return new SceneScripts(scene, assets).keysHeard();
    }

    /** What messages call the script in a slot of an entity. */
    public static String fileOf(String id, Slot slot, Component script) {
        String source = script.get(Script.SOURCE);
        return source.isEmpty() || source.startsWith("data:") ? id + "/" + slot : source;
    }
}
