/** Prints programs as TypeScript, or as the same JavaScript module without its types. */
@NullMarked
package org.playchart.exporter.ecmascript;

import org.jspecify.annotations.NullMarked;
