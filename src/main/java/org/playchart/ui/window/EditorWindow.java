package org.playchart.ui.window;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.controlsfx.control.StatusBar;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.editor.Messages;
import org.playchart.editor.Samples;
import org.playchart.editor.Workbench;
import org.playchart.editor.association.AssociationOffer;
import org.playchart.editor.edit.ChartEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.persistence.CrashRecovery;
import org.playchart.editor.persistence.FileWatcher;
import org.playchart.editor.persistence.Settings;
import org.playchart.editor.review.Review;
import org.playchart.system.KeyNotation;
import org.playchart.ui.actions.ActionControls;
import org.playchart.ui.actions.ActionTable;
import org.playchart.ui.actions.AddActions;
import org.playchart.ui.actions.ArrangeActions;
import org.playchart.ui.actions.DebugActions;
import org.playchart.ui.actions.EditActions;
import org.playchart.ui.actions.FileActions;
import org.playchart.ui.actions.MainToolBar;
import org.playchart.ui.actions.PanelActions;
import org.playchart.ui.actions.PlayActions;
import org.playchart.ui.actions.RecordingActions;
import org.playchart.ui.actions.ReviewActions;
import org.playchart.ui.actions.StageActions;
import org.playchart.ui.actions.TranslationActions;
import org.playchart.ui.actions.ViewActions;
import org.playchart.ui.canvas.ChartCanvas;
import org.playchart.ui.controls.Widgets;
import org.playchart.ui.dialogs.Dialogs;
import org.playchart.ui.dialogs.QuickPicker;
import org.playchart.ui.files.DropHandler;
import org.playchart.ui.files.FileCommands;
import org.playchart.ui.files.FilePicker;
import org.playchart.ui.inspector.Inspector;
import org.playchart.ui.panels.DeclarationsPanel;
import org.playchart.ui.panels.DrawerPanels;
import org.playchart.ui.panels.MessageBar;
import org.playchart.ui.panels.OutlinePanel;
import org.playchart.ui.preview.PreviewPane;
import org.playchart.ui.review.ReviewCommands;
import org.playchart.ui.review.ReviewTabs;

/** The editor's main window, which creates and connects its panels. */
public final class EditorWindow {
    private static final String HINT = KeyNotation.hint(
            "Double-click to add a state  ·  Drag from a state's edge to draw an arrow  ·  Scroll to pan, with Ctrl to zoom  ·  F1 for help");
    private static final String STAGE_HINT =
            "Drag to move, or round several  ·  Double-click a text or an actor to edit it  ·  Right-click for more  ·  Drop a PNG, a sound or a tune here";
    private static final double MIN_WIDTH = 1024;
    private static final double TITLE_BAR_HEIGHT = 36;
    private static final double MIN_HEIGHT = 560;

    private final WorkerThreads threads = new WorkerThreads(this::report);
    private final Workbench bench = Workbench.create(threads.executors());
    private final ChartCanvas canvas = new ChartCanvas(bench);
    private final DrawerPanels panels = new DrawerPanels(bench);
    private final Review review = new Review(bench);
    private final RecordingActions recording;
    private final FilePicker filePicker;
    private final WindowStageServices services;
    private final CanvasSwitcher switcher;
    private final Inspector inspector;
    private final PreviewPane preview = new PreviewPane(bench, this::refreshPlay, this::toggleFullScreen);
    private final StatusBar status = new StatusBar();
    private final Stage stage;
    private final Settings settings;
    private final FileCommands fileCommands;
    private final CrashRecovery recovery;
    private final ManualWindow manual;
    private final WelcomePage welcome;
    private final WindowColumns columns;
    private final DetachedGame detached;
    private final FullScreenGame fullScreenGame;
    private Theme theme;
    private int openCount;

