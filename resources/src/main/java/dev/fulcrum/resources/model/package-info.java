/** Triangle meshes read from OBJ and glTF models. */
@NullMarked
package dev.fulcrum.resources.model;

import org.jspecify.annotations.NullMarked;
