package dev.fulcrum.formats.rube;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Colour;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Property;
import dev.fulcrum.scene.PropertyType;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Custom properties: an entity's id, tags and properties, and what the importer needs to undo our corrections. */
final class Custom {
    static final String KEY = "customProperties";
    static final String ID = "fulcrum-id";
    /** A JSON list. */
    static final String TAGS = "fulcrum-tags";
    /** How many of the world's steps make one of the scene's. */
    static final String SUB_STEPS = "fulcrum-subSteps";
    /** A body's linearVelocity is that of its origin. */
    static final String ORIGIN_VELOCITY = "fulcrum-originVelocity";
    /** Metres by which a fixture's polygon was set in. */
    static final String INSET = "fulcrum-inset";
    /** A collider's own density, where its fixture has another. */
    static final String DENSITY = "fulcrum-density";

    /** A JSON object with the properties that the format's own types would not give back as they were. */
    private static final String EXACT = "fulcrum-properties";

    private static final List<String> OURS = List.of(ID, TAGS, SUB_STEPS, ORIGIN_VELOCITY, INSET, DENSITY, EXACT);
    /** RubeLoader reads an int by way of a float, which is exact up to here. */
    private static final double LARGEST_INT = 1 << 24;

    private Custom() {}

    /** @param declarations say which numbers are integers, and which texts are colours */
    static List<Object> of(Entity entity, Map<String, Component> declarations) {
        List<Object> all = new ArrayList<>(List.of(property(ID, entity.id())));
        if (!entity.header().get(Entity.TAGS).isEmpty()) {
            all.add(property(TAGS, entity.header().get(Entity.TAGS)));
        }
        Map<String, @Nullable Object> exact = new LinkedHashMap<>();
        GameData.own(entity).forEach((name, data) -> {
            Map<String, Object> written = typed(name, data, declarations.getOrDefault(name, Property.TYPE.create()));
            all.add(written);
            if (!data.equals(valueOf(new Doc(written, name)))) {
                exact.put(name, data.value());
            }
        });
        if (!exact.isEmpty()) {
            all.add(property(EXACT, exact));
        }
        return all;
    }

    /** Whether an entity has tags or properties. */
    static boolean isMarked(Entity entity) {
        return of(entity, Map.of()).size() > 1;
    }

    private static Map<String, Object> typed(String name, Data data, Component declaration) {
        Object value = PropertyType.bare(data.value());
        if (declaration.get(Property.KIND) == PropertyType.COLOR && PropertyType.of(value) == PropertyType.COLOR) {
            int argb = Kind.COLOUR.decode(value).argb();
            return new TreeMap<>(
                    Map.of("name", name, "color", List.of(argb >> 16 & 255, argb >> 8 & 255, argb & 255, argb >>> 24)));
        }
        boolean whole =
                declaration.get(Property.WHOLE) && value instanceof Double number && number == number.intValue();
        return property(name, whole ? Kind.INTEGER.decode(value) : value);
    }

    /** What the format has no type for is JSON, as a string. */
    static Map<String, Object> property(String name, @Nullable Object value) {
        Map<String, Object> property = new TreeMap<>(Map.of("name", name));
        if (value instanceof Integer whole && Math.abs(whole.doubleValue()) <= LARGEST_INT) {
            property.put("int", whole);
        } else if (value instanceof Number number && Math.abs(number.doubleValue()) <= Float.MAX_VALUE) {
            property.put("float", Values.plain(number.doubleValue()));
        } else if (value instanceof Boolean) {
            property.put("bool", value);
        } else if (value instanceof List<?> pair
                && pair.size() == 2
                && pair.stream()
                        .allMatch(item -> item instanceof Double number && Math.abs(number) <= Float.MAX_VALUE)) {
            property.put("vec2", Values.plain(Kind.VEC2.decode(pair)));
        } else {
            property.put(
                    "string",
                    value instanceof String ? value : JsonWriter.line(value).strip());
        }
        return property;
    }

