/**
 * Runs a stage. A {@link org.playchart.stage.simulation.StagePlan} is a stage compiled once, and a
 * {@link org.playchart.stage.simulation.World} is one deterministic run of it.
 */
@NullMarked
package org.playchart.stage.simulation;

import org.jspecify.annotations.NullMarked;
