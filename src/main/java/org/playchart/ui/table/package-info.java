/** The table of states against events, drawn so that only what is in view costs anything. */
@NullMarked
package org.playchart.ui.table;

import org.jspecify.annotations.NullMarked;
