package org.playchart.web;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.playchart.json.JsonField;
import org.playchart.language.text.Translator;
import org.playchart.play.Run;
import org.playchart.play.RunSetup;
import org.playchart.play.Runs;
import org.playchart.play.Script;
import org.playchart.play.ScriptPlayer;
import org.playchart.play.StepReport;
import org.playchart.play.save.SaveFormat;
import org.playchart.play.screen.FramePainter;
import org.playchart.project.CompiledProject;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFormat;
import org.teavm.jso.JSExport;

/** The player's entry point: the project of a page. What goes wrong reaches the page as an error with its message. */
public final class WebPlayer {
    private static final String SCRIPT = "script";
    private static final String PROGRESS = "Your progress";

    private final CompiledProject project;
    private final FramePainter painter;
    private Translator translator = Translator.NONE;

    private WebPlayer(Project project, FramePainter painter) {
        this.painter = painter;
        this.project = project.compile();
    }

    /** The project is the JSON of its file, and has no errors. */
    @JSExport
    public static WebPlayer open(String project, BrowserCanvas.Context canvas) {
        return new WebPlayer(
                ProjectFormat.read(BrowserJson.parse(project)), new FramePainter(new BrowserCanvas(canvas)));
    }

    @JSExport
    public static SoundSamples samples() {
        return new SoundSamples();
    }

    /** The table is a JSON object with each text under its id. */
    @JSExport
    public void translate(String table) {
        translator = BrowserJson.parse(table).map(JsonField::text)::get;
    }

    @JSExport
    public PageGame start(double seed) {
        return new PageGame(project, RunSetup.DEFAULT.withSeed(seed), () -> translator, painter);
    }

    /** The game may have been saved by an earlier version of the project. */
    @JSExport
    public PageGame resume(String save) throws FileProblem {
        RunSetup setup = RunSetup.DEFAULT.from(
                new RunSetup.Saved(SaveFormat.parse(save.getBytes(StandardCharsets.UTF_8), PROGRESS), PROGRESS));
        Runs.requireLoadable(project, setup.fittedTo(project));
        return new PageGame(project, setup, () -> translator, painter);
    }

    /** The lines that {@code run --json} prints, up to the first expectation that fails. */
    @JSExport
    public String run(String script) throws FileProblem {
        List<String> lines = new ArrayList<>();
        play(script, step -> lines.add(step.json()));
        return String.join("\n", lines);
    }

    /** What {@code run --save} writes, or empty if the run has halted. */
    @JSExport
    public String saveAfter(String script) throws FileProblem {
        Run run = play(script, step -> {});
        return run.halt().isPresent() ? "" : SaveFormat.text(run.save());
    }

    private Run play(String script, Consumer<StepReport> reports) throws FileProblem {
        Project played = Script.projectFor(script, project.source());
        ScriptPlayer player = new ScriptPlayer(played, Script.parse(script, SCRIPT, played), reports);
        player.play();
        return player.run();
    }
}
