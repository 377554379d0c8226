package org.playchart.ui.preview;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.playchart.editor.playback.PlaySession;
import org.playchart.editor.playback.Playback;
import org.playchart.engine.choice.Choice;
import org.playchart.geometry.Point;
import org.playchart.play.Run;
import org.playchart.play.screen.AutomaticScreen;
import org.playchart.play.screen.ContentBuilder;
import org.playchart.play.screen.GameCanvas;
import org.playchart.play.screen.ScreenContent;

/** The automatic screen in the preview: sends what the player picks, and asks for the values that a choice needs. */
final class MenuScreen {
    private final Playback playback;
    private final Region game;
    private final ContentBuilder contents;
    private final ValuesForm form;
    private final Set<String> held = new HashSet<>();
    private @Nullable AutomaticScreen screen;

    MenuScreen(Playback playback, StackPane game) {
        this.playback = playback;
        this.game = game;
        contents = new ContentBuilder(playback.language()::translator);
        form = new ValuesForm(game::requestFocus);
        game.getChildren().add(form);
    }

    /** The canvas must be the same each time. */
    void paint(GameCanvas canvas, Run run) {
        screen = screen == null ? new AutomaticScreen(canvas) : screen;
        show(screen, run);
        screen.paint(playback.session().map(PlaySession::messages).orElse(List.of()));
    }

    /** Closes the form if what it asks for is no longer on offer. */
    void update() {
        form.choice()
                .filter(asked -> playback.run()
                        .filter(run -> contents.choices(run.chart()).contains(asked))
                        .isEmpty())
                .ifPresent(gone -> form.close());
    }

    /** Returns whether the key is used up, and must not reach the stage. */
    boolean press(String key) {
        if (held.contains(key)) {
            return true;
        }
        Optional<Choice> picked = playable().filter(unused -> !isStageKey(key)).flatMap(menu -> menu.press(key));
        picked.ifPresent(this::take);
        // A key that is held down must not run through a conversation.
        if (picked.isPresent() && form.choice().isEmpty()) {
            held.add(key);
        }
        return picked.isPresent();
    }

    void release(String key) {
        held.remove(key);
    }

    void releaseAll() {
        held.clear();
    }

    /** Returns whether the pointer is over something to pick. */
    boolean point(Point at) {
        return playable().filter(menu -> menu.point(at)).isPresent();
    }

    /** Returns whether the click was on the menu. */
    boolean click(Point at) {
        Optional<AutomaticScreen> hit = playable().filter(menu -> menu.point(at));
        hit.flatMap(menu -> menu.click(at)).ifPresent(this::take);
        return hit.isPresent();
    }

    /** The menu, brought up to date: the run may have moved on since it was painted. */
    private Optional<AutomaticScreen> playable() {
        return playback.run()
                .filter(run -> run.frame(playback.language().translator()).isEmpty()
                        && playback.followed().isEmpty()
                        && form.choice().isEmpty())
                .flatMap(run -> Optional.ofNullable(screen).map(menu -> show(menu, run)));
    }

    private AutomaticScreen show(AutomaticScreen menu, Run run) {
        ScreenContent content = contents.of(run.chart());
        game.setAccessibleHelp(content.spoken());
        menu.show(
                playback.run().isPresent() ? content : content.withoutChoices(),
                playback.session().map(session -> session.timers(run.chart())).orElse(List.of()),
                game.getWidth(),
                game.getHeight());
        return menu;
    }

    /** The designer's own keys come before the menu's. */
    private boolean isStageKey(String key) {
        Run run = playback.run().orElseThrow();
        return run.controls()
                .filter(stage -> run.chart().compiled().events().stream()
                        .anyMatch(event -> stage.keysFor(event).contains(key)
                                && run.chart().can(event)))
                .isPresent();
    }

    private void take(Choice choice) {
        if (choice.asksForValues()) {
            form.open(choice, arguments -> playback.send(0, choice.event(), arguments));
        } else {
            playback.send(0, choice.event(), choice.arguments());
        }
    }
}
