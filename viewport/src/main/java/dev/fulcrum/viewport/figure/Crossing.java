package dev.fulcrum.viewport.figure;

import dev.fulcrum.scene.Vec3;

/** Where a ray meets a surface: how far along it, and the unit normal, to either side. */
record Crossing(double distance, Vec3 normal) {}
