/**
 * How the window and the commands start runs.
 */
@NullMarked
package dev.fulcrum.app.engine;

import org.jspecify.annotations.NullMarked;
