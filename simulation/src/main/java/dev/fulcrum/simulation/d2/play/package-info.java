@NullMarked
package dev.fulcrum.simulation.d2.play;

import org.jspecify.annotations.NullMarked;
