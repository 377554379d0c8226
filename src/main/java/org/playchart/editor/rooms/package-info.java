/** Doors and what placements remember: the edits, and keeping the chart in step with them. */
@NullMarked
package org.playchart.editor.rooms;

import org.jspecify.annotations.NullMarked;
