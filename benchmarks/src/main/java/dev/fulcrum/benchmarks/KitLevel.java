package dev.fulcrum.benchmarks;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.art.Affine;
import dev.fulcrum.resources.art.ArtSurface;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.Model3D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A level of 200,000 triangles from Kenney's Starter Kit 3D Platformer: props strewn on tiles, each with a hull. */
final class KitLevel {

    private static final int TRIANGLES = 200_000;
    private static final int COLUMNS = 12;
    private static final int LINES = 7;

    private static final String TILE = "platform-large.glb";

    /** Metres. */
    private static final double TILE_SIDE = 5;

    private static final double TILE_HEIGHT = 0.55;

    private static final List<String> PROPS = Stream.of(
                    "block-coin brick character cloud coin dust flag grass grass-small platform platform-falling"
                            .split(" "))
            .map(name -> name + ".glb")
            .toList();

    private final FileAssets kit;
    private final List<Entity> entities = new ArrayList<>();
    private int triangles;

    private KitLevel(FileAssets kit) {
        this.kit = kit;
    }

    /** @param kit the files of the kit's folder of models */
    static Scene of(FileAssets kit) {
        KitLevel level = new KitLevel(kit);
        for (int tile = 0; tile < COLUMNS * LINES; tile++) {
            level.add(TILE, topOf(tile).plus(new Vec3(0, -TILE_HEIGHT, 0)), 0);
        }
        Random random = new Random(1);
        for (int i = 0; level.triangles < TRIANGLES; i++) {
            Vec3 offset = new Vec3(random.nextDouble(-2, 2), 0, random.nextDouble(-2, 2));
            level.add(PROPS.get(i % PROPS.size()), topOf(i % (COLUMNS * LINES)).plus(offset), random.nextDouble(360));
        }
        return Scene.of().plus(level.entities);
    }

    private static Vec3 topOf(int tile) {
        return new Vec3(tile % COLUMNS - (COLUMNS - 1) / 2.0, 0, Math.floorDiv(tile, COLUMNS) - LINES / 2.0)
                .times(TILE_SIDE);
    }

    private void add(String file, Vec3 at, double degrees) {
        Component model = Model3D.TYPE.create().with(Model3D.SOURCE, file);
        triangles += ArtSurface.of(kit.art(file).shown(model), Affine.IDENTITY).triangles().length / 3;
        entities.add(Entity.of(
                "piece" + entities.size(),
                Transform3D.at(at.x(), at.y(), at.z()).with(Transform3D.ROTATION, new Vec3(0, degrees, 0)),
                model,
                ConvexCollider3D.TYPE.create().with(ConvexCollider3D.MODEL, file)));
    }
}
