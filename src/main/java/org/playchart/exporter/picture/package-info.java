/** A chart as a picture. */
@NullMarked
package org.playchart.exporter.picture;

import org.jspecify.annotations.NullMarked;
