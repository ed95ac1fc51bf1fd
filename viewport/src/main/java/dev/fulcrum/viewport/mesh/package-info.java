/** Triangle meshes with what drawing and picking need: normals, edges and ray tests. */
@NullMarked
package dev.fulcrum.viewport.mesh;

import org.jspecify.annotations.NullMarked;
