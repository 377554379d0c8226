/** Prints programs as Lua. */
@NullMarked
package org.playchart.exporter.lua;

import org.jspecify.annotations.NullMarked;
