/** What the importers and exporters of other tools' formats share. {@link dev.fulcrum.resources.convert.Formats} lists them. */
@NullMarked
package dev.fulcrum.resources.convert;

import org.jspecify.annotations.NullMarked;
