/** Prints a program as Java 8 source in ASCII. It knows Java, and nothing of what a chart means. */
@NullMarked
package org.playchart.exporter.java;

import org.jspecify.annotations.NullMarked;
