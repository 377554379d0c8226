/** The inspector: a form for whatever is selected. */
@NullMarked
package org.playchart.ui.inspector;

import org.jspecify.annotations.NullMarked;
