/** What the printers of all languages share: names, types, the order of operations and the page. */
@NullMarked
package org.playchart.exporter.source;

import org.jspecify.annotations.NullMarked;
