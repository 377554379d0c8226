package org.playchart.ui.window;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.controlsfx.control.StatusBar;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.editor.Workbench;
import org.playchart.editor.edit.ChartEdits;
import org.playchart.ui.canvas.ChartCanvas;
import org.playchart.ui.controls.Widgets;
import org.playchart.ui.inspector.Inspector;
import org.playchart.ui.paint.Fonts;
import org.playchart.ui.panels.OutlinePanel;
import org.playchart.ui.panels.ProblemsPanel;
import org.playchart.ui.preview.PreviewPane;

/** Puts the panes together in a window. */
public final class EditorWindow {
    private static final String HINT =
            "Double-click to add a state  ·  Drag from a state's edge to draw an arrow  ·  Scroll to pan, with Ctrl to zoom";

    private final ExecutorService background = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "playchart-background");
        thread.setDaemon(true);
        return thread;
    });
    private final Workbench bench = Workbench.create(background, Platform::runLater);
    private final ChartCanvas canvas = new ChartCanvas(bench);
    private final StatusBar status = new StatusBar();
    private final Stage stage;
    private final Documents documents;
    private Theme theme = Theme.DARK;

    public EditorWindow(Stage stage, FilePicker picker) {
        this.stage = stage;
        documents = new Documents(bench, picker, new Dialogs(stage), status::setText);
        VerbControls controls = new VerbControls(canvas::finishTyping);
        Chooser chooser = new Chooser(canvas::requestFocus);
        Exporting exporting = new Exporting(bench.session(), picker, new Dialogs(stage), status::setText);
        Verbs verbs = new Verbs(
                new FileVerbs(
                        documents,
                        exporting,
                        () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST))),
                new EditVerbs(bench, canvas),
                new AddVerbs(bench, canvas, chooser),
                new ArrangeVerbs(bench, canvas, status::setText),
                new ViewVerbs(bench, chooser, this::switchTheme),
                new PlayVerbs(bench.playback()),
                chooser);
        canvas.offerMenu(
                () -> controls.contextMenu(verbs.about(bench.session().draft().selection())));
        PreviewPane preview = new PreviewPane(bench, canvas::followPlay);
        Label zoom = Widgets.label("", "zoom");
        status.getRightItems()
                .addAll(
                        controls.button(verbs.view().zoomOut),
                        zoom,
                        controls.button(verbs.view().zoomIn),
                        controls.button(verbs.view().fit));

        Scene scene = new Scene(new StackPane(
                new BorderPane(panes(preview), new TopBar(bench, verbs, controls), null, status, null), chooser));
        Fonts.family();
        scene.getStylesheets()
                .add(Objects.requireNonNull(EditorWindow.class.getResource("playchart.css"))
                        .toExternalForm());
        theme.apply(canvas);
        stage.setScene(scene);
        stage.setMinWidth(960);
        stage.setMinHeight(600);
        stage.setOnCloseRequest(event -> {
            canvas.finishTyping();
            if (!documents.mayLeave()) {
                event.consume();
            }
        });
        stage.setOnHidden(event -> {
            preview.close();
            background.shutdownNow();
        });

        bench.view().watch(() -> zoom.setText(Math.round(bench.view().viewport().zoom() * 100) + "%"));
        bench.playback().watch(controls::update);
        bench.session().watch(controls::update);
        bench.session().watch(this::showTitle);
        controls.update();
        showTitle();
        canvas.requestFocus();
    }

    public Workbench bench() {
        return bench;
    }

    public void open(Path file) {
        documents.open(file);
    }

    public void openSample(String name) {
        documents.openSample(name);
    }

    private SplitPane panes(PreviewPane preview) {
        VBox left = new VBox(
                Widgets.header(
                        "Outline",
                        Widgets.iconButton(
                                Feather.PLUS, "Add chart", () -> bench.session().edit(ChartEdits::add))),
                new OutlinePanel(bench));
        VBox.setVgrow(left.getChildren().get(1), Priority.ALWAYS);
        VBox middle = new VBox(canvas, new ProblemsPanel(bench));
        VBox.setVgrow(canvas, Priority.ALWAYS);
        SplitPane right = new SplitPane(preview, new Inspector(bench));
        right.setOrientation(Orientation.VERTICAL);
        right.setDividerPositions(0.6);
        right.setMinWidth(320);
        SplitPane panes = new SplitPane(left, middle, right);
        panes.setDividerPositions(0.13, 0.67);
        return panes;
    }

    private void showTitle() {
        stage.setTitle(
                (bench.session().isModified() ? "• " : "") + bench.session().title() + " – Playchart");
        status.setText(HINT);
    }

    private void switchTheme() {
        theme = theme.other();
        theme.apply(canvas);
    }
}
