@NullMarked
package dev.fulcrum.scripting.host;

import org.jspecify.annotations.NullMarked;
