/** The manual, which is the Markdown of {@code docs} packed into the program, shown with no browser and no network. */
@NullMarked
package org.playchart.ui.manual;

import org.jspecify.annotations.NullMarked;
