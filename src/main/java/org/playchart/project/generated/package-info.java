/** Declares in the charts what the stage needs of them, so that the exports and the search know of it. */
@NullMarked
package org.playchart.project.generated;

import org.jspecify.annotations.NullMarked;
