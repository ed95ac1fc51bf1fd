package dev.fulcrum.app.assets;

import dev.fulcrum.formats.AssetEntry;
import dev.fulcrum.formats.AssetImporter;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.scene.prefab.Instances;
import java.nio.file.Path;

/** The entity that stands for a file in a scene. Each reads its file, and throws {@link BadValueException} if it cannot. */
public final class AssetEntities {
    private AssetEntities() {}

    /** A sprite in 2D. In 3D it is terrain with the image's proportions, at a size that fits the standard view. */
    public static Entity ofImage(Path file, FileAssets assets, Dimension dimension) {
        String image = References.relative(assets.folder(), file);
        String name = AssetImporter.stem(file);
        if (dimension != Dimension.THREE_D) {
            assets.imageSize(image);
            return at(Template.EMPTY_2D, name).plus(Sprite2D.TYPE.create().with(Sprite2D.IMAGE, image));
        }
        HeightGrid grid = assets.heightmap(image);
        double cell = 32.0 / Math.max(1, Math.max(grid.rows(), grid.cols()) - 1);
        Vec3 extent = Tidy.round(new Vec3(cell * Math.max(1, grid.cols() - 1), 4, cell * Math.max(1, grid.rows() - 1)));
        return at(Template.EMPTY_3D, name)
                .plus(HeightfieldCollider.TYPE
                        .create()
                        .with(HeightfieldCollider.HEIGHTMAP, image)
                        .with(HeightfieldCollider.EXTENT, extent));
    }

    /** @param shown decides where the file does not */
    static Entity of(ProjectFile file, FileAssets assets, Dimension shown) {
        return switch (file.type()) {
            case IMAGE -> ofImage(file.file(), assets, shown);
            case MODEL ->
                at(Template.EMPTY_3D, file.stem())
                        .plus(Model3D.TYPE.create().with(Model3D.SOURCE, reference(file, assets)));
            case COLLIDER ->
                at(Template.EMPTY_3D, file.stem())
                        .plus(ModelCollider3D.TYPE.create().with(ModelCollider3D.ASSET, reference(file, assets)));
            default -> instance(file, assets, shown);
        };
    }

    static Entity instance(ProjectFile file, FileAssets assets, Dimension shown) {
        String reference = reference(file, assets);
        Dimension dimension = assets.source(reference, null).entities().stream()
                .map(Entity::dimension)
                .filter(each -> each != Dimension.ANY)
                .findFirst()
                .orElse(shown);
        return Instances.of(file.stem(), reference, dimension, Vec3.ZERO);
    }

    private static String reference(ProjectFile file, FileAssets assets) {
        AssetEntry asset = file.asset();
        return asset != null ? asset.reference(assets.folder()) : References.relative(assets.folder(), file.file());
    }

    private static Entity at(Template empty, String id) {
        return empty.at(Vec3.ZERO).with(Entity.ID, id);
    }
}
