/** Offered to other modules: the list of formats that scenes come from and go to, and the import of assets. */
@NullMarked
package dev.fulcrum.formats;

import org.jspecify.annotations.NullMarked;
