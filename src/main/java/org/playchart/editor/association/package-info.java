/** Telling the desktop which files Playchart opens. */
@NullMarked
package org.playchart.editor.association;

import org.jspecify.annotations.NullMarked;
