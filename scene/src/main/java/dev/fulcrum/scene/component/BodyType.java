package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ObjectLayer;

/** How a body moves. */
public enum BodyType {
    /** Never moves by itself. */
    STATIC,
    /** Moved by its velocity alone. */
    KINEMATIC,
    /** Moved by gravity, forces and collisions. */
    DYNAMIC,
    /** 3D only: dynamic, on an object layer of its own. */
    RIG;

    public boolean isDynamic() {
        return this == DYNAMIC || this == RIG;
    }

    public ObjectLayer objectLayer() {
        return switch (this) {
            case STATIC -> ObjectLayer.NON_MOVING;
            case KINEMATIC, DYNAMIC -> ObjectLayer.MOVING;
            case RIG -> ObjectLayer.RIG;
        };
    }
}
