package org.playchart.stage;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The sounds that a rule can play by name. */
public enum Sound {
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

    public static Optional<Sound> named(String word) {
        return Arrays.stream(values())
                .filter(sound -> sound.word().equalsIgnoreCase(word))
                .findFirst();
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
