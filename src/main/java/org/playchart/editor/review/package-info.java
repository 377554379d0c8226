/** What is painted over a chart to review it: changes, conflicts and testers' runs. */
@NullMarked
package org.playchart.editor.review;

import org.jspecify.annotations.NullMarked;
