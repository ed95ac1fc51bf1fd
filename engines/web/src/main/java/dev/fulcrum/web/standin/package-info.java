/** The few classes that WebAssembly needs in another form. None of them does any physics. */
@NullMarked
package dev.fulcrum.web.standin;

import org.jspecify.annotations.NullMarked;
