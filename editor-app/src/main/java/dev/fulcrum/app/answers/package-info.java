@NullMarked
package dev.fulcrum.app.answers;

import org.jspecify.annotations.NullMarked;
