/** Reads, saves and exports scenes, and lists the example scenes. */
@NullMarked
package dev.fulcrum.resources;

import org.jspecify.annotations.NullMarked;
