@NullMarked
package dev.fulcrum.app.hierarchy;

import org.jspecify.annotations.NullMarked;
