@NullMarked
package dev.fulcrum.app.script;

import org.jspecify.annotations.NullMarked;
