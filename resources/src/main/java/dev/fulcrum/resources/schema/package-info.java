/** The JSON Schemas and the reference page, generated from the field declarations. */
@NullMarked
package dev.fulcrum.resources.schema;

import org.jspecify.annotations.NullMarked;
