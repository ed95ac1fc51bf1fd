/** The application's entry point. */
@NullMarked
package dev.fulcrum.app;

import org.jspecify.annotations.NullMarked;
