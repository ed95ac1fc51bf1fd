@NullMarked
package dev.fulcrum.inspector.field;

import org.jspecify.annotations.NullMarked;
