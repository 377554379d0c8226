/** The edits: each takes a draft and gives the next one. None changes what it is given, so undo only keeps drafts. */
@NullMarked
package org.playchart.editor.edit;

import org.jspecify.annotations.NullMarked;
