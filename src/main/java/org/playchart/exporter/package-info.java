/** Turns a project into files for a game: each chart is lowered to one program, which a printer spells in a language. */
@NullMarked
package org.playchart.exporter;

import org.jspecify.annotations.NullMarked;
