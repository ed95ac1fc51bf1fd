/** What is saved, edited and undone, and the session that edits it. */
@NullMarked
package dev.fulcrum.scene.document;

import org.jspecify.annotations.NullMarked;
