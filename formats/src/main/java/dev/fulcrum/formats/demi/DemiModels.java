package dev.fulcrum.formats.demi;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.common.Terse;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.ModelCollider3D;
import java.nio.file.Files;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes colliders of DemiEngine's collider assets, each a box or the triangles of a model. */
final class DemiModels {
    private DemiModels() {}

    /** Null if the asset is unusable, which is reported. */
    static @Nullable Component read(String asset, DemiProject project, boolean moves, String entity, Report report)
            throws ResourceException {
        DemiProject.Asset found = project.asset(asset);
        if (found == null) {
            report.leftOut(entity, "Its collider " + asset + " is not among the project's assets.");
            return null;
        }
        Doc manifest = found.manifest();
        if (manifest.number("detail", 0) > 0) {
            if (moves) {
                report.approximated(entity, "A moving body cannot be a triangle mesh, so it is the mesh's bounds.");
            } else if (Files.isRegularFile(found.source())) {
                return mesh(project.model(found), manifest, entity, report);
            } else {
                report.approximated(entity, "The model of " + asset + " is missing, so it is the model's bounds.");
            }
        }
        return Terse.with(
                BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, manifest.get("size", Kind.VEC3, Vec3.ONE)),
                Collider3D.OFFSET,
                manifest.get("offset", Kind.VEC3, Vec3.ZERO));
    }

    private static Component mesh(Mesh mesh, Doc manifest, String entity, Report report) {
        Doc profile = manifest.object("settings").object("model_import");
        if (manifest.number("detail", 0) < 1) {
            report.approximated(entity, "Its mesh keeps every triangle, whatever the asset's detail.");
        }
        Vec3 up = axis(profile, "source_up", "+y");
        Vec3 forward = axis(profile, "source_forward", "+z");
        double metres = profile.number("meters_per_unit", 1);
        List<Vec3> points = Mesh.toVec3(mesh.points()).stream()
                .map(at -> Tidy.round(new Vec3(at.dot(up.cross(forward)), at.dot(up), at.dot(forward)).times(metres)))
                .toList();
        return ModelCollider3D.TYPE
                .create()
                .with(ModelCollider3D.SOURCE, ColliderFiles.triangleMesh(points, mesh.triangles()));
    }

    private static Vec3 axis(Doc profile, String key, String usual) {
        String name = profile.get(key, Kind.TEXT, usual);
        if (!name.matches("[+-][xyz]")) {
            throw profile.bad(key, "There is no axis \"" + name + "\".", "Write one such as " + usual + ".");
        }
        return new Vec3(name.endsWith("x") ? 1 : 0, name.endsWith("y") ? 1 : 0, name.endsWith("z") ? 1 : 0)
                .times(name.startsWith("-") ? -1 : 1);
    }
}
