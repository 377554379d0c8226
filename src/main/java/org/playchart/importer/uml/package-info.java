/** State diagrams in Mermaid's and PlantUML's text, which are much alike. */
@NullMarked
package org.playchart.importer.uml;

import org.jspecify.annotations.NullMarked;
