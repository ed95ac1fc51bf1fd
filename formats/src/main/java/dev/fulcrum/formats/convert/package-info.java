/** Offered to other modules: what an importer and an exporter are, with their options and reports. */
@NullMarked
package dev.fulcrum.formats.convert;

import org.jspecify.annotations.NullMarked;
