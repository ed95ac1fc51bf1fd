/** Offered to other modules: triangle meshes read from OBJ and glTF models. */
@NullMarked
package dev.fulcrum.formats.model;

import org.jspecify.annotations.NullMarked;
