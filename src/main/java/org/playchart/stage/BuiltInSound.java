package org.playchart.stage;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The sounds that a rule can play by name. */
public enum BuiltInSound {
    ALERT,
    BLIP,
    BOOM,
    BURST,
    COIN,
    CRASH,
    FANFARE,
    HIT,
    JUMP,
    PEW,
    POP,
    RISE,
    RUMBLE;

    public static Optional<BuiltInSound> named(String word) {
        return Arrays.stream(values())
                .filter(sound -> sound.word().equalsIgnoreCase(word))
                .findFirst();
    }

    /** Whether a rule means a file by this name, and not one of these. */
    public static boolean isFile(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.endsWith(".wav") || lower.endsWith(".ogg");
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
