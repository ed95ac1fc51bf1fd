/** The command line: one class for each command. */
@NullMarked
package dev.fulcrum.app.cli;

import org.jspecify.annotations.NullMarked;
