/** Opens a file as a project, converting it if it is in another tool's format. */
@NullMarked
package org.playchart.importer;

import org.jspecify.annotations.NullMarked;
