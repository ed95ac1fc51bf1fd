/** The controls and commands around the viewport's tools: tool strip, options, Create and Edit menus, clipboard. */
@NullMarked
package dev.fulcrum.app.tools;

import org.jspecify.annotations.NullMarked;
