/** The panels and dialogs for changes, conflicts and testers' runs. */
@NullMarked
package org.playchart.ui.review;

import org.jspecify.annotations.NullMarked;
