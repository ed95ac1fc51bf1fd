package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;

/** A collider asset: a hull, a compound or a static triangle mesh. */
public final class ModelCollider3D {

    public static final Field<String> ASSET = Field.text("asset", Kind.COLLIDER_FILE)
            .optional()
            .help("An asset:// id, or the path of a *.collider.json file.");
    public static final Field<Component> SOURCE = Field.of(
                    "source", Kind.recordOf(ColliderSource.TYPE), ColliderSource.TYPE.create())
            .optional()
            .help("That file's content, in place of the asset.");
    public static final ComponentType TYPE = Collider3D.declareFitted(
            "ModelCollider3D", "A collider asset: a hull, a compound or a static triangle mesh.", ASSET, SOURCE);

    private ModelCollider3D() {}

    /** The inline source, or else the asset's. */
    public static Component source(Component collider, Assets assets) {
        return collider.isSet(SOURCE) ? collider.get(SOURCE) : assets.collider(collider.get(ASSET));
    }
}
