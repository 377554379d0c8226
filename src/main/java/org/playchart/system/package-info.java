/** What differs between Linux, macOS and Windows. */
@NullMarked
package org.playchart.system;

import org.jspecify.annotations.NullMarked;
