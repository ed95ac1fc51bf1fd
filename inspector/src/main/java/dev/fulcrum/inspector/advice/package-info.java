@NullMarked
package dev.fulcrum.inspector.advice;

import org.jspecify.annotations.NullMarked;
