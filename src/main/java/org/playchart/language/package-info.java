/**
 * The label language: text is cut into tokens, parsed into {@code Expr}, {@code Action} and {@code Label}, and typed
 * into terms that evaluate themselves. What names mean is left to a {@code Scope}, so charts and the stage share it.
 */
@NullMarked
package org.playchart.language;

import org.jspecify.annotations.NullMarked;
