/** Edits to an actor's clips, and the senses that fire its arrows. */
@NullMarked
package org.playchart.editor.character;

import org.jspecify.annotations.NullMarked;
