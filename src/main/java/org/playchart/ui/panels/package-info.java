/** The lists around the canvas. */
@NullMarked
package org.playchart.ui.panels;

import org.jspecify.annotations.NullMarked;
