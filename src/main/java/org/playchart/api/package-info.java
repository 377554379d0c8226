/**
 * The engine for a Java game that loads its charts at run time. {@link org.playchart.api.Charts} is the way in. No other
 * package of {@code playchart-engine.jar} is promised to stay as it is.
 */
@NullMarked
package org.playchart.api;

import org.jspecify.annotations.NullMarked;
