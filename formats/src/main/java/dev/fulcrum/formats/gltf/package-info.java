/** Internal: glTF physics in and out: KHR_physics_rigid_bodies and the OMI_physics extensions. */
@NullMarked
package dev.fulcrum.formats.gltf;

import org.jspecify.annotations.NullMarked;
