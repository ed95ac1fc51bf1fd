/** Paths in scenes too large to run whole at every change. Other modules call {@link dev.fulcrum.analysis.predict.Forecast}. */
@NullMarked
package dev.fulcrum.analysis.predict;

import org.jspecify.annotations.NullMarked;
