/** Scenes, cues and cue paths to and from plain data. Internal. */
@NullMarked
package dev.fulcrum.scene.codec;

import org.jspecify.annotations.NullMarked;
