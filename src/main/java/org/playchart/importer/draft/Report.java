package org.playchart.importer.draft;

/** Hears what an import changes or leaves out. */
@FunctionalInterface
public interface Report {
    /** {@code state} is the id of the state concerned, or empty. */
    void remark(int line, String message, String state);
}
