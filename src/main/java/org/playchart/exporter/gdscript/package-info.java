/** Prints programs as GDScript. */
@NullMarked
package org.playchart.exporter.gdscript;

import org.jspecify.annotations.NullMarked;
