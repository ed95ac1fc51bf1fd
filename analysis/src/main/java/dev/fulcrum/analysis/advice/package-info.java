/**
 * Warnings about a scene that need no run. Other modules call {@link dev.fulcrum.analysis.advice.Advisor}.
 */
@NullMarked
package dev.fulcrum.analysis.advice;

import org.jspecify.annotations.NullMarked;
