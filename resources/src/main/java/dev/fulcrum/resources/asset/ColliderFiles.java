package dev.fulcrum.resources.asset;

import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.io.Stamp;
import dev.fulcrum.resources.io.Text;
import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.resources.json.JsonText;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.ColliderFit;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.validation.Validator;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and writes {@code *.collider.json} sources, which are records of {@link ColliderSource#TYPE}. */
public final class ColliderFiles {
    public static final String SUFFIX = ".collider.json";

    private ColliderFiles() {}

    public static boolean isCollider(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(SUFFIX);
    }

    /** The geometry is not checked here; validation does that for the entities that use it. */
    public static Component read(byte[] content, String name) throws ResourceException {
        return decode(JsonReader.read(content, name), name);
    }

    private static Component decode(Map<String, Object> data, String name) throws ResourceException {
        try {
            SceneCodec.checkVersion(data.get(ColliderSource.FORMAT_VERSION.key()), Scene.FIRST_FORMAT_VERSION);
        } catch (BadValueException bad) {
            throw new ResourceException(name + ": " + bad.getMessage(), bad);
        }
        data.remove(Stamp.KEY);
        data.remove(Collider3D.FIT.key());
        Component source = ColliderSource.TYPE.decode(data);
        if (Stream.of("shape", "points", "parts").noneMatch(data::containsKey)) {
            throw new ResourceException(
                    name + ": not a collider, since it has no \"shape\". Name a *" + SUFFIX + " file.");
        }
        return source;
    }

    /** Keeps the comments and layout of the collider that the file holds already. */
    public static void write(Path file, Component source) throws ResourceException {
        JsonText.update(
                file, source.encode(), data -> decode(data, file.toString()).encode());
    }

    /** Also says how the shape was fitted; null leaves that as it is. */
    public static void write(Path file, Component source, @Nullable Component fit) throws ResourceException {
        if (fit == null) {
            write(file, source);
        } else {
            JsonText.update(file, encode(source, fit), data -> {
                Component was = fitIn(data);
                return encode(decode(data, file.toString()), was);
            });
        }
    }

    /** A file's content: the shape, and how it was fitted. */
    public static Map<String, @Nullable Object> encode(Component source, @Nullable Component fit) {
        Map<String, @Nullable Object> data = source.encode();
        if (fit != null) {
            data.put(Collider3D.FIT.key(), fit.encode());
        }
        return data;
    }

    /** The file's record of {@link ColliderFit#TYPE}; null if it names no model. */
    public static @Nullable Component fitOf(Path file) throws ResourceException {
        Component fit = fitIn(JsonReader.read(file));
        return fit == null || fit.get(ColliderFit.MODEL).isEmpty() ? null : fit;
    }

    private static @Nullable Component fitIn(Map<String, Object> data) {
        return data.get(Collider3D.FIT.key()) instanceof Map<?, ?> fit ? ColliderFit.TYPE.decode(fit) : null;
    }

    /** The errors and warnings that an entity would get for using a source. */
    public static List<Problem> problems(Component source) {
        Entity user = Entity.of("asset", ModelCollider3D.TYPE.create().with(ModelCollider3D.SOURCE, source));
        return Validator.validate(Scene.of(user), Assets.NONE).stream()
                .map(each -> new Problem(
                        each.severity(),
                        "",
                        each.place().replaceFirst("^ModelCollider3D(/source)?/?", ""),
                        each.reason(),
                        each.remedy(),
                        null))
                .toList();
    }

    /** Such as "12 convex parts". */
    public static String summary(Component source) {
        List<Component> parts = source.get(ColliderSource.PARTS);
        return switch (source.get(ColliderSource.SHAPE)) {
            case CONVEX_HULL -> "a hull of " + source.get(ColliderSource.POINTS).size() + " points";
            case TRIANGLE_MESH ->
                "a mesh of " + source.get(ColliderSource.TRIANGLES).size() + " triangles";
            case COMPOUND ->
                parts.size() != 1
                        ? parts.size() + " convex parts"
                        : "a "
                                + parts.get(0)
                                        .get(ColliderPart.SHAPE)
                                        .name()
                                        .toLowerCase(Locale.ROOT)
                                        .replace('_', ' ');
        };
    }

    public static Component of(ColliderSource.Shape shape) {
        return ColliderSource.TYPE
                .create()
                .with(ColliderSource.FORMAT_VERSION, Scene.FIRST_FORMAT_VERSION)
                .with(ColliderSource.SHAPE, shape);
    }

    public static Component hull(List<Vec3> points) {
        return of(ColliderSource.Shape.CONVEX_HULL).with(ColliderSource.POINTS, points);
    }

    /** @param corners three indices into {@code points} for each triangle */
    public static Component triangleMesh(List<Vec3> points, int[] corners) {
        return of(ColliderSource.Shape.TRIANGLE_MESH)
                .with(ColliderSource.POINTS, points)
                .with(
                        ColliderSource.TRIANGLES,
                        IntStream.range(0, corners.length / 3)
                                .mapToObj(i -> List.of(corners[3 * i], corners[3 * i + 1], corners[3 * i + 2]))
                                .toList());
    }

    /** The hull around a model. A hull's own source stands for itself, which is how an export inlines a model. */
    public static Component wrap(byte[] content, String name, Path folder) throws ResourceException {
        String start = Text.head(Arrays.copyOf(content, Math.min(content.length, 128)));
        if (start.stripLeading().startsWith("{") && start.contains("\"convex_hull\"") && start.contains("\"shape\"")) {
            return read(content, name);
        }
        ModelReader reader = ServiceLoader.load(ModelReader.class, ModelReader.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> noReader(name));
        return hull(reader.hullPoints(content, name, folder));
    }

    public static ResourceException noReader(String model) {
        return new ResourceException(
                model + ": this is a model, and no library that reads models"
                        + " is on the class path. Add the artifact dev.fulcrum:fulcrum-formats, or load an export of the scene.");
    }
}
