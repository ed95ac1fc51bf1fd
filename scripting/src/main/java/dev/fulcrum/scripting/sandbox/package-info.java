@NullMarked
package dev.fulcrum.scripting.sandbox;

import org.jspecify.annotations.NullMarked;
