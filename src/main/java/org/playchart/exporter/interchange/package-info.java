/** Writes a chart for other state-chart tools. */
@NullMarked
package org.playchart.exporter.interchange;

import org.jspecify.annotations.NullMarked;
