/** A project: its charts, stage, layout and tests together, and the JSON file that holds them. */
@NullMarked
package org.playchart.project;

import org.jspecify.annotations.NullMarked;
