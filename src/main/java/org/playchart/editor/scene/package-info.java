/** The tools and gestures of the stage's canvas. */
@NullMarked
package org.playchart.editor.scene;

import org.jspecify.annotations.NullMarked;
