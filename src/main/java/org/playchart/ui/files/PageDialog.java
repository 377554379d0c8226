package org.playchart.ui.files;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.playchart.chart.Chart;
import org.playchart.diagram.Diagram;
import org.playchart.editor.EditorSession;
import org.playchart.editor.persistence.ChartDiagrams;
import org.playchart.editor.persistence.ExportDestinations;
import org.playchart.exporter.page.PlayablePage;
import org.playchart.project.Project;
import org.playchart.project.media.MediaFiles;
import org.playchart.ui.controls.Widgets;
import org.playchart.ui.dialogs.Dialogs;
import org.playchart.ui.dialogs.ProgressDialog;

/** Saves the whole game as one web page. */
final class PageDialog {
    static final String TITLE = "Share as a playable page";

    private static final ButtonType SAVE = new ButtonType("Save…", ButtonBar.ButtonData.OK_DONE);
    private static final String FAILED = "The page was not saved";

    private final ExportDestinations exports;
    private final FilePicker picker;
    private final Dialogs dialogs;
    private final CheckBox showChart = new CheckBox("Show the chart");

    PageDialog(ExportDestinations exports, FilePicker picker, Dialogs dialogs) {
        this.exports = exports;
        this.picker = picker;
        this.dialogs = dialogs;
    }

    /** Returns the message for the status bar, if it was saved. */
    Optional<String> show() {
        Label contents = Widgets.paragraph("", Styles.TEXT_MUTED);
        contents.textProperty()
                .bind(
                        Bindings.when(showChart.selectedProperty())
                                .then(
                                        "The charts stand beside the game with the current state lit, and with the states' notes. Sticky notes and tests stay with you.")
                                .otherwise(
                                        "The page holds only what the game needs. Your notes, tests and layout stay with you."));
        contents.setPadding(new Insets(0, 0, 0, 24));
        contents.setMinHeight(44);
        contents.setAlignment(Pos.TOP_LEFT);
        VBox content = new VBox(
                14,
                Widgets.label(TITLE, Styles.TITLE_4),
                point(
                        Feather.GLOBE,
                        "One file with the whole game. Send it to anyone, or upload it to a site such as itch.io."),
                point(
                        Feather.SMARTPHONE,
                        "It plays in a browser with no network, by keyboard, mouse, gamepad or touch."),
                point(
                        Feather.DOWNLOAD,
                        "Testers can press Save my run. Drop their files on Playchart to see how they played."),
                new Separator(),
                new VBox(4, showChart, contents));
        content.setPrefWidth(460);
        return dialogs.show(content, SAVE, ButtonType.CANCEL).equals(SAVE)
                ? page().flatMap(this::save)
                : Optional.empty();
    }

    private static Node point(Ikon icon, String text) {
        Label label = Widgets.paragraph(text);
        label.setGraphic(new FontIcon(icon));
        label.setGraphicTextGap(10);
        return label;
    }

    private Optional<PlayablePage> page() {
        EditorSession session = exports.session();
        Project project = session.current().project();
        String title = session.title();
        MediaFiles media = session.media();
        Optional<Function<Chart, Diagram>> diagrams =
                showChart.isSelected() ? Optional.of(new ChartDiagrams(project)) : Optional.empty();
        return new ProgressDialog(dialogs)
                .run(
                        "Making the page",
                        "Fix this before you share the game",
                        () -> PlayablePage.of(project, title, media, diagrams));
    }

    private Optional<String> save(PlayablePage page) {
        EditorSession session = exports.session();
        return picker.toSave(dialogs.owner(), session.file(), session.title() + PlayablePage.EXTENSION)
                .flatMap(picked -> dialogs.withExtension(picked, "\\.html?", PlayablePage.EXTENSION))
                .filter(file -> dialogs.attempt(FAILED, () -> exports.writePage(page, file)))
                .map(file -> "Saved " + file + ". Open it in a browser to play.");
    }
}
