package org.playchart.ui.paint;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.text.Font;
import org.playchart.diagram.text.FontFace;

/** Inter, loaded once from the class path. */
public final class Fonts {
    private static final Map<FontFace, String> NAMES =
            Arrays.stream(FontFace.values()).collect(Collectors.toUnmodifiableMap(face -> face, Fonts::load));

    private Fonts() {}
    /** By its full name, since JavaFX finds only regular and bold by family and weight. */
    public static Font of(FontFace face, double size) {
        return new Font(NAMES.get(face), size);
    }
    /** The family to name in a style sheet, which this call makes sure is loaded. */
    public static String family() {
        return of(FontFace.REGULAR, 12).getFamily();
    }

    /** JavaFX's own choice on Windows is Courier New, which is faint on a screen, and which Wine lacks. */
    public static String monospace() {
        return Monospace.FAMILY;
    }

    /** A style sheet that sets these selectors in it. */
    public static String monospaceStyle(String selectors) {
        String rule = selectors + " { -fx-font-family: \"" + monospace() + "\"; }";
        return "data:text/css;base64," + Base64.getEncoder().encodeToString(rule.getBytes(StandardCharsets.UTF_8));
    }

    /** Apart, so that the system's fonts are not listed at every start. */
    private static final class Monospace {
        static final String FAMILY = Stream.of("Consolas", "Menlo", "DejaVu Sans Mono")
                .filter(Font.getFamilies()::contains)
                .findFirst()
                .orElse("Monospaced");
    }

    private static String load(FontFace face) {
        String style = switch (face) {
            case REGULAR -> "Regular";
            case SEMI_BOLD -> "SemiBold";
            case BOLD -> "Bold";
            case ITALIC -> "Italic";
        };
        try (InputStream file =
                Fonts.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/Inter-" + style + ".otf")) {
            return Font.loadFont(file, 12).getName();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
