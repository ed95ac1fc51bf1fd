/** Makes ragdolls and cars of models. */
@NullMarked
package dev.fulcrum.formats.rig;

import org.jspecify.annotations.NullMarked;
