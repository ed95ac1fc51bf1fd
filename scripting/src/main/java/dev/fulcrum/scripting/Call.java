package dev.fulcrum.scripting;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.text.Wording;
import dev.fulcrum.scripting.sandbox.Handle;
import dev.fulcrum.scripting.sandbox.Sandbox;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.World;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Callable;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.Undefined;

/** One call from a script into the world, with its arguments. A bad one throws {@link BadValueException}. */
final class Call {
    private static final List<String> AXES = List.of("x", "y", "z");

    final Sandbox sandbox;
    final ScriptHost host;
    final World world;
    private final @Nullable Scriptable self;
    private final Object[] arguments;

    Call(Sandbox sandbox, @Nullable Scriptable self, Object[] arguments) {
        this.sandbox = sandbox;
        this.self = self;
        this.arguments = arguments;
        host = (ScriptHost) sandbox.host();
        world = host.world;
    }

    /** The entity that the method was called on. */
    String id() {
        if (self instanceof Handle handle) {
            return handle.id();
        }
        throw new BadValueException("This is not an entity.", "Call it on self, or on what world.find returns.");
    }

    /** Whether it is a call on an entity that has edits waiting. */
    boolean concernsAnEdit() {
        return self instanceof Handle handle && host.edits.isTouched(handle.id());
    }

    Entity entity() {
        return world.scene().entity(id());
    }

    EntityState state() {
        return world.state(id());
    }

    Dimension dimension() {
        return dimensionOf(id());
    }

    /** That of the entity or its nearest ancestor with one; 2D if there is none. */
    Dimension dimensionOf(String id) {
        Entity entity = world.scene().find(id);
        Entity decider =
                entity == null ? null : world.scene().nearest(entity, each -> each.dimension() != Dimension.ANY);
        return decider == null ? Dimension.TWO_D : decider.dimension();
    }

    boolean has(int index) {
        return index < arguments.length && arguments[index] != null && !Undefined.isUndefined(arguments[index]);
    }

    boolean isEntity(int index) {
        return has(index) && arguments[index] instanceof Handle;
    }

    Object[] from(int index) {
        return Arrays.copyOfRange(arguments, Math.min(index, arguments.length), arguments.length);
    }

    @Nullable
    Object plain(int index) {
        return has(index) ? Values.toPlain(sandbox, arguments[index]) : null;
    }

    String text(int index) {
        return Kind.TEXT.decode(plain(index));
    }

    double number(int index) {
        return Kind.NUMBER.decode(plain(index));
    }

    double number(int index, double otherwise) {
        return has(index) ? number(index) : otherwise;
    }

    boolean flag(int index) {
        return has(index) && ScriptRuntime.toBoolean(arguments[index]);
    }

    Callable function(int index) {
        if (has(index) && arguments[index] instanceof Callable function) {
            return function;
        }
        throw new BadValueException(
                "Argument " + (index + 1) + " is not a function.", "Give one, such as () => self.jump().");
    }

    Vec3 vector(int index) {
        return vector(index, Vec3.ZERO);
    }

    /** From an array, or from an object whose missing axes are taken from {@code rest}. */
    Vec3 vector(int index, Vec3 rest) {
        Object plain = plain(index);
        if (plain instanceof Map<?, ?> map && AXES.stream().anyMatch(map::containsKey)) {
            return new Vec3(axis(map, "x", rest.x()), axis(map, "y", rest.y()), axis(map, "z", rest.z()));
        }
        if (plain instanceof List) {
            return Kind.VEC2_OR_3.decode(plain);
        }
        throw new BadValueException(
                "Argument " + (index + 1) + " is not a vector.", "Give [x, y] or {x, y}, with z in 3D.");
    }

    /** 3D if a vector has three numbers. */
    Dimension dimensionOfVector(int index) {
        Object plain = plain(index);
        return (plain instanceof List<?> list && list.size() > 2)
                        || (plain instanceof Map<?, ?> map && map.containsKey("z"))
                ? Dimension.THREE_D
                : Dimension.TWO_D;
    }

    /** A number turns about Z; a vector is as it is. */
    Vec3 turn(int index, Vec3 rest) {
        return has(index) && arguments[index] instanceof Number ? new Vec3(0, 0, number(index)) : vector(index, rest);
    }

    /** An object whose keys must all be known. */
    Map<?, ?> options(int index, List<String> keys) {
        Map<String, Data> options = has(index) ? Kind.mapOf(Kind.DATA).decode(plain(index)) : Map.of();
        Map<String, @Nullable Object> plain = new HashMap<>();
        options.forEach((key, value) -> {
            if (!keys.contains(key)) {
                throw new BadValueException(
                        "There is no option \"" + key + "\".",
                        Wording.suggestion(key, keys) + "Use " + String.join(", ", keys) + ".");
            }
            plain.put(key, value.value());
        });
        return plain;
    }

    void warn(String text) {
        host.log.warnOnce(host.current(), text);
    }

    Scriptable vectorOf(Vec3 vector) {
        return Values.vector(sandbox, vector, dimension());
    }

    Object turnOf(Vec3 degrees) {
        return dimension() == Dimension.THREE_D ? vectorOf(degrees) : degrees.z();
    }

    Scriptable handles(Stream<String> ids) {
        return Values.array(sandbox, ids.map(host::handle));
    }

    private static double axis(Map<?, ?> map, String name, double otherwise) {
        return map.containsKey(name) ? Kind.NUMBER.decode(map.get(name)) : otherwise;
    }
}
