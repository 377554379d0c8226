package org.playchart.ui.paint;

import javafx.scene.paint.Color;
import org.playchart.machine.Node;

/** Each state has a hue by which it is known outside the canvas. */
public final class Hues {
    private Hues() {}

    /** In degrees: that of its colour, or else one that its neighbours do not have. */
    public static double of(Node state) {
        String colour = state.state().details().colour();
        return colour.matches("#\\p{XDigit}{6}") ? Color.web(colour).getHue() : 215 + state.index() * 47;
    }
}
