@NullMarked
package dev.fulcrum.simulation.d2;

import org.jspecify.annotations.NullMarked;
