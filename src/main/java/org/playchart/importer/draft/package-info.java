/** What the importers of all formats share: a chart whose declarations grow as they are met. */
@NullMarked
package org.playchart.importer.draft;

import org.jspecify.annotations.NullMarked;
