@NullMarked
package dev.fulcrum.simulation.run.why;

import org.jspecify.annotations.NullMarked;
