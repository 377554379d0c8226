/** What a game's programmer is told about an export, and what changes for them from one export to the next. */
@NullMarked
package org.playchart.exporter.handover;

import org.jspecify.annotations.NullMarked;
