/** Offered to games and other modules: loads and saves scenes and projects, and lists the example scenes. */
@NullMarked
package dev.fulcrum.resources;

import org.jspecify.annotations.NullMarked;
