/** Machine configurations of XState 4 and 5, as JSON. */
@NullMarked
package org.playchart.importer.xstate;

import org.jspecify.annotations.NullMarked;
