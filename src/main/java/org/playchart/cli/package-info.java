/** The command line. It needs no display, and is handed the way to open the editor. */
@NullMarked
package org.playchart.cli;

import org.jspecify.annotations.NullMarked;
