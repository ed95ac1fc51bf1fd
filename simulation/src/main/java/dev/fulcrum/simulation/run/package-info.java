@NullMarked
package dev.fulcrum.simulation.run;

import org.jspecify.annotations.NullMarked;
