/** Reads W3C SCXML. It runs no script, and opens no file or address that a document names. */
@NullMarked
package org.playchart.importer.scxml;

import org.jspecify.annotations.NullMarked;
