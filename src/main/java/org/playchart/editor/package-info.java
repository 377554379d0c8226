/**
 * The editing session, with no toolkit in it: the selection, gestures, undo and playback. The window forwards input
 * here and paints what it finds.
 */
@NullMarked
package org.playchart.editor;

import org.jspecify.annotations.NullMarked;
