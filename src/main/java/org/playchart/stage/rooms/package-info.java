/** A stage's doors, the states that they connect, and the flags of what stays gone. */
@NullMarked
package org.playchart.stage.rooms;

import org.jspecify.annotations.NullMarked;
