/** A run that is recorded as it goes: seeking in it, the log of its steps, breakpoints, and following a recording. */
@NullMarked
package org.playchart.play.timeline;

import org.jspecify.annotations.NullMarked;
