package org.playchart.play.screen;

import org.playchart.compiler.CompiledState;

/** The hue by which a state is known on the automatic screen and on the timeline. */
public final class StateColours {
    private StateColours() {}

    /** In degrees: that of its own colour, or else one that its neighbours do not have. */
    public static double hue(CompiledState state) {
        String colour = state.definition().details().colour();
        if (!colour.matches("#\\p{XDigit}{6}")) {
            return 215 + state.index() * 67;
        }
        int rgb = Integer.parseInt(colour.substring(1), 16);
        int red = rgb >> 16;
        int green = rgb >> 8 & 0xff;
        int blue = rgb & 0xff;
        int max = Math.max(red, Math.max(green, blue));
        double range = max - Math.min(red, Math.min(green, blue));
        if (range == 0) {
            return 0;
        }
        double sixths = max == red
                ? (green - blue) / range
                : max == green ? 2 + (blue - red) / range : 4 + (red - green) / range;
        return (60 * sixths + 360) % 360;
    }

    /** {@code 0xRRGGBB} for a hue, a saturation and a brightness. */
    public static int rgb(double hue, double saturation, double brightness) {
        int rgb = 0;
        for (int channel = 5; channel > 0; channel -= 2) {
            double sixths = (channel + hue / 60) % 6;
            double dimming = saturation * Math.max(0, Math.min(1, Math.min(sixths, 4 - sixths)));
            rgb = rgb << 8 | (int) (255 * brightness * (1 - dimming));
        }
        return rgb;
    }
}
