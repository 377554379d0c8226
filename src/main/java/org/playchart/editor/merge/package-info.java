/** Merging two designers' versions of a project, and choosing where they conflict. */
@NullMarked
package org.playchart.editor.merge;

import org.jspecify.annotations.NullMarked;
