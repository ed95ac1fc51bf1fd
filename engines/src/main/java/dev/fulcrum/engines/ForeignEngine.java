package dev.fulcrum.engines;

import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.baked.Bake;
import dev.fulcrum.formats.convert.Exporter;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Scene;
import java.util.Map;
import java.util.Set;

/** An engine that runs in a child process. {@link Engines#BUILT_IN} lists those that come with Fulcrum. */
public interface ForeignEngine {
    /** What {@code --engine} and a project call it. */
    String name();

    /** As people know it: "Box2D 3". */
    String title();

    /** A scene with bodies in another dimension is refused. */
    Set<Dimension> dimensions();

    /**
     * Finds its program, and starts and installs nothing. Its version is the one that the child then gives.
     *
     * @throws RunFailedException with what to install, if it is not there
     */
    Launch locate(Machine machine);

    /** What its games load. */
    default Exporter exporter() {
        return Formats.exporter("baked");
    }

    /** The {@code scene} of a {@code load} or an {@code update}, as plain data. */
    default Object describe(Scene scene, FileAssets assets) throws ResourceException {
        return Map.of(SceneFiles.BAKED, new Bake(scene, assets).withoutArt());
    }

    /** Notes what it cannot do in a valid scene, for its export's report and for Problems. It starts no process. */
    void limits(Scene scene, Assets assets, Report report);
}
