package org.playchart.ui.paint;

import javafx.scene.paint.Color;
import org.playchart.diagram.Colour;
import org.playchart.machine.Node;

/** Colours for what is drawn outside the canvas, where each state has a hue by which it is known. */
public final class Hues {
    private Hues() {}

    public static Color of(Colour colour) {
        return Color.rgb(colour.rgb() >> 16 & 0xff, colour.rgb() >> 8 & 0xff, colour.rgb() & 0xff);
    }

    /** In degrees: that of its colour, or else one that its neighbours do not have. */
    public static double of(Node state) {
        String colour = state.state().details().colour();
        return colour.matches("#\\p{XDigit}{6}") ? Color.web(colour).getHue() : 215 + state.index() * 67;
    }
}
