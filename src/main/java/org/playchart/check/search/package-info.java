/**
 * Explores what can really happen to a chart, by running the engine from each situation in every way that a game and
 * luck could. A situation holds only what a guard, a delay or a claim depends on.
 */
@NullMarked
package org.playchart.check.search;

import org.jspecify.annotations.NullMarked;