    /** {@code home} is the folder for settings and unsaved work. */
    public EditorWindow(Stage stage, FilePicker picker, Path home) {
        this.stage = stage;
        filePicker = picker;
        settings = new Settings(home);
        theme = settings.text("theme").equals(Theme.LIGHT.name()) ? Theme.LIGHT : Theme.DARK;
        recovery = new CrashRecovery(bench, home, threads::runBackup);
        fileCommands =
                new FileCommands(bench, picker, new Dialogs(stage), settings, status::setText, panels::showImport);
        manual = new ManualWindow(stage);
        welcome = new WelcomePage(fileCommands, settings, manual, bench.executors());
        services = new WindowStageServices(bench, picker, new Dialogs(stage));
        switcher = new CanvasSwitcher(bench, canvas, services.canvas);
        inspector = new Inspector(bench, services);
        recording = new RecordingActions(
                bench, fileCommands.exports(), picker, new Dialogs(stage), status::setText, panels::showTests);
        columns = new WindowColumns(
                panels.liveValues,
                Widgets.panel(
                        Widgets.header(
                                "Outline", Widgets.iconButton(Feather.PLUS, "Add chart", () -> add(ChartEdits::add))),
                        new OutlinePanel(bench)),
                new DeclarationsPanel(bench.session(), category -> add(category::add)),
                Widgets.panel(switcher, panels.drawer),
                preview,
                inspector);

        detached = new DetachedGame(stage, columns, preview, bench.playback(), settings);
        fullScreenGame = new FullScreenGame(stage, shown -> {
            columns.showPreviewOverWindow(shown, (Pane) stage.getScene().getRoot());
            preview.showGameAlone(shown);
        });
        preview.offerOwnWindow(this::toggleGameWindow);
        columns.visibleProperty().bind(welcome.visibleProperty().not());
        stage.setScene(scene());
        applyTheme();
        stage.setOnCloseRequest(event -> {
            canvas.finishTyping();
            if (!fileCommands.confirmClose()) {
                event.consume();
            }
        });
        stage.setOnHiding(event -> close());
        bench.focus().watch(this::refresh);
        review.watch(() -> {
            canvas.showMarks(review.marks());
            services.canvas.showMarks(review::stageMarks);
        });
        bench.playback().watch(this::resizeRightColumn);
        welcome.visibleProperty().addListener((property, was, shown) -> {
            canvas.requestFocus();
            refresh();
        });
        refresh();
    }

    /** Opens the window as it was left: on the given file, or the welcome page, or at the very first start on a sample. */
    public void show(Optional<Path> file) {
        boolean first = settings.isFirstStart();
        double width = stage.getScene().getWidth();
        stage.setMinWidth(MIN_WIDTH);
        stage.setMinHeight(MIN_HEIGHT);
        centre();
        if (Boolean.parseBoolean(settings.text("maximized"))) {
            stage.setMaximized(true);
        }
        columns.restore(settings, width);
        if (file.isEmpty() && first) {
            fileCommands.openSample(Samples.GAMES, Samples.GAMES.names().get(0));
        } else if (file.isEmpty()) {
            welcome.open(theme.palette());
        }
        stage.show();
        remember("theme", theme);
        Platform.runLater(() -> {
            columns.restore(settings, width);
            file.ifPresent(fileCommands::open);
            recovery.offer(fileCommands::confirmClose);
            offerAssociation();
            welcome.visibleProperty().addListener(shown -> offerAssociation());
        });
        FileWatcher watch = new FileWatcher(bench);
        threads.everySecond(watch::poll);
    }

    /** Only on the welcome page, where the question covers neither work nor game. */
    private void offerAssociation() {
        if (welcome.isVisible()) {
            fileCommands.associationOffer().ifPresent(AssociationOffer::showOnce);
        } else {
            bench.messages().dismiss(Messages.Topic.ASSOCIATION);
        }
    }

