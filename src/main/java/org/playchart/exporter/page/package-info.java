/** The whole game as one web page. */
@NullMarked
package org.playchart.exporter.page;

import org.jspecify.annotations.NullMarked;
