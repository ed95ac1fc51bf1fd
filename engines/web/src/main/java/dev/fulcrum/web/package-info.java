/** What JavaScript sees of a world. Values cross as plain data, which {@code @fulcrum/web} gives their types. */
@NullMarked
package dev.fulcrum.web;

import org.jspecify.annotations.NullMarked;
