package dev.fulcrum.scene;

/** The broad class of a 3D body, which its body type decides. */
public enum ObjectLayer {
    NON_MOVING,
    MOVING,
    RIG
}
