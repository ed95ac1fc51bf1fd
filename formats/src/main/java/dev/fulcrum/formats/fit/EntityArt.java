package dev.fulcrum.formats.fit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.formats.model.MeshBuilder;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.art.Affine;
import dev.fulcrum.resources.art.ArtSurface;
import dev.fulcrum.resources.art.ModelArt;
import dev.fulcrum.resources.io.Stamp;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.geometry.ColliderParts;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The art that an entity's collider is fitted to: its own, and that of descendants which have no collider or body. */
public final class EntityArt {
    private static final Map<ModelArt, Map<List<Object>, String>> HASHES =
            Collections.synchronizedMap(new WeakHashMap<>());

    /** An entity in the frame of the one that is fitted: as a pose, and exactly. */
    private record Piece(Entity entity, Pose pose, Affine place) {
        Component model() {
            return requireNonNull(entity.find(Model3D.TYPE));
        }
    }

    private final List<Piece> pieces = new ArrayList<>();
    private final FileAssets assets;

    private EntityArt(FileAssets assets) {
        this.assets = assets;
    }

    public static EntityArt of(Scene scene, Entity entity, FileAssets assets) {
        EntityArt art = new EntityArt(assets);
        Deque<Piece> waiting = new ArrayDeque<>(List.of(new Piece(entity, Pose.IDENTITY, Affine.IDENTITY)));
        while (!waiting.isEmpty()) {
            Piece at = waiting.remove();
            Entity next = at.entity();
            Component model = next.findEnabled(Model3D.TYPE);
            if (model != null && !model.get(Model3D.SOURCE).isEmpty()) {
                art.pieces.add(at);
            }
            for (Entity child : scene.children(next.id())) {
                if (!child.id().equals(entity.id())
                        && child.header().get(Entity.ENABLED)
                        && ColliderParts.colliderOf(child) == null
                        && !child.has(Rigidbody3D.TYPE)) {
                    waiting.add(new Piece(
                            child,
                            at.pose().compose(child.localPose()),
                            at.place().times(Affine.of(child.localPose()))));
                }
            }
        }
        return art;
    }

    /** A whole model, by a path or an id. */
    public static EntityArt of(String model, FileAssets assets) {
        Entity alone = Entity.of("model", Model3D.TYPE.create().with(Model3D.SOURCE, model));
        return of(Scene.of(alone), alone, assets);
    }

    public boolean isEmpty() {
        return pieces.isEmpty();
    }

    /** Entities that show it alone, at the origin. */
    public List<Entity> entities() {
        return IntStream.range(0, pieces.size())
                .mapToObj(i -> Entity.of(
                                "art-" + i,
                                Transform3D.TYPE.create(),
                                pieces.get(i).model().without(Model3D.BONES))
                        .withLocalPose(pieces.get(i).pose()))
                .toList();
    }

    /**
     * Its triangles in the entity's frame, before the entity's scale.
     *
     * @throws BadValueException if a model cannot be read, or there are none
     */
    public Mesh mesh() {
        MeshBuilder builder = new MeshBuilder();
        pieces.forEach(piece -> add(piece.model(), piece.place(), builder));
        Mesh mesh = builder.build();
        if (mesh.triangleCount() == 0) {
            throw new BadValueException("The art has no faces.", "Name a model, or a node of one, that has a mesh.");
        }
        return mesh;
    }

    /** It changes with the triangles, and not with their colours or with the file's name. */
    public String hash() {
        return Stamp.hash(pieces.stream()
                .map(piece -> hash(piece.model())
                        + Stream.of(
                                        piece.place().x(),
                                        piece.place().y(),
                                        piece.place().z(),
                                        piece.place().origin())
                                .map(axis -> JsonWriter.line(Kind.VEC3.encode(Tidy.round(axis))))
                                .toList())
                .sorted()
                .collect(Collectors.joining())
                .getBytes(UTF_8));
    }

    private String hash(Component model) {
        return HASHES.computeIfAbsent(assets.art(model.get(Model3D.SOURCE)), art -> new ConcurrentHashMap<>())
                .computeIfAbsent(List.of(model.get(Model3D.NODE), model.get(Model3D.CHILD_NODES)), key -> {
                    MeshBuilder builder = new MeshBuilder();
                    add(model, Affine.IDENTITY, builder);
                    Mesh mesh = builder.build();
                    ByteBuffer bytes = ByteBuffer.allocate(
                            3 * Double.BYTES * mesh.points().size() + Integer.BYTES * mesh.triangles().length);
                    mesh.points()
                            .forEach(point -> bytes.putDouble(point.x())
                                    .putDouble(point.y())
                                    .putDouble(point.z()));
                    IntStream.of(mesh.triangles()).forEach(bytes::putInt);
                    return Stamp.hash(bytes.array());
                });
    }

    private void add(Component model, Affine toEntity, MeshBuilder builder) {
        ArtSurface surface = ArtSurface.of(assets.art(model.get(Model3D.SOURCE)).shown(model), toEntity);
        Mesh unwelded = new Mesh(Mesh.fromVec3(surface.points()), surface.triangles());
        for (int i = 0; i < unwelded.triangleCount(); i++) {
            builder.face(unwelded.triangle(i));
        }
    }
}
