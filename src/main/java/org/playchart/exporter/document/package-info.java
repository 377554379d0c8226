/** The exports that are one file for each chart, and are not code. */
@NullMarked
package org.playchart.exporter.document;

import org.jspecify.annotations.NullMarked;
