/**
 * Checks, traces and recording. The module offers other modules this package, {@code advice}, {@code tune} and
 * {@code why}.
 */
@NullMarked
package dev.fulcrum.analysis;

import org.jspecify.annotations.NullMarked;
