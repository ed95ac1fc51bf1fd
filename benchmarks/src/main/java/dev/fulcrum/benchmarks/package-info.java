@NullMarked
package dev.fulcrum.benchmarks;

import org.jspecify.annotations.NullMarked;