    /** Left to JavaFX, a window as tall as the screen can hang over its lower edge. */
    private void centre() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setX(screen.getMinX() + (screen.getWidth() - stage.getScene().getWidth()) / 2);
        stage.setY(screen.getMinY()
                + (screen.getHeight() - TITLE_BAR_HEIGHT - stage.getScene().getHeight()) / 2);
    }

    public Workbench bench() {
        return bench;
    }

    /** Shows an error that nothing expected. Edits replace the project whole, so it cannot have been left half changed. */
    public void report(Throwable error) {
        StringWriter details = new StringWriter();
        error.printStackTrace(new PrintWriter(details));
        Platform.runLater(() -> {
            bench.playback().pause();
            bench.messages()
                    .show(
                            Messages.Topic.ERROR,
                            "Something went wrong inside Playchart. Your work is safe, and you can go on. (" + error
                                    + ")",
                            new Messages.Answer("Copy details", () -> Widgets.copyToClipboard(details.toString())));
        });
    }

    private Scene scene() {
        ActionControls controls = new ActionControls(
                canvas::finishTyping,
                () -> !welcome.isVisible(),
                () -> !bench.focus().isShown() && !fullScreenGame.isShown());
        QuickPicker picker = new QuickPicker(canvas::requestFocus);
        ReviewCommands reviewing = new ReviewCommands(
                bench,
                review,
                fileCommands.exports(),
                filePicker,
                new Dialogs(stage),
                () -> theme.palette(),
                status::setText);
        ReviewTabs.install(panels.drawer, reviewing, panels::showTimeline);
        ActionTable actions = new ActionTable(
                new FileActions(
                        fileCommands,
                        new ReviewActions(reviewing),
                        new TranslationActions(
                                bench, fileCommands.exports(), filePicker, picker, new Dialogs(stage), status::setText),
                        () -> theme.palette(),
                        this::toggleWelcome,
                        () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST))),
                new EditActions(bench, canvas, services.canvas.commands(), picker, fileCommands::paste),
                new AddActions(bench, canvas, picker, this::add),
                new ArrangeActions(bench, canvas, services.canvas.commands(), status::setText),
                new StageActions(bench, services.canvas, services),
                new ViewActions(bench, services.canvas, picker, this::switchTheme),
                new PanelActions(columns::toggleLeft, columns::toggleRight, this::toggleGameWindow),
                new PlayActions(bench.playback(), this::toggleFullScreen),
                new DebugActions(bench, panels),
                recording,
                manual::show,
                controls,
                picker);
        actions.debug().addTools(panels, recording, controls);
        switcher.addTools(services.canvas, actions.stage(), controls);
        services.canvas.setContextMenu(actions::stageMenu);
        canvas.setContextMenu(
                () -> actions.contextMenu(bench.session().current().selection()));

        status.getRightItems()
                .add(Widgets.row(
                        LayoutProgress.of(bench.layoutRunner(), status::setText),
                        actions.view().zoomControls(bench, services.canvas, controls)));
        status.getLeftItems().add(Widgets.row(actions.panels().leftButton(controls)));
        status.getRightItems().add(Widgets.row(actions.panels().rightButton(controls)));
        MainToolBar top = new MainToolBar(actions, controls);
        BorderPane frame = new BorderPane(
                new StackPane(columns, welcome, new MessageBar(bench.messages())), top, null, status, null);
        frame.setMinSize(0, 0);

        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(
                new StackPane(frame, picker),
                Math.min(screen.getWidth(), Math.max(MIN_WIDTH, settings.number("width", 1680))),
                Math.min(screen.getHeight() - TITLE_BAR_HEIGHT, Math.max(MIN_HEIGHT, settings.number("height", 1000))));
        Theme.addSharedStyle(scene);
        ShortcutTypingFilter.install(scene);
        DropHandler.install(scene, fileCommands, reviewing::takeRuns);
        bench.playback().watch(controls::update);
        bench.focus().watch(controls::update);
        welcome.visibleProperty().addListener((property, was, shown) -> controls.update());
        controls.update();
        return scene;
    }

    /** Adds something that is not drawn on the canvas, and asks for its name in the inspector. */
    private void add(UnaryOperator<EditorState> edit) {
        canvas.finishTyping();
        bench.session().edit(edit);
        columns.unfoldRight();
        inspector.askForName();
    }

    private void refreshPlay() {
        canvas.refreshPlay();
        panels.refreshPlay();
    }

    private void resizeRightColumn() {
        columns.emphasise(
                bench.playback().run().isPresent()
                        ? WindowColumns.RightColumnEmphasis.GAME
                        : bench.focus().isShown()
                                ? WindowColumns.RightColumnEmphasis.INSPECTOR
                                : WindowColumns.RightColumnEmphasis.BOTH);
    }

    private void toggleFullScreen() {
        Stage game = detached.gameWindow();
        if (game.equals(stage)) {
            fullScreenGame.toggle();
        } else {
            game.setFullScreen(!game.isFullScreen());
        }
        if (game.equals(stage) ? fullScreenGame.isShown() : game.isFullScreen()) {
            bench.playback().play();
        }
    }

    private void toggleGameWindow() {
        if (fullScreenGame.isShown()) {
            fullScreenGame.toggle();
        }
        detached.toggle();
    }

    private void toggleWelcome() {
        if (welcome.isVisible()) {
            welcome.setVisible(false);
        } else {
            bench.playback().pause();
            welcome.open(theme.palette());
        }
    }

    private void refresh() {
        stage.setTitle(
                (bench.session().isModified() ? "• " : "") + bench.session().title() + " – Playchart");
        status.setText(
                welcome.isVisible()
                        ? ""
                        : !bench.focus().isShown()
                                ? HINT
                                : services.brush().isInHand() ? services.brush().mode().hint : STAGE_HINT);
        resizeRightColumn();
        if (openCount != bench.session().openCount()) {
            openCount = bench.session().openCount();
            welcome.setVisible(false);
            panels.showImport(List.of());
            canvas.requestFocus();
        }
    }

    private void applyTheme() {
        theme.apply(stage.getScene());
        detached.apply(theme);
        canvas.usePalette(theme.palette());
        panels.usePalette(theme.palette());
        services.canvas.usePalette(theme.palette());
    }

    private void switchTheme() {
        theme = theme.other();
        applyTheme();
        remember("theme", theme);
        if (welcome.isVisible()) {
            welcome.open(theme.palette());
        }
    }

    private void remember(String key, Object value) {
        settings.put(key, value);
        settings.save();
    }

    private void close() {
        columns.remember(settings);
        detached.close();
        if (!stage.isMaximized() && !stage.isFullScreen()) {
            settings.put("width", stage.getScene().getWidth());
            settings.put("height", stage.getScene().getHeight());
        }
        remember("maximized", stage.isMaximized());
        preview.close();
        services.close();
        recovery.close();
        threads.close();
    }
}
