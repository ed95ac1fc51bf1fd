package dev.fulcrum.analysis.tune;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.analysis.Words;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Property;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Surface;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Rope;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.edit.Ropes;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.text.Wording;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A number in a scene, and the range over which to vary it.
 *
 * @param path as in a cue: {@code ball/CircleCollider2D/restitution}, {@code ball/Rigidbody2D/velocity.x}
 * @param count how many evenly spaced values a sweep takes
 */
public record Axis(String path, double low, double high, int count) {
    public static final int DEFAULT_COUNT = 11;
    private static final String FORM =
            "Write PATH=LOW:HIGH or PATH=LOW:HIGH:COUNT, as in ball/CircleCollider2D/restitution=0:1:11.";

    public Axis {
        if (!Double.isFinite(low) || !Double.isFinite(high) || low == high) {
            throw new BadValueException("The range of " + path + " is empty.", "Give it two different numbers.");
        }
        if (count < 2) {
            throw new BadValueException("The count of " + path + " is " + count + ".", "Ask for 2 values or more.");
        }
    }

    /** Reads {@code PATH=LOW:HIGH[:COUNT]}. */
    public static Axis parse(String text) {
        int equals = text.lastIndexOf('=');
        String[] numbers = text.substring(equals + 1).split(":", -1);
        if (equals <= 0 || numbers.length < 2 || numbers.length > 3) {
            throw new BadValueException("\"" + text + "\" is not a field with a range.", FORM);
        }
        try {
            return new Axis(
                    text.substring(0, equals).strip(),
                    number(numbers[0]),
                    number(numbers[1]),
                    numbers.length == 3 ? Integer.parseInt(numbers[2].strip()) : DEFAULT_COUNT);
        } catch (NumberFormatException unreadable) {
            throw new BadValueException("The range in \"" + text + "\" is not made of numbers.", FORM);
        }
    }

    /** A decimal comma is read as a point; nothing else in a range can be a comma. */
    private static double number(String text) {
        return new BigDecimal(text.strip().replace(',', '.')).doubleValue();
    }

    /** The value a fraction of the way from low to high, without the noise of binary fractions. */
    public double at(double fraction) {
        return Words.rounded(low * (1 - fraction) + high * fraction, 12);
    }

    public double span() {
        return Math.abs(high - low);
    }

    public boolean isWhole(Scene scene) {
        ValuePath parsed = ValuePath.parse(path);
        if (parsed.isProperty()) {
            return GameData.declarations(scene)
                    .getOrDefault(String.join("/", parsed.inner()), Property.TYPE.create())
                    .get(Property.WHOLE);
        }
        return parsed.field() != null && parsed.field().kind().form() == Kind.Form.INTEGER;
    }

    /** With no more values than the range holds, so that a sweep of whole numbers runs none twice. */
    Axis withoutRepeats(Scene scene) {
        return isWhole(scene) ? new Axis(path, low, high, (int) Math.max(2, Math.min(count, span() + 1))) : this;
    }

    /** Whether it is a property of a script or an entity, which matters only in Play. */
    public boolean isScripted() {
        ValuePath parsed = ValuePath.parse(path);
        return Script.PROPERTIES.equals(parsed.field()) || parsed.isProperty();
    }

    /** The value that the scene has now. */
    public double current(Scene scene) {
        ValuePath parsed = ValuePath.parse(path);
        Object value = surfaceField(parsed).isPresent()
                ? surface(scene, parsed.inner().get(0)).get(surfaceField(parsed).orElseThrow())
                : parsed.get(scene);
        if (value instanceof Number number) {
            return number.doubleValue();
        }
        throw new BadValueException(
                path + " is " + Words.value(value) + ", not a number.",
                value instanceof List
                        ? "Name one of its numbers, as in " + path + ".x."
                        : "Vary a field that holds a number.");
    }

    /**
     * Makes sure that varying this can work and can matter.
     *
     * @throws BadValueException if the path is no number of the scene, the range leaves the field's, or a surface overrules it
     */
    public void requireUsable(Scene scene) {
        current(scene);
        ValuePath parsed = ValuePath.parse(path);
        Field<?> field = surfaceField(parsed).orElse(requireNonNull(parsed.field()));
        if (!field.range().contains(low) || !field.range().contains(high)) {
            throw new BadValueException(
                    "The range of " + path + " goes beyond what the field takes.",
                    "Keep it " + field.range().describe() + ".");
        }
        Slot slot = parsed.slot();
        if (slot != null && slot.type().role() == ComponentType.Role.COLLIDER && Surface.TYPE.has(field)) {
            String surface =
                    requireNonNull(scene.entity(parsed.id()).find(slot)).get(Collider.SURFACE);
            if (scene.settings().get(Settings.SURFACES).containsKey(surface)) {
                throw new BadValueException(
                        path + " has no effect, since the surface \"" + surface + "\" replaces it.",
                        "Vary settings/surfaces/" + surface + "/" + field.key() + ".");
            }
        }
    }

    /** The field that {@code settings/surfaces/NAME/KEY} names, which has a default and a range of its own. */
    private static Optional<Field<?>> surfaceField(ValuePath path) {
        return Settings.SURFACES.equals(path.field()) && path.inner().size() == 2
                ? Surface.TYPE.field(path.inner().get(1))
                : Optional.empty();
    }

    private static Component surface(Scene scene, String name) {
        Map<String, Component> surfaces = scene.settings().get(Settings.SURFACES);
        Component surface = surfaces.get(name);
        if (surface == null) {
            throw new BadValueException(
                    "There is no surface \"" + name + "\".",
                    Wording.suggestion(name, List.copyOf(surfaces.keySet())) + "Name one of the settings' surfaces.");
        }
        return surface;
    }

    /** The scene with one value for each axis. */
    public static Scene apply(Scene scene, List<Axis> axes, List<Double> values) {
        Scene changed = scene;
        for (int i = 0; i < axes.size(); i++) {
            changed = ValuePath.parse(axes.get(i).path()).set(changed, values.get(i));
        }
        return axes.stream().anyMatch(axis -> axis.path.contains("/" + Rope.TYPE.name() + "/"))
                ? Ropes.follow(scene, changed, true, Assets.NONE)
                : changed;
    }
}
