package org.playchart.ui.review;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.playchart.compiler.CompiledState;
import org.playchart.editor.review.Playtest;
import org.playchart.language.Names;
import org.playchart.play.testing.TesterRun;
import org.playchart.ui.controls.GraphicCell;
import org.playchart.ui.controls.Widgets;

/** The testers' runs, with where each one stopped. Each can be watched on the timeline. */
final class TestersPanel extends ListView<Playtest.Tester> {
    private static final double ROW_HEIGHT = 28;
    private static final double MAX_ROWS = 5.4;
    private static final double NAME_WIDTH = 130;

    private final Label summary = Widgets.smallLabel("");
    private final Playtest playtest;

    TestersPanel(Playtest playtest, Consumer<Path> watch) {
        this.playtest = playtest;
        setId("testers");
        setAccessibleText("Testers' runs");
        setFixedCellSize(ROW_HEIGHT);
        setMinHeight(USE_PREF_SIZE);
        getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        setCellFactory(view -> new GraphicCell<>(
                tester -> line(tester, watch),
                tester -> tester.name() + ": " + outcome(tester),
                tester -> tester.problem().isEmpty() ? tester.name() + ": " + outcome(tester) : tester.problem()));
    }

    void update() {
        getItems().setAll(playtest.testers());
        setPrefHeight(Math.min(MAX_ROWS, getItems().size()) * ROW_HEIGHT + 2);
        summary.setText(playtest.summary());
    }

    Node tools() {
        return Widgets.row(
                summary,
                Widgets.iconButton(
                        Feather.REFRESH_CW,
                        "Play the runs again, on the project as it now is",
                        () -> playtest.add(playtest.testers().stream()
                                .map(Playtest.Tester::file)
                                .toList())),
                Widgets.smallButton("Clear", playtest::clear));
    }

    private HBox line(Playtest.Tester tester, Consumer<Path> watch) {
        boolean won = tester.run().filter(TesterRun::reachedGoal).isPresent();
        FontIcon icon =
                new FontIcon(!tester.problem().isEmpty() ? Feather.ALERT_TRIANGLE : won ? Feather.FLAG : Feather.USER);
        if (!tester.problem().isEmpty() || won) {
            icon.getStyleClass().add(tester.problem().isEmpty() ? "passed-icon" : "warning-icon");
        }
        Label name = Widgets.label(tester.name(), Styles.TEXT_SMALL);
        // The runs that a page saves differ only in the time at the end of their names.
        name.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        name.setMinWidth(NAME_WIDTH);
        name.setMaxWidth(NAME_WIDTH);
        Label text = Widgets.label(outcome(tester), "problem-text");
        text.setPrefWidth(0);
        text.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(text, Priority.ALWAYS);
        HBox row = Widgets.row(icon, name, text);
        if (tester.run().isPresent()) {
            row.getChildren().add(Widgets.smallButton("Watch", () -> watch.accept(tester.file())));
        }
        return row;
    }

    private String outcome(Playtest.Tester tester) {
        Optional<Playtest.Tester> later = playtest.continuation(tester);
        if (later.isPresent()) {
            return "Not counted, as this run goes on in " + later.get().name();
        }
        return tester.run()
                .map(run -> String.format(Locale.ROOT, "%d:%02d  ·  ", run.millis() / 60_000, run.millis() / 1000 % 60)
                        + (run.failure().isEmpty() ? "Stopped in " : "Goes another way now, and stops in ")
                        + Names.listed(
                                run.stops().stream()
                                        .map(CompiledState::qualifiedName)
                                        .toList(),
                                "and"))
                .orElse(tester.problem());
    }
}
