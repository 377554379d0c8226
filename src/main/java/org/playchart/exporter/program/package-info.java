/**
 * A small program in no particular language: fields, functions, switches and a few primitives. It has no bit
 * operation, remainder, {@code break} or {@code continue}, and all its numbers are exact in doubles.
 */
@NullMarked
package org.playchart.exporter.program;

import org.jspecify.annotations.NullMarked;
