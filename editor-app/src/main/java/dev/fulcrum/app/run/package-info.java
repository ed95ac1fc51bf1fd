@NullMarked
package dev.fulcrum.app.run;

import org.jspecify.annotations.NullMarked;
