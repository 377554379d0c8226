/** The names in a project's texts: where they stand, what they mean, and how to change them. Half-typed text is read too. */
@NullMarked
package org.playchart.editor.words;

import org.jspecify.annotations.NullMarked;
