/** Help with typing: colours, completions, mistakes and their fixes. */
@NullMarked
package org.playchart.editor.advice;

import org.jspecify.annotations.NullMarked;
