/** A stage's picture and sound, given to JavaFX and to the loudspeaker. */
@NullMarked
package org.playchart.ui.game;

import org.jspecify.annotations.NullMarked;
