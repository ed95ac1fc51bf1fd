@NullMarked
package dev.fulcrum.simulation.d3.body;

import org.jspecify.annotations.NullMarked;
