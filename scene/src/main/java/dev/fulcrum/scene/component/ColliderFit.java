package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;

/** How a collider was fitted to a model, so that it can be fitted again when the model changes. No engine reads it. */
public final class ColliderFit {
    /** What is made. */
    public enum Method {
        /** The box, sphere, capsule or cylinder that fits best. */
        PRIMITIVE,
        /** Along the model's axes. */
        BOX,
        FREE_BOX,
        SPHERE,
        CAPSULE,
        CYLINDER,
        HULL,
        MESH,
        DECOMPOSITION
    }

    public static final Field<Method> METHOD =
            Field.choice("method", Method.PRIMITIVE).help("What was fitted.");
    public static final Field<Integer> MAX_POINTS = Field.integer("max_points", ColliderSource.MAX_HULL_POINTS)
            .range(4, ColliderSource.MAX_HULL_POINTS)
            .help("The most points in a hull.");
    public static final Field<Integer> MAX_PARTS =
            Field.integer("max_parts", 32).range(1, 256).help("The most parts in a decomposition.");
    public static final Field<String> MODEL = Field.text("model", Kind.TEXT)
            .optional()
            .help("In a collider file, the model's path. An entity's collider is fitted to the entity's art.");
    public static final Field<String> MODEL_HASH = Field.text("model_hash", Kind.TEXT)
            .help("Of the model's triangles as they were. The collider is stale once they differ.");

    public static final Field<String> SHAPE_HASH = Field.text("shape_hash", Kind.TEXT)
            .help("Of the shape as it was fitted, which tells whether it has been edited since.");

    public static final ComponentType TYPE = ComponentType.record(
            "ColliderFit",
            "How a collider was fitted to a model.",
            METHOD,
            MAX_POINTS,
            MAX_PARTS,
            MODEL,
            MODEL_HASH,
            SHAPE_HASH);

    private ColliderFit() {}

    public static Component of(Method method) {
        return TYPE.create().with(METHOD, method);
    }
}
