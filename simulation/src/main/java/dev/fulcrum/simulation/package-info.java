@NullMarked
package dev.fulcrum.simulation;

import org.jspecify.annotations.NullMarked;
