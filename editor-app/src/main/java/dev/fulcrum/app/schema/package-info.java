/** The JSON Schemas and the reference page, generated from the field declarations. */
@NullMarked
package dev.fulcrum.app.schema;

import org.jspecify.annotations.NullMarked;
