package org.playchart.ui.actions;

import org.kordamp.ikonli.feather.Feather;
import org.playchart.ui.review.ReviewCommands;

/** The actions that compare versions and show testers' runs. */
public final class ReviewActions {
    final UiAction compareWithFile;
    final UiAction compareWithLastCommit;
    final UiAction testers;

    public ReviewActions(ReviewCommands commands) {
        compareWithFile = UiAction.of("Compare with a file…", commands::compareWithFile)
                .explained("Paints what was added, removed and changed since another version")
                .icon(Feather.GIT_PULL_REQUEST)
                .inBothViews();
        compareWithLastCommit = UiAction.of("Compare with the last commit", commands::compareWithLastCommit)
                .icon(Feather.GIT_COMMIT)
                .inBothViews()
                .when(() -> commands.bench().session().file().isPresent());
        testers = UiAction.of("Show testers' runs…", commands::pickRuns)
                .explained("Paints how many testers reached each state, and where each one stopped")
                .icon(Feather.USERS)
                .inBothViews();
    }
}
