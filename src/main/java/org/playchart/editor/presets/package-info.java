/** Adding a preset as the window does, which takes both edits of the stage and its tiles. */
@NullMarked
package org.playchart.editor.presets;

import org.jspecify.annotations.NullMarked;
