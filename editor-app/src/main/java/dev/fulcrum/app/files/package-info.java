@NullMarked
package dev.fulcrum.app.files;

import org.jspecify.annotations.NullMarked;
