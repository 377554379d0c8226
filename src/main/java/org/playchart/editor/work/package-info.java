/** Doing work off the window's thread. */
@NullMarked
package org.playchart.editor.work;

import org.jspecify.annotations.NullMarked;
