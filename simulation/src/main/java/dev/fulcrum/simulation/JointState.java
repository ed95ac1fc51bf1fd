package dev.fulcrum.simulation;

import dev.fulcrum.scene.Pose;

/**
 * What a run has made of a joint.
 *
 * @param placed where its entity was when the joint was made, from which unset anchors and references follow
 * @param otherPlaced where the other entity was; the identity for the world
 */
public record JointState(boolean broken, Pose placed, Pose otherPlaced) {}
