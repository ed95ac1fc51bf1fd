/** The fields of every component and of the settings. {@link dev.fulcrum.scene.component.Catalogue} lists the components. */
@NullMarked
package dev.fulcrum.scene.component;

import org.jspecify.annotations.NullMarked;
