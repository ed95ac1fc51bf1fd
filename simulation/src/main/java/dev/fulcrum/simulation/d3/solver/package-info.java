/** The 3D contact solver: manifolds as rows of floats, solved many at a time. */
@NullMarked
package dev.fulcrum.simulation.d3.solver;

import org.jspecify.annotations.NullMarked;
