package org.playchart.editor.association;

import org.playchart.editor.Messages;
import org.playchart.editor.persistence.Settings;
import org.playchart.project.FileProblem;

/** Asks whether a double-click should open projects and recordings. Nothing is changed unasked. */
public record AssociationOffer(FileAssociation association, Settings settings, Messages messages) {
    private static final String ASKED = "associationAsked";

    private interface Change {
        void make() throws FileProblem;
    }

    /** Asks the first time, and again once the package has been moved, unless it is so already. */
    public void showOnce() {
        if (!settings.text(ASKED).equals(association.program())) {
            settings.put(ASKED, association.program());
            settings.save();
            if (!association.isAdded()) {
                show(() -> {});
            }
        }
    }

    /** Asks again, and takes an earlier yes back if the answer is no. */
    public void show() {
        show(association::remove);
    }

    private void show(Change declined) {
        messages.show(
                Messages.Topic.ASSOCIATION,
                "Open projects and recordings with a double-click? This is noted in " + association.place()
                        + ". Other JSON files open as before.",
                new Messages.Answer("Yes", () -> attempt(association::add)),
                new Messages.Answer("No", () -> attempt(declined)));
    }

    private void attempt(Change change) {
        try {
            change.make();
        } catch (FileProblem problem) {
            messages.show(
                    Messages.Topic.ASSOCIATION,
                    "What a double-click opens could not be changed. " + problem.getMessage());
        }
    }
}
