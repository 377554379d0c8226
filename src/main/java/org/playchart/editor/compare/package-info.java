/** Two versions of a project side by side, by ids, and their differences in a designer's words. */
@NullMarked
package org.playchart.editor.compare;

import org.jspecify.annotations.NullMarked;
