/** The editor's window: its panes, its one table of verbs, and its dealings with files. */
@NullMarked
package org.playchart.ui.window;

import org.jspecify.annotations.NullMarked;
