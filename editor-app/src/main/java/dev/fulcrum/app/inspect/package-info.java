@NullMarked
package dev.fulcrum.app.inspect;

import org.jspecify.annotations.NullMarked;
