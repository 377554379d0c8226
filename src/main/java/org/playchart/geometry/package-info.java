/** Points and boxes in the plane, with y growing downward. */
@NullMarked
package org.playchart.geometry;

import org.jspecify.annotations.NullMarked;
