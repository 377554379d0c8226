/** A stage's doors, and the states of the main chart that they connect. */
@NullMarked
package org.playchart.stage.rooms;

import org.jspecify.annotations.NullMarked;
