/** Small building blocks that all the panels share. */
@NullMarked
package org.playchart.ui.controls;

import org.jspecify.annotations.NullMarked;
