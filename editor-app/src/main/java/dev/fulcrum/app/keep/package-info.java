@NullMarked
package dev.fulcrum.app.keep;

import org.jspecify.annotations.NullMarked;
