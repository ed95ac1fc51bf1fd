/** glTF physics in and out: KHR_physics_rigid_bodies and the OMI_physics extensions. */
@NullMarked
package dev.fulcrum.resources.gltf;

import org.jspecify.annotations.NullMarked;
