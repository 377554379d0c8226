/** Playing the project that is being edited, and what there is to show of that. */
@NullMarked
package org.playchart.editor.playback;

import org.jspecify.annotations.NullMarked;
