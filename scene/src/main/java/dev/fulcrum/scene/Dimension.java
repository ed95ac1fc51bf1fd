package dev.fulcrum.scene;

/** The space that a component or entity lives in. The two never touch. */
public enum Dimension {
    TWO_D,
    THREE_D,
    /** Fits either space, as a script does; of an entity, that nothing on it decides. */
    ANY
}
