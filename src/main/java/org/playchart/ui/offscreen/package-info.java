/** Drawing with no display. */
@NullMarked
package org.playchart.ui.offscreen;

import org.jspecify.annotations.NullMarked;
