/** What outlasts a window: settings, unsaved work, and the file as others change it. */
@NullMarked
package org.playchart.editor.keeping;

import org.jspecify.annotations.NullMarked;
