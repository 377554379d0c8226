package org.playchart.ui.preview;

import atlantafx.base.theme.Styles;
import java.util.Objects;
import java.util.Optional;
import javafx.animation.AnimationTimer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.playchart.editor.Workbench;
import org.playchart.editor.playback.PlaySession;
import org.playchart.editor.playback.Playback;
import org.playchart.engine.EngineListener;
import org.playchart.play.Run;
import org.playchart.project.Project;
import org.playchart.system.KeyNotation;
import org.playchart.ui.controls.Widgets;
import org.playchart.ui.game.AudioOutput;

/** The preview: runs the playback from the display's clock, and shows it. */
public final class PreviewPane extends VBox implements AutoCloseable {
    private static final double MIN_CONTROLS_HEIGHT = 40;

    private final Workbench bench;
    private final Playback playback;
    private final Runnable onFrame;
    private final GameScreen screen;
    private final StartOverlay overlay;
    private final Label status = Widgets.label("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    private final TextField seed = new TextField();
    private final ToggleButton allEvents = new ToggleButton("All events", new FontIcon(Feather.LIST));
    private final Button takeOver;
    private final HBox footer;
    private final RunBanner banner;
    private final HBox header;
    private final Label keyboard = Widgets.smallLabel("");
    private final ScrollPane controls = Widgets.scrolling(new Region());
    private final AudioOutput audio = new AudioOutput();
    private final AnimationTimer clock = new AnimationTimer() {
        @Override
        public void handle(long now) {
            frame(now);
        }
    };
    private @Nullable PlaySession session;
    private @Nullable Run firstFrame;
    private @Nullable ChartControls chartControls;
    private Playback.Status lastStatus = Playback.Status.STOPPED;
    private long lastFrame;
    private boolean ticking;
    private boolean alone;

    /** {@code onFrame} is called whenever time has passed in the game. */
    public PreviewPane(Workbench bench, Runnable onFrame, Runnable toggleFullScreen) {
        this.bench = bench;
        this.playback = bench.playback();
        this.onFrame = onFrame;
        screen = new GameScreen(bench, () -> Optional.ofNullable(firstFrame));
        overlay = new StartOverlay(bench);

        seed.setId("seed");
        seed.setPromptText("Seed");
        seed.setPrefColumnCount(7);
        seed.setMinWidth(USE_PREF_SIZE);
        seed.setAccessibleText("Seed");
        seed.setTooltip(Widgets.tooltip(
                "The same seed gives the same random numbers. Leave it empty for a new seed in each run"));
        seed.textProperty().addListener((property, was, typed) -> playback.useSeed(typed));
        seed.setOnAction(event -> playback.restart());
        banner = new RunBanner(bench);
        takeOver = Widgets.smallButton("Take over", playback::takeOver);
        takeOver.setFocusTraversable(false);
        takeOver.setTooltip(Widgets.tooltip("Play on from here yourself. A key or a choice does the same"));
        footer = Widgets.row(status, Widgets.spacer(), takeOver, allEvents);
        setVgrow(screen, Priority.ALWAYS);
        setVgrow(controls, Priority.NEVER);

        // Over the game, so that nothing moves when it appears.
        StackPane.setAlignment(banner, Pos.TOP_CENTER);
        screen.getChildren().addAll(overlay, banner);

        allEvents.setMinWidth(USE_PREF_SIZE);
        allEvents.setTooltip(Widgets.tooltip("A button for every event, also those that are no choice here"));
        allEvents.setOnAction(event -> {
            refresh();
            screen.requestFocus();
        });
        Button guides =
                Widgets.iconButton(Feather.EYE, "Show or hide bodies, walls and paths", screen::toggleDebugOverlay);
        LanguageButton languages = new LanguageButton(playback.language(), screen::requestFocus);
        playback.watch(languages::update);
        bench.session().onEdit(languages::update);
        header = Widgets.header(
                "Game",
                keyboard,
                seed,
                languages,
                guides,
                Widgets.iconButton(
                        Feather.MAXIMIZE_2, KeyNotation.hint("Game on the whole screen  (F11)"), toggleFullScreen));
        footer.getStyleClass().add("game-status");
        getChildren().addAll(header, screen, footer, controls);
        getStyleClass().add("preview");
        setMinHeight(0);
        bench.focus().watch(screen::repaint);
        screen.focusedProperty().addListener(focus -> refresh());
        heightProperty().addListener(height -> refresh());
        controls.addEventFilter(MouseEvent.MOUSE_CLICKED, click -> takeKeysFromControls());
        controls.addEventFilter(KeyEvent.KEY_PRESSED, this::passLetterToGame);
        // The stage editor hides this pane until play begins, and what is hidden cannot take the keys.
        visibleProperty().addListener((property, was, shown) -> {
            if (shown && playback.status() == Playback.Status.PLAYING) {
                screen.requestFocus();
            }
        });
        playback.watch(this::followPlayback);
        bench.checker().watch(this::followProject);
        bench.checker().watch(screen::reloadImages);
        followProject();
    }

    /** Adds a button that moves this pane to a window of its own, and back. */
    public void offerOwnWindow(Runnable toggle) {
        header.getChildren()
                .add(
                        header.getChildren().size() - 1,
                        Widgets.iconButton(Feather.EXTERNAL_LINK, "Game in its own window, or back", () -> {
                            toggle.run();
                            screen.requestFocus();
                        }));
    }

    /** Hides the header, and the controls too if the stage draws anything. */
    public void showGameAlone(boolean alone) {
        this.alone = alone;
        Widgets.show(header, !alone);
        screen.showAlone(alone);
        screen.requestFocus();
        refresh();
    }

    @Override
    public void close() {
        clock.stop();
        audio.close();
    }

    /** A tick box or a slider must not keep the keyboard focus, or keys would edit the chart. */
    private boolean takeKeysFromControls() {
        Node owner = getScene().getFocusOwner();
        if (!(owner instanceof TextInputControl || owner instanceof ComboBox<?>)) {
            screen.requestFocus();
        }
        return screen.equals(getScene().getFocusOwner());
    }

    private void passLetterToGame(KeyEvent key) {
        if ((key.getCode().isLetterKey() || key.getCode().isDigitKey())
                && !key.isShortcutDown()
                && takeKeysFromControls()) {
            key.consume();
            screen.fireEvent(key.copyFor(screen, screen));
        }
    }

    /** While stopped, the screen shows the game's first frame. */
    private void followProject() {
        Project project = playback.playable();
        boolean sound = bench.checker().isCurrent()
                && bench.checker().obstacles().isEmpty()
                && !project.mainChart().root().children().isEmpty();
        bench.executors()
                .run(
                        () -> Optional.of(project)
                                .filter(unused -> sound)
                                .map(playable -> Run.start(playable, 0, EngineListener.NONE)),
                        first -> {
                            firstFrame = first.orElse(null);
                            screen.repaint();
                        });
        followPlayback();
    }

    private void followPlayback() {
        PlaySession current = playback.session().orElse(null);
        if (playback.needsTime() && !ticking) {
            lastFrame = 0;
            clock.start();
        } else if (!playback.needsTime()) {
            clock.stop();
        }
        ticking = playback.needsTime();
        if (playback.status() == Playback.Status.PLAYING
                && (!Objects.equals(current, session) || lastStatus != Playback.Status.PLAYING)) {
            screen.requestFocus();
        }
        if (!Objects.equals(current, session)) {
            audio.stopAll();
        }
        session = current;
        lastStatus = playback.status();
        overlay.update();
        refresh();
    }

    private void frame(long now) {
        playback.elapse(lastFrame == 0 ? 0 : (now - lastFrame) / 1e9);
        lastFrame = now;
        refresh();
        onFrame.run();
    }

    private void refresh() {
        Run run = playback.run().orElse(null);
        if (run == null || chartControls == null || !chartControls.isCurrent(run.chart())) {
            chartControls = run == null ? null : new ChartControls(run, playback, screen::requestFocus, this::refresh);
            controls.setContent(chartControls);
        }
        controls.setDisable(playback.followed().isPresent());
        banner.update();
        screen.repaint();
        boolean art =
                run != null && !run.frame(playback.language().translator()).isEmpty();
        boolean hides = run != null && chartControls != null && chartControls.hidesEvents(run);
        boolean all = hides && allEvents.isSelected() && !alone;
        if (run != null && chartControls != null) {
            chartControls.update(run, all);
        }
        Widgets.show(controls, chartControls != null && !chartControls.isEmpty() && !(alone && art));
        Widgets.show(footer, run != null && !alone);
        allEvents.setVisible(hides);
        Widgets.show(takeOver, playback.isReplaying());
        keyboard.setText(run == null ? "" : keyboardStatus());
        audio.setMusic(playback.music(), bench.session().media());
        if (run == null || chartControls == null) {
            return;
        }
        run.takeSounds().forEach(sound -> audio.play(sound, bench.session().media()));

        // The game comes first, at the pane's whole width; the controls get what is left.
        double room = art && !all
                ? Math.max(
                        MIN_CONTROLS_HEIGHT,
                        getHeight()
                                - header.getHeight()
                                - footer.getHeight()
                                - getWidth()
                                        * run.frame(playback.language().translator())
                                                .height()
                                        / run.frame(playback.language().translator())
                                                .width())
                : getHeight() * 0.3;
        controls.setMaxHeight(room);
        // Where the buttons come and go, their room is fixed, so that the game holds still.
        controls.setMinHeight(art && hides && !all ? room : Math.min(room, chartControls.prefHeight(getWidth())));
        status.setText((playback.isReplaying() ? "Replaying · " : "")
                + summary(playback.session().orElseThrow()));
    }

    private String keyboardStatus() {
        if (playback.status() == Playback.Status.PAUSED) {
            return playback.timeline().orElseThrow().isAtEnd() ? "Paused" : "Rewound";
        }
        return playback.followed()
                .map(file -> "Following " + file.getFileName())
                .orElse(screen.isFocused() ? "Keyboard active" : "Click it to use the keyboard");
    }

    private static String summary(PlaySession session) {
        return "Tick " + session.ticks() + (session.seed().isEmpty() ? "" : " · Seed " + session.seed())
                + session.timeline()
                        .run()
                        .inspector()
                        .map(stage -> " · " + stage.actorCount() + (stage.actorCount() == 1 ? " actor" : " actors"))
                        .orElse("")
                + session.watchedActor()
                        .map(actor -> " · Watching " + actor.name())
                        .orElse("");
    }
}
