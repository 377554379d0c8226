package org.playchart.stage;

import java.util.List;

/** Tags that a text may name before anything has them, so that a hero can be built before its enemies. */
public final class CombatTags {
    /** The actors and tiles that cost a heart. */
    public static final String HARMFUL = "Harmful";
    /** What hurts an enemy. */
    public static final String WEAPON = "Weapon";

    public static final List<String> ALL = List.of(HARMFUL, WEAPON);

    private CombatTags() {}
}
