/** Turns a compiled chart into a program that behaves as the engine does. All of a chart's meaning is written here, once for every language. */
@NullMarked
package org.playchart.exporter.lowering;

import org.jspecify.annotations.NullMarked;
