/** Internal: what the importers and exporters share. */
@NullMarked
package dev.fulcrum.formats.common;

import org.jspecify.annotations.NullMarked;
