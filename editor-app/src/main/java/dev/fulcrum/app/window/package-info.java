@NullMarked
package dev.fulcrum.app.window;

import org.jspecify.annotations.NullMarked;
