@NullMarked
package dev.fulcrum.scripting;

import org.jspecify.annotations.NullMarked;
