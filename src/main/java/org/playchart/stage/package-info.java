/**
 * What a stage is: the game that exists while a chart's states are active. Immutable records that keep their texts as
 * typed, and the frames and sounds that come out of a run.
 */
@NullMarked
package org.playchart.stage;

import org.jspecify.annotations.NullMarked;
