/** A chart as a table of states against events or keys. */
@NullMarked
package org.playchart.check.table;

import org.jspecify.annotations.NullMarked;
