package org.playchart.language.syntax;

import org.playchart.language.Keyword;

/** The word that begins an effect of a stage's rule. */
public enum EffectVerb implements Keyword {
    SEND,
    SPAWN,
    DESTROY,
    SOUND,
    KNOCKBACK,
    /** An assignment, which has no word. */
    SET,
    RESPAWN,
    CHECKPOINT,
    LET,
    RESEED;

    @Override
    public String word() {
        return this == SET ? "" : Keyword.super.word();
    }
}
