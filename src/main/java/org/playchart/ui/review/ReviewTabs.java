package org.playchart.ui.review;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.editor.review.Review;
import org.playchart.ui.controls.Widgets;
import org.playchart.ui.panels.TabDrawer;

/** The drawer's tabs for conflicts, changes and testers' runs. Each is there only while it has something to show. */
public final class ReviewTabs {
    private final TabDrawer drawer;
    private final Set<TabDrawer.DrawerTab> offered = new HashSet<>();

    private ReviewTabs(TabDrawer drawer) {
        this.drawer = drawer;
    }

    public static void install(TabDrawer drawer, ReviewCommands commands, Runnable showTimeline) {
        Review review = commands.review();
        ConflictsPanel conflicts = new ConflictsPanel(review, commands.status());
        ChangesPanel changes = new ChangesPanel(review.changes());
        TestersPanel testers = new TestersPanel(review.playtest(), recording -> {
            commands.watch(recording);
            showTimeline.run();
        });
        Label since = Widgets.smallLabel("");
        since.setPadding(new Insets(4, 12, 4, 12));
        TabDrawer.DrawerTab conflictsTab = new TabDrawer.DrawerTab(
                "Conflicts",
                Feather.GIT_MERGE,
                () -> String.valueOf(review.conflicts().size()),
                conflicts,
                conflicts.tools(),
                true);
        TabDrawer.DrawerTab changesTab = new TabDrawer.DrawerTab(
                "Changes",
                Feather.GIT_PULL_REQUEST,
                () -> "",
                new VBox(since, changes),
                Widgets.row(
                        Widgets.iconButton(Feather.CHEVRON_UP, "Previous change", () -> changes.step(-1)),
                        Widgets.iconButton(Feather.CHEVRON_DOWN, "Next change", () -> changes.step(1)),
                        Widgets.menuButton(
                                Feather.IMAGE,
                                "Picture of the changes",
                                () -> List.of(
                                        Widgets.item("Save as a picture…", commands::savePicture),
                                        Widgets.item("Copy as a picture", commands::copyPicture))),
                        Widgets.smallButton("Done", review.changes()::close)),
                true);
        TabDrawer.DrawerTab testersTab =
                new TabDrawer.DrawerTab("Testers", Feather.USERS, () -> "", testers, testers.tools(), true);
        ReviewTabs tabs = new ReviewTabs(drawer);
        List.of(conflictsTab, changesTab, testersTab).forEach(drawer::add);
        Runnable refresh = () -> {
            conflicts.update();
            changes.update();
            testers.update();
            since.setText(review.changes().summary());
            Widgets.show(since, !changes.getItems().isEmpty());
            tabs.offer(changesTab, review.changes().baseline().isPresent());
            tabs.offer(testersTab, !review.playtest().isEmpty());
            tabs.offer(conflictsTab, !review.conflicts().isEmpty());
        };
        review.watch(refresh);
        refresh.run();
        commands.bench().session().watch(() -> {
            if (conflicts.followSelection() && !drawer.shows(changesTab)) {
                drawer.show(conflictsTab);
            }
        });
    }

    private void offer(TabDrawer.DrawerTab tab, boolean wanted) {
        drawer.setTabVisible(tab, wanted);
        if (wanted && offered.add(tab)) {
            drawer.show(tab);
        } else if (!wanted && offered.remove(tab) && drawer.shows(tab)) {
            drawer.showFirst();
        }
    }
}
