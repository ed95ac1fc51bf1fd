@NullMarked
package dev.fulcrum.inspector.problems;

import org.jspecify.annotations.NullMarked;
