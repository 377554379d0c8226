/** Prints programs as C#. */
@NullMarked
package org.playchart.exporter.csharp;

import org.jspecify.annotations.NullMarked;
