@NullMarked
package dev.fulcrum.simulation.d3;

import org.jspecify.annotations.NullMarked;
