/** Finds what is wrong or doubtful in a chart without running it. Each rule is one small class. */
@NullMarked
package org.playchart.check;

import org.jspecify.annotations.NullMarked;
