/**
 * What a chart is: immutable records with stable ids. Labels, types and values stay as the designer typed them, so a
 * chart with mistakes in it can still be held, saved and opened.
 */
@NullMarked
package org.playchart.chart;

import org.jspecify.annotations.NullMarked;
