/**
 * {@link dev.fulcrum.simulation.Run}, and {@link dev.fulcrum.simulation.World}, our own engine's. This is the only package
 * that the module offers to others.
 */
@NullMarked
package dev.fulcrum.simulation;

import org.jspecify.annotations.NullMarked;
