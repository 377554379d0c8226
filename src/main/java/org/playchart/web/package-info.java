/** The player in a page. It is compiled to WebAssembly with the portable core, and never runs on the desktop. */
@NullMarked
package org.playchart.web;

import org.jspecify.annotations.NullMarked;
