package org.playchart.stage.animation;

import java.util.Locale;
import java.util.Optional;
import org.playchart.language.Keyword;

/** What an actor is doing by its moves. It shows the clip of this name, unless a scene plays another. */
public enum Motion implements Keyword {
    IDLE,
    WALK,
    JUMP,
    FALL;

    public static Optional<Motion> named(String clip) {
        return Keyword.find(values(), clip.toLowerCase(Locale.ROOT));
    }
}
