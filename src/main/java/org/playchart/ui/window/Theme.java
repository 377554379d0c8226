package org.playchart.ui.window;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import javafx.application.Application;
import org.playchart.diagram.Palette;
import org.playchart.ui.canvas.ChartCanvas;

/** The two looks of the window. */
enum Theme {
    DARK,
    LIGHT;

    Theme other() {
        return this == DARK ? LIGHT : DARK;
    }

    void apply(ChartCanvas canvas) {
        Application.setUserAgentStylesheet(
                (this == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
        canvas.usePalette(this == DARK ? Palette.DARK : Palette.LIGHT);
    }
}
