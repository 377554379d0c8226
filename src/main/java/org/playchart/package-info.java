/** Playchart: draw a state chart, play it as a game, export it. */
@NullMarked
package org.playchart;

import org.jspecify.annotations.NullMarked;
