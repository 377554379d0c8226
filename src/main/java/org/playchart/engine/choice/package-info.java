/** The choices that a running chart offers a player, for the automatic screen and for the menus of a stage. */
@NullMarked
package org.playchart.engine.choice;

import org.jspecify.annotations.NullMarked;
