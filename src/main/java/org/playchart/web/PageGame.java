package org.playchart.web;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.playchart.geometry.Point;
import org.playchart.json.JsonField;
import org.playchart.json.JsonObject;
import org.playchart.json.JsonText;
import org.playchart.language.LabelException;
import org.playchart.language.text.Translator;
import org.playchart.play.FixedStepClock;
import org.playchart.play.PlayerInput;
import org.playchart.play.Run;
import org.playchart.play.RunSetup;
import org.playchart.play.ScriptWriter;
import org.playchart.play.save.SaveFormat;
import org.playchart.play.screen.FramePainter;
import org.playchart.play.screen.ShownTexts;
import org.playchart.project.CompiledProject;
import org.teavm.jso.JSExport;

/** The game that is being played, as the page's scripts call it. */
public final class PageGame {
    private final RecordedRun recorded;
    private final Run run;
    private final ScreenModel screen;
    private final FramePainter painter;
    private final Supplier<Translator> language;
    private final PlayerInput input = new PlayerInput();
    private final FixedStepClock clock = new FixedStepClock();

    PageGame(CompiledProject project, RunSetup setup, Supplier<Translator> language, FramePainter painter) {
        this.language = language;
        this.painter = painter;
        recorded = new RecordedRun(project, setup);
        run = recorded.run;
        screen = new ScreenModel(recorded, language);
    }

    /** Runs the ticks that are due after so many seconds of real time, and returns whether there were any. */
    @JSExport
    public boolean elapse(double seconds) {
        int due = clock.ticksIn(seconds);
        for (int tick = 0; tick < due && run.halt().isEmpty(); tick++) {
            recorded.tick(input);
        }
        return due > 0;
    }

    @JSExport
    public void hold(String key) {
        input.hold(key);
    }

    @JSExport
    public void release(String key) {
        input.release(key);
    }

    /** In the field's coordinates. */
    @JSExport
    public void point(double x, double y) {
        input.point(new Point(x, y));
    }

    @JSExport
    public void click(double x, double y) {
        input.click(new Point(x, y));
    }

    /** Whether the key sends an event now, and so is not for the automatic screen's menu. */
    @JSExport
    public boolean sendsEvent(String key) {
        return run.controls()
                .filter(stage -> run.chart().compiled().events().stream()
                        .anyMatch(event -> stage.keysFor(event).contains(key)
                                && run.chart().can(event)))
                .isPresent();
    }

    /** Whether the stage has anything to show. Otherwise the automatic screen stands in. */
    @JSExport
    public boolean isDrawn() {
        return !run.frame(language.get()).isEmpty();
    }

    @JSExport
    public void paint() {
        painter.paint(run.frame(language.get()));
    }

    /** The words on the stage, for a screen reader. */
    @JSExport
    public String stageText() {
        return String.join("\n", ShownTexts.of(run, language.get()).getOrDefault("stage", List.of()));
    }

    @JSExport
    public String screen() {
        return screen.json();
    }

    /** Picks a choice of the last {@link #screen}, with a JSON list of the values typed for it. Returns what is wrong with those. */
    @JSExport
    public String choose(int index, String typed) {
        return attempt(() -> screen.choose(index, BrowserJson.parse(typed).list(JsonField::text)));
    }

    /** Returns what is wrong with the value. */
    @JSExport
    public String set(String name, String typed) {
        return attempt(() -> screen.set(name, typed));
    }

    @JSExport
    public String litStates() {
        return LitStates.json(run);
    }

    /** As JSON: the sounds that have come due since the last call, and the music. */
    @JSExport
    public String takeSound() {
        return JsonText.compact(new JsonObject()
                .put("sounds", run.takeSounds())
                .put(
                        "music",
                        run.music().stream()
                                .map(track -> new JsonObject()
                                        .put("file", track.file())
                                        .put("volume", track.volume()))
                                .toList()));
    }

    /** Why the game has stopped for good, or empty. */
    @JSExport
    public String halt() {
        return run.halt().orElse("");
    }

    /** The game must not have halted. */
    @JSExport
    public String save() {
        return SaveFormat.text(run.save());
    }

    /** What the script of this run has gained since the last call. */
    @JSExport
    public String takeScript() {
        return recorded.takeLines().stream().map(line -> line + "\n").collect(Collectors.joining());
    }

    /** The line of a script that expects the states that are active now. */
    @JSExport
    public String expectation() {
        return ScriptWriter.expectations(run.chart()).get(0);
    }

    private String attempt(Runnable change) {
        try {
            if (run.halt().isEmpty()) {
                change.run();
            }
            return "";
        } catch (LabelException mistake) {
            return mistake.getMessage();
        }
    }
}
