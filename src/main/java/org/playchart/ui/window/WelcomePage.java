package org.playchart.ui.window;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.diagram.Diagram;
import org.playchart.diagram.DiagramHighlights;
import org.playchart.diagram.paint.DiagramPainter;
import org.playchart.diagram.paint.Palette;
import org.playchart.diagram.view.DiagramView;
import org.playchart.diagram.view.ViewSettings;
import org.playchart.editor.Samples;
import org.playchart.editor.Viewport;
import org.playchart.editor.background.TaskExecutors;
import org.playchart.editor.persistence.Settings;
import org.playchart.engine.EngineListener;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.play.Run;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;
import org.playchart.project.media.MediaFiles;
import org.playchart.stage.Frame;
import org.playchart.ui.canvas.Viewports;
import org.playchart.ui.controls.Widgets;
import org.playchart.ui.files.FileCommands;
import org.playchart.ui.game.JavaFxGameCanvas;
import org.playchart.ui.paint.CanvasSurface;

/** Where to start: the samples, the templates and the recent files. It covers the panes until a project is opened. */
final class WelcomePage extends ScrollPane {
    private static final double CARD_WIDTH = 174;
    private static final double PICTURE_HEIGHT = 112;

    private final FileCommands fileCommands;
    private final Settings settings;
    private final ManualWindow manual;
    private final TaskExecutors executors;

    WelcomePage(FileCommands fileCommands, Settings settings, ManualWindow manual, TaskExecutors executors) {
        this.executors = executors;
        this.manual = manual;
        this.fileCommands = fileCommands;
        this.settings = settings;
        setId("welcome");
        setFitToWidth(true);
        setVisible(false);
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                setVisible(false);
            } else if (event.isShortcutDown() && !event.isShiftDown() && event.getCode() == KeyCode.V) {
                event.consume();
                fileCommands.pasteFromClipboard();
            }
        });
    }

    void open(Palette palette) {
        Button blank = Widgets.button("New project", Feather.PLUS, fileCommands::startNew);
        blank.getStyleClass().add(Styles.ACCENT);
        VBox start = new VBox(
                10,
                Widgets.label("Playchart", "welcome-title"),
                Widgets.paragraph("Draw a state chart, play it as a game, export it.", Styles.TEXT_MUTED),
                Widgets.row(blank, Widgets.button("Open…", Feather.FOLDER, fileCommands::pickAndOpen)),
                Widgets.paragraph(
                        "Have a chart already? Drop its file here, or paste its text: Mermaid, PlantUML, XState, SCXML or a Godot scene.",
                        Styles.TEXT_MUTED,
                        Styles.TEXT_SMALL),
                Widgets.link("Read the manual", manual::show),
                Widgets.label("Recent", "welcome-heading"));
        settings.recentFiles()
                .forEach(file -> start.getChildren()
                        .add(new VBox(
                                Widgets.link(ProjectFile.titleOf(file), () -> fileCommands.open(file)),
                                Widgets.smallLabel(String.valueOf(file.getParent())))));
        if (settings.recentFiles().isEmpty()) {
            start.getChildren()
                    .add(Widgets.paragraph(
                            "Projects that you save or open will be listed here.",
                            Styles.TEXT_MUTED,
                            Styles.TEXT_SMALL));
        }
        start.setMinWidth(230);
        start.setMaxWidth(230);
        VBox gallery = new VBox(
                10,
                Widgets.label("Start from a template", "welcome-heading"),
                cards(Samples.TEMPLATES, palette),
                Widgets.label("Play a sample", "welcome-heading"),
                cards(Samples.GAMES, palette));
        HBox.setHgrow(gallery, Priority.ALWAYS);
        HBox page = new HBox(28, start, gallery);
        page.getStyleClass().add("welcome");
        page.setMaxWidth(1280);
        setContent(new StackPane(page));
        setVisible(true);
        blank.requestFocus();
    }

    private FlowPane cards(Samples samples, Palette palette) {
        FlowPane cards = new FlowPane(12, 12);
        for (String name : samples.names()) {
            Canvas canvas = new Canvas(CARD_WIDTH, PICTURE_HEIGHT);
            Button card = Widgets.button("", null, () -> fileCommands.openSample(samples, name));
            card.setGraphic(Widgets.card(canvas, Samples.title(name), ""));
            // Only once the page shows, which this would delay.
            Platform.runLater(() -> executors.runLong(() -> preview(samples, samples.load(name), palette), preview -> {
                preview.painter.accept(canvas);
                card.setGraphic(Widgets.card(canvas, Samples.title(name), preview.about));
            }));
            card.setAccessibleText(Samples.title(name));
            card.getStyleClass().setAll("card-button");
            cards.getChildren().add(card);
        }
        return cards;
    }

    /** What a card shows, worked out off the window's thread. */
    private record CardPreview(String about, Consumer<Canvas> painter) {}

    /** The picture is a game's first frame, or else its chart. */
    private static CardPreview preview(Samples samples, Project project, Palette palette) {
        String about = project.mainChart().root().details().note().replaceFirst("(?s)(?<=[.!?])\\s.*", "");
        Frame frame = Run.start(project, 0, EngineListener.NONE).frame();
        if (!frame.isEmpty()) {
            MediaFiles media = samples.media(project);
            return new CardPreview(about, canvas -> JavaFxGameCanvas.thumbnail(canvas, frame, media));
        }
        Diagram diagram = Diagram.of(project.mainChart(), project.layout(project.mainChart()));
        return new CardPreview(
                about, canvas -> paint(diagram, project.mainChart().id(), palette, canvas.getGraphicsContext2D()));
    }

    private static void paint(Diagram diagram, String root, Palette palette, GraphicsContext graphics) {
        Box chart = diagram.box(root).grown(30);
        Viewport viewport = new Viewport(
                        Point.ORIGIN, Math.min(CARD_WIDTH / chart.width(), PICTURE_HEIGHT / chart.height()))
                .centredOn(chart.centre(), CARD_WIDTH, PICTURE_HEIGHT);
        Viewports.transform(graphics, viewport);
        CanvasSurface surface = new CanvasSurface(graphics);
        surface.fill(viewport.visible(CARD_WIDTH, PICTURE_HEIGHT), 0, palette.background());
        DiagramPainter.paint(
                DiagramView.of(
                        diagram.partIn(chart),
                        ViewSettings.of(viewport.zoom(), root).within(viewport.visible(CARD_WIDTH, PICTURE_HEIGHT))),
                surface,
                palette,
                DiagramHighlights.NONE);
    }
}
