/** Running a project's own tests, with what they cover. */
@NullMarked
package org.playchart.play.testing;

import org.jspecify.annotations.NullMarked;
