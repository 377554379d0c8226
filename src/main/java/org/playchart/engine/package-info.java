/**
 * Runs a compiled chart by Appendix D of the SCXML Recommendation, with clocks and freezing added. {@code Instance} is
 * the way in; {@code Step} is its pure form.
 */
@NullMarked
package org.playchart.engine;

import org.jspecify.annotations.NullMarked;
