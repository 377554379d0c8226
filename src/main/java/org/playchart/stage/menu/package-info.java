/** The menus and dialogue boxes that are open: their rows, and what keys and the pointer do to them. */
@NullMarked
package org.playchart.stage.menu;

import org.jspecify.annotations.NullMarked;
