package dev.fulcrum.formats.generate;

import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.formats.model.Models;
import dev.fulcrum.resources.asset.ModelReader;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderSource;
import java.nio.file.Path;
import java.util.List;

/** Lets a scene name a model. It is listed in {@code META-INF/services}. */
public final class ModelHulls implements ModelReader {
    @Override
    public List<Vec3> hullPoints(byte[] content, String name, Path folder) throws ResourceException {
        Hull hull = Hull.of(Models.read(content, name, folder).points());
        if (hull == null) {
            throw new ResourceException(
                    name + ": the model is flat, so it has no hull. Give it some thickness, or use a triangle mesh.");
        }
        return Mesh.toVec3(hull.simplified(ColliderSource.MAX_HULL_POINTS).points());
    }
}
