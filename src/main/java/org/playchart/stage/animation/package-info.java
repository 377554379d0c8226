/** Clips as they are stored, and the motions that show them. */
@NullMarked
package org.playchart.stage.animation;

import org.jspecify.annotations.NullMarked;
