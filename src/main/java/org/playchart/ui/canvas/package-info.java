/** The chart's canvas: it forwards the pointer to the editor, and paints what the editor holds. */
@NullMarked
package org.playchart.ui.canvas;

import org.jspecify.annotations.NullMarked;
