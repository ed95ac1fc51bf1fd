package dev.fulcrum.scripting;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scripting.sandbox.Sandbox;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.LambdaFunction;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Undefined;

/** Puts methods and properties on one object of the script API. */
record Members(ScriptableObject global, ScriptableObject owner) {
    /** The members that give the same whether or not {@link SceneEdits} has edits waiting. */
    private static final Set<String> UNAFFECTED = Set.of(
            "step",
            "time",
            "timeStep",
            "find",
            "spawn",
            "set",
            "destroy",
            "exists",
            "after",
            "id",
            "toString",
            "toJSON",
            "log",
            "warn",
            "random",
            "shared",
            "isDown",
            "wasPressed");
    /** Those that do so unless their own entity is among them. */
    private static final Set<String> LOCAL = Set.of(
            "name",
            "tags",
            "hasTag",
            "properties",
            "position",
            "rotation",
            "velocity",
            "angularVelocity",
            "mass",
            "get",
            "enabled",
            "layer",
            "world");

    /** The properties that are written as {@code set} writes them. */
    private static final Set<String> FIELDS = Set.of("properties", "enabled", "layer", "world");

    /** A new global object. */
    Members object(String name) {
        ScriptableObject object = (ScriptableObject) Context.getCurrentContext().newObject(global);
        global.defineProperty(name, object, ScriptableObject.DONTENUM);
        return new Members(global, object);
    }

    void function(String name, Function<Call, @Nullable Object> body) {
        owner.defineProperty(name, wrap(name, upToDate(name, body)), ScriptableObject.DONTENUM);
    }

    void action(String name, Consumer<Call> body) {
        function(name, returningNothing(body));
    }

    void property(String name, Function<Call, @Nullable Object> getter) {
        property(name, getter, call -> {
            throw new BadValueException("It can only be read.", "Remove the assignment.");
        });
    }

    void property(String name, Function<Call, @Nullable Object> getter, Consumer<Call> setter) {
        owner.setGetterOrSetter(name, 0, wrap(name, upToDate(name, getter)), false);
        owner.setGetterOrSetter(
                name, 0, wrap(name, upToDate(FIELDS.contains(name) ? "set" : "", returningNothing(setter))), true);
    }

    private static Function<Call, @Nullable Object> upToDate(String name, Function<Call, @Nullable Object> body) {
        boolean isLocal = LOCAL.contains(name);
        return UNAFFECTED.contains(name)
                ? body
                : call -> {
                    if (!isLocal || call.concernsAnEdit()) {
                        call.host.edits.settle();
                    }
                    return body.apply(call);
                };
    }

    private static Function<Call, @Nullable Object> returningNothing(Consumer<Call> body) {
        return call -> {
            body.accept(call);
            return Undefined.instance;
        };
    }

    /** What the world refuses becomes an error that the script may catch. */
    private LambdaFunction wrap(String name, Function<Call, @Nullable Object> body) {
        return new LambdaFunction(
                global,
                name,
                0,
                (context, scope, self, arguments) -> {
                    try {
                        Sandbox.of(context).budget().spend(20);
                        return body.apply(new Call(Sandbox.of(context), self, arguments));
                    } catch (BadValueException | InvalidSceneException refused) {
                        throw ScriptRuntime.constructError("Error", name + ": " + refused.getMessage());
                    }
                },
                false);
    }
}
