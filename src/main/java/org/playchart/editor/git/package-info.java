/** Projects in a git repository: its drivers, its conflict markers and its commits. */
@NullMarked
package org.playchart.editor.git;

import org.jspecify.annotations.NullMarked;
