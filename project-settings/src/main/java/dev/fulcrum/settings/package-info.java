@NullMarked
package dev.fulcrum.settings;

import org.jspecify.annotations.NullMarked;
