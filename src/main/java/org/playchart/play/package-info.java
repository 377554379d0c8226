/** Playing a project: a run with or without its stage, and the scripts that drive and judge one. */
@NullMarked
package org.playchart.play;

import org.jspecify.annotations.NullMarked;
