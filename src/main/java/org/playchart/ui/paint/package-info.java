/** The JavaFX side of drawing: a canvas as a diagram's surface, and the fonts. */
@NullMarked
package org.playchart.ui.paint;

import org.jspecify.annotations.NullMarked;
