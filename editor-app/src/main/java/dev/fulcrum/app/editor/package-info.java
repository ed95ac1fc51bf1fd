/** Puts the editor together: the window, and the features that fill each tab. */
@NullMarked
package dev.fulcrum.app.editor;

import org.jspecify.annotations.NullMarked;
