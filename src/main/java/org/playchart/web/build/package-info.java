/** Compiles the player with TeaVM, while Playchart is built. */
@NullMarked
package org.playchart.web.build;

import org.jspecify.annotations.NullMarked;
