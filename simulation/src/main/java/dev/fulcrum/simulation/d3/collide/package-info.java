/** Distances, casts and contact points between 3D shapes. Each class keeps scratch space, so each thread has its own. */
@NullMarked
package dev.fulcrum.simulation.d3.collide;

import org.jspecify.annotations.NullMarked;
