package org.playchart.ui.window;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.Locale;
import java.util.Objects;
import javafx.application.Application;
import javafx.scene.Scene;
import org.playchart.diagram.paint.Palette;
import org.playchart.ui.paint.Fonts;

/** The window's colour themes. */
enum Theme {
    DARK,
    LIGHT;

    Theme other() {
        return this == DARK ? LIGHT : DARK;
    }

    Palette palette() {
        return this == DARK ? Palette.DARK : Palette.LIGHT;
    }

    /** Gives a scene the font and the style sheet that both themes share. */
    static void addSharedStyle(Scene scene) {
        Fonts.family();
        scene.getStylesheets()
                .add(Objects.requireNonNull(Theme.class.getResource("playchart.css"))
                        .toExternalForm());
    }

    /** If this comes before the first control is made, JavaFX does not load its own theme. */
    void useForControls() {
        Application.setUserAgentStylesheet(
                (this == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
    }

    void apply(Scene scene) {
        useForControls();
        Palette palette = palette();
        // Typed labels take the colours that they have on the canvas.
        scene.getRoot()
                .setStyle(String.format(
                        Locale.ROOT,
                        "-tone-event: #%06x; -tone-guard: #%06x; -tone-action: #%06x; -tone-state: #%06x;",
                        palette.event().rgb(),
                        palette.guard().rgb(),
                        palette.action().rgb(),
                        palette.active().rgb()));
    }
}
