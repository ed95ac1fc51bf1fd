@NullMarked
package dev.fulcrum.simulation.core;

import org.jspecify.annotations.NullMarked;
