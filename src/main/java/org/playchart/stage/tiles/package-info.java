/** Tiles, and the layers that scenes paint with them. */
@NullMarked
package org.playchart.stage.tiles;

import org.jspecify.annotations.NullMarked;
