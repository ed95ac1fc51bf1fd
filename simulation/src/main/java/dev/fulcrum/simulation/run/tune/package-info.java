@NullMarked
package dev.fulcrum.simulation.run.tune;

import org.jspecify.annotations.NullMarked;
