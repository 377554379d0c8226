package org.playchart.ui.preview;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.chart.Problem;
import org.playchart.editor.Workbench;
import org.playchart.editor.playback.Playback;
import org.playchart.ui.controls.Widgets;

/** What lies over the game while it is not playing: the way to start it, or what keeps it from starting. */
final class StartOverlay extends VBox {
    private final Workbench bench;

    StartOverlay(Workbench bench) {
        super(10);
        this.bench = bench;
        getStyleClass().add("cover");
        setMinSize(0, 0);
    }

    void update() {
        List<Problem> errors = bench.checker().obstacles();
        boolean empty = bench.session().current().chart().root().children().isEmpty();
        setVisible(bench.playback().status() == Playback.Status.STOPPED);
        pseudoClassStateChanged(
                PseudoClass.getPseudoClass("blocked"),
                empty || !errors.isEmpty() || bench.playback().followed().isPresent());
        if (bench.playback().followed().isPresent()) {
            getChildren()
                    .setAll(
                            Widgets.label("Waiting for the game", "cover-title"),
                            Widgets.paragraph(
                                    "The chart lights up when the game writes to "
                                            + bench.playback()
                                                    .followed()
                                                    .orElseThrow()
                                                    .getFileName() + ".",
                                    "cover-text"),
                            Widgets.button("Stop waiting", null, bench.playback()::stop));
        } else if (!errors.isEmpty()) {
            getChildren()
                    .setAll(
                            Widgets.label(
                                    errors.size() == 1
                                            ? "One thing to fix before playing"
                                            : errors.size() + " things to fix before playing",
                                    "cover-title"),
                            Widgets.paragraph(errors.get(0).described(), "cover-text"),
                            Widgets.button(
                                    "Show me",
                                    Feather.CROSSHAIR,
                                    () -> bench.goTo(errors.get(0).place())));
        } else if (empty) {
            getChildren()
                    .setAll(
                            Widgets.label("Your game will play here", "cover-title"),
                            Widgets.paragraph("Two states and an arrow are enough.", "cover-text"));
        } else {
            Button play = Widgets.button("Play", Feather.PLAY, bench.playback()::play);
            play.getStyleClass().addAll(Styles.ACCENT, Styles.ROUNDED, "cover-play");
            getChildren().setAll(play);
        }
    }
}
