@NullMarked
package dev.fulcrum.inspector;

import org.jspecify.annotations.NullMarked;
