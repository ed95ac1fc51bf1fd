package dev.fulcrum.formats.obj;

import dev.fulcrum.formats.common.IdPool;
import dev.fulcrum.formats.convert.Importer;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.convert.Source;
import dev.fulcrum.formats.model.ArtFiles;
import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.formats.model.MeshBuilder;
import dev.fulcrum.formats.model.Models;
import dev.fulcrum.resources.art.ArtMesh;
import dev.fulcrum.resources.art.ArtNode;
import dev.fulcrum.resources.art.Companions;
import dev.fulcrum.resources.art.ModelArt;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.ModelCollider3D;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.joml.Vector3dc;

/** Makes an entity of each of an OBJ file's objects, with its art and a static collider, as a glTF with no physics has. */
public final class ObjImporter implements Importer {

    @Override
    public String name() {
        return "OBJ model";
    }

    @Override
    public List<String> extensions() {
        return List.of("obj");
    }

    /** The format has no signature. */
    @Override
    public boolean recognises(Source source) {
        return source.file().toString().toLowerCase(Locale.ROOT).endsWith(".obj");
    }

    @Override
    public Scene read(Source source, Options options, Report report) throws ResourceException {
        ModelArt art = new ArtFiles().read(source.bytes(), source.file().toString(), Companions.in(source.folder()));
        boolean collides = Models.reportColliders(
                art.nodes().stream()
                        .flatMap(node -> node.meshes().stream())
                        .mapToLong(ArtMesh::triangleCount)
                        .sum(),
                report);
        IdPool ids = new IdPool();
        List<Entity> entities = new ArrayList<>();
        for (ArtNode node : art.nodes()) {
            Entity entity = ids.entity(node.name(), "mesh")
                    .plus(Transform3D.TYPE.create())
                    .plus(Model3D.TYPE
                            .create()
                            .with(Model3D.SOURCE, String.valueOf(source.file().getFileName()))
                            .with(Model3D.NODE, node.name()));
            Mesh mesh = collides ? welded(node) : null;
            entities.add(
                    mesh == null || mesh.triangleCount() == 0
                            ? entity
                            : entity.plus(ModelCollider3D.TYPE
                                    .create()
                                    .with(
                                            ModelCollider3D.SOURCE,
                                            ColliderFiles.triangleMesh(Mesh.toVec3(mesh.points()), mesh.triangles()))));
        }
        return Scene.EMPTY.withEntities(entities).with(Scene.NAME, source.title());
    }

    private static Mesh welded(ArtNode node) throws ResourceException {
        MeshBuilder builder = new MeshBuilder();
        for (ArtMesh mesh : node.meshes()) {
            List<Vector3dc> points = new ArrayList<>();
            float[] at = mesh.positions();
            for (int i = 0; i < at.length; i += 3) {
                points.add(Models.point(at[i], at[i + 1], at[i + 2]));
            }
            int[] corners = mesh.triangles();
            for (int i = 0; i < corners.length; i += 3) {
                builder.face(List.of(points.get(corners[i]), points.get(corners[i + 1]), points.get(corners[i + 2])));
            }
        }
        return builder.build();
    }
}
