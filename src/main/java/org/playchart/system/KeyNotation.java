package org.playchart.system;

import java.util.regex.Pattern;

/** The program and its manual name keys as on Windows and Linux. This gives the keys of the system at hand. */
public record KeyNotation(OperatingSystem system) {
    public static final KeyNotation CURRENT = new KeyNotation(OperatingSystem.CURRENT);

    /** A text for the designer to read, with the keys that it names changed to this system's. */
    public static String hint(String text) {
        return CURRENT.text(text);
    }

    public String text(String text) {
        return system == OperatingSystem.MACOS
                ? withoutReserved(text, "Ctrl").replaceAll("\\bCtrl\\b", "Cmd").replaceAll("\\bAlt\\b", "Option")
                : text;
    }

    /** A shortcut in JavaFX's notation, where {@code Shortcut} stands for Ctrl or Cmd. */
    public String shortcut(String keys) {
        return system == OperatingSystem.MACOS ? withoutReserved(keys, "Shortcut") : keys;
    }

    /** On macOS, Cmd+F5 is VoiceOver and F11 is Show Desktop, and Apple reserves F8. */
    private static String withoutReserved(String text, String command) {
        String changed = replaced(text, command + "+F5", command + "+Shift+R");
        return replaced(replaced(changed, "F8", command + "+R"), "F11", command + "+Shift+F");
    }

    private static String replaced(String text, String keys, String others) {
        return text.replaceAll("(?<![\\w+])" + Pattern.quote(keys) + "\\b", others);
    }
}
