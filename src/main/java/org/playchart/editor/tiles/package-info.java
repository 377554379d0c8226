/** Painting tiles, and editing their sheets and layers. */
@NullMarked
package org.playchart.editor.tiles;

import org.jspecify.annotations.NullMarked;
