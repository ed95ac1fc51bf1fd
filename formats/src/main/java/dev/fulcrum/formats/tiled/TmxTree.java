package dev.fulcrum.formats.tiled;

import dev.fulcrum.resources.io.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Brings a TMX map, tileset or template to the shape that Tiled's JSON has. Numbers stay text, but for those of properties. */
final class TmxTree {
    private TmxTree() {}

    static Map<String, Object> of(XmlElement element) {
        Map<String, Object> fields = new LinkedHashMap<>(element.attributes());
        Map<String, List<Object>> lists = new LinkedHashMap<>();
        for (XmlElement child : element.children()) {
            String list = listFor(element.name(), child.name());
            if (!list.isEmpty()) {
                Map<String, Object> item = of(child);
                if (list.equals("layers")) {
                    item.put("type", child.name().equals("layer") ? "tilelayer" : child.name());
                }
                lists.computeIfAbsent(list, key -> new ArrayList<>()).add(item);
                continue;
            }
            switch (child.name()) {
                case "properties" ->
                    fields.put(
                            "properties",
                            child.all("property").stream()
                                    .map(TmxTree::property)
                                    .toList());
                case "animation" ->
                    fields.put(
                            "animation",
                            child.all("frame").stream().map(TmxTree::of).toList());
                case "ellipse", "capsule", "point" -> fields.put(child.name(), true);
                case "polygon", "polyline" -> fields.put(child.name(), points(child.attribute("points")));
                case "image" -> putImage(fields, child);
                case "data" -> putData(fields, child);
                default -> fields.put(child.name(), of(child));
            }
        }
        fields.putAll(lists);
        return fields;
    }

    private static String listFor(String parent, String child) {
        return switch (parent + ">" + child) {
            case "map>tileset" -> "tilesets";
            case "tileset>tile" -> "tiles";
            case "objectgroup>object" -> "objects";
            case "map>layer",
                    "map>objectgroup",
                    "map>imagelayer",
                    "map>group",
                    "group>layer",
                    "group>objectgroup",
                    "group>imagelayer",
                    "group>group" -> "layers";
            default -> "";
        };
    }

    private static Map<String, Object> property(XmlElement property) {
        Object value =
                property.attributes().getOrDefault("value", property.text().toString());
        if (property.attribute("type").equals("class")) {
            Map<Object, Object> members = new LinkedHashMap<>();
            property.all("properties").stream()
                    .flatMap(list -> list.all("property").stream())
                    .forEach(member -> members.put(
                            member.attribute("name"), property(member).get("value")));
            value = members;
        } else if (property.attribute("type").equals("list")) {
            value = property.all("item").stream()
                    .map(item -> property(item).get("value"))
                    .toList();
        } else {
            value = Objects.requireNonNull(PropertyValues.typed(property.attribute("type"), value));
        }
        return Map.of(
                "name", property.attribute("name"), "propertytype", property.attribute("propertytype"), "value", value);
    }

    private static List<List<String>> points(String text) {
        Limits.requireAtMost(
                Limits.MAX_OUTLINE_POINTS,
                text.chars().filter(letter -> letter == ',').count(),
                "points in a polygon or polyline");
        return text.isBlank()
                ? List.of()
                : Arrays.stream(text.strip().replaceAll("\\s*,\\s*", ",").split("\\s+"))
                        .map(pair -> List.of(pair.split(",")))
                        .toList();
    }

    private static void putImage(Map<String, Object> fields, XmlElement image) {
        fields.put("image", image.attribute("source"));
        for (XmlElement data : image.all("data")) {
            fields.put(
                    "image",
                    "data:image/" + image.attributes().getOrDefault("format", "png") + ";base64,"
                            + data.text().toString().replaceAll("\\s", ""));
        }
        fields.put("transparentcolor", image.attribute("trans"));
        for (String side : List.of("width", "height")) {
            if (!image.attribute(side).isEmpty()) {
                fields.put("image" + side, image.attribute(side));
            }
        }
    }

    private static void putData(Map<String, Object> layer, XmlElement data) {
        layer.putAll(data.attributes());
        boolean encoded = !data.attribute("encoding").isEmpty();
        if (data.all("chunk").isEmpty()) {
            layer.put("data", cells(data, encoded));
            return;
        }
        List<Object> chunks = new ArrayList<>();
        for (XmlElement chunk : data.all("chunk")) {
            Map<String, Object> fields = new LinkedHashMap<>(chunk.attributes());
            fields.put("data", cells(chunk, encoded));
            chunks.add(fields);
        }
        layer.put("chunks", chunks);
    }

    private static Object cells(XmlElement data, boolean encoded) {
        return encoded
                ? data.text().toString()
                : data.all("tile").stream()
                        .map(tile -> tile.attributes().getOrDefault("gid", "0"))
                        .toList();
    }
}
