package org.playchart.importer.scxml;

/** An expression that the label language cannot say with the same meaning. */
final class Untranslatable extends Exception {
    private static final long serialVersionUID = 1;

    Untranslatable() {
        super(null, null, false, false);
    }

    static void unless(boolean translatable) throws Untranslatable {
        if (!translatable) {
            throw new Untranslatable();
        }
    }
}