    /** Null for a type that is unknown. */
    private static @Nullable Data valueOf(Doc property) {
        if (property.has("color")) {
            List<Double> parts = property.get("color", Kind.tupleOf(Kind.NUMBER, 4), List.of());
            return new Data(Colour.of(parts.get(0) / 255, parts.get(1) / 255, parts.get(2) / 255, parts.get(3) / 255)
                    .toString());
        } else if (property.has("vec2")) {
            return new Data(Kind.VEC2.encode(Values.vector(property, "vec2")));
        } else if (property.has("float")) {
            return new Data(Values.number(property, "float"));
        } else if (property.has("int")) {
            return new Data(property.number("int", 0));
        } else if (property.has("bool")) {
            return new Data(property.flag("bool", false));
        }
        return property.has("string") ? new Data(property.get("string", Kind.CODE, "")) : null;
    }

    /** The entity with the game data of a thing that it was made from. Of two values for one name, the first stays. */
    static Entity withData(Entity entity, Doc owner, Report report) {
        Map<String, Data> exact = exactIn(owner);
        Map<String, Data> data = new LinkedHashMap<>(GameData.own(entity));
        for (Doc property : owner.objects(KEY)) {
            String name = property.text("name");
            if (OURS.contains(name)) {
                continue;
            }
            try {
                Data value = valueOf(property);
                if (value == null) {
                    throw new BadValueException("Its type is unknown.", "");
                }
                Data ours = exact.get(name);
                // It may have been edited in R.U.B.E. since our export.
                value = ours != null && value.equals(valueOf(new Doc(typed(name, ours, Property.TYPE.create()), name)))
                        ? ours
                        : value;
                Data first = data.putIfAbsent(name, value);
                if (first != null && !first.equals(value)) {
                    report.approximated(
                            entity.id(),
                            "It and its fixtures or joints differ in the custom property \"" + name
                                    + "\"; the first value is kept.");
                }
            } catch (BadValueException unreadable) {
                report.leftOut(entity.id(), "The custom property \"" + name + "\". " + unreadable.reason());
            }
        }
        return GameData.withAll(entity, data);
    }

    private static Map<String, Data> exactIn(Doc owner) {
        try {
            String text = find(owner, EXACT).get("string", Kind.CODE, "{}");
            return Entity.PROPERTIES.kind().decode(JsonReader.parse(text, EXACT));
        } catch (ResourceException | BadValueException unreadable) {
            return Map.of();
        }
    }

    /** Declares the properties that are always integers or always colours, so that they are exported as such again. */
    static Scene declared(Scene scene, Stream<Doc> owners) {
        Map<String, Set<String>> types = new TreeMap<>();
        owners.flatMap(owner -> owner.objects(KEY).stream())
                .filter(property -> !OURS.contains(property.text("name")))
                .forEach(property -> types.computeIfAbsent(property.text("name"), name -> new HashSet<>())
                        .addAll(property.keys()));
        Map<String, Component> declarations = new LinkedHashMap<>();
        types.forEach((name, keys) -> {
            if (keys.equals(Set.of("name", "int"))) {
                declarations.put(name, Property.of(PropertyType.NUMBER).with(Property.WHOLE, true));
            } else if (keys.equals(Set.of("name", "color"))) {
                declarations.put(name, Property.of(PropertyType.COLOR));
            }
        });
        return declarations.isEmpty() ? scene : scene.withSetting(Settings.PROPERTIES, declarations);
    }

    /** An empty one if the owner has none of that name. */
    static Doc find(Doc owner, String name) {
        return owner.objects(KEY).stream()
                .filter(property -> property.text("name").equals(name))
                .findFirst()
                .orElse(Doc.EMPTY);
    }

    /** The entity with the tags and the game data of what it was made from. */
    static Entity read(Entity blank, Doc owner, Report report) {
        Entity entity = withData(blank, owner, report);
        String tags = find(owner, TAGS).text("string");
        try {
            return tags.isEmpty()
                    ? entity
                    : entity.with(
                            Entity.TAGS,
                            new Doc(JsonReader.parse("{\"tags\": " + tags + "}", TAGS), TAGS)
                                    .get("tags", Entity.TAGS.kind(), List.of()));
        } catch (ResourceException | BadValueException unreadable) {
            report.leftOut(entity.id(), "Its tags, since " + TAGS + " is not a JSON list of texts.");
            return entity;
        }
    }
}
