/** Offered to other modules: other engines as runs, each in a child process that speaks docs/engine-protocol.md. */
@NullMarked
package dev.fulcrum.engines;

import org.jspecify.annotations.NullMarked;
