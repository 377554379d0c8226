package org.playchart.exporter.page;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.playchart.engine.EngineListener;
import org.playchart.engine.choice.Choice;
import org.playchart.geometry.Point;
import org.playchart.json.JsonText;
import org.playchart.play.Instruction;
import org.playchart.play.Run;
import org.playchart.play.RunSetup;
import org.playchart.play.ScriptWriter;
import org.playchart.play.screen.ContentBuilder;
import org.playchart.project.CompiledProject;
import org.playchart.project.Project;
import org.playchart.stage.Stage;

/** Scripts of seeded random play. */
final class RandomInput {
    private RandomInput() {}

    /** The game's own keys and the pointer, or with no stage the choices of its automatic screen. */
    static String script(Project project, int seed, int seconds) {
        Random random = new Random(seed);
        CompiledProject compiled = project.compile();
        ScriptWriter writer = new ScriptWriter(compiled.charts(), RunSetup.DEFAULT.withSeed(seed));
        List<String> keys = keys(compiled);
        Run alone = Run.start(project.only(project.mainChart()), seed, EngineListener.NONE);
        for (long time = 0; time < seconds * 1000L; ) {
            long wait = random.nextInt(1, 400);
            time += wait;
            if (project.stage().isEmpty()) {
                List<Choice> choices = new ContentBuilder().choices(alone.chart());
                if (!choices.isEmpty()) {
                    Choice choice = choices.get(random.nextInt(choices.size()));
                    writer.write(new Instruction.Send(choice.event(), choice.arguments()));
                    alone.send(alone.chart(), choice.event(), choice.arguments());
                }
                alone.pass(wait);
            } else if (keys.isEmpty() || random.nextInt(15) == 0) {
                Stage stage = project.stage().orElseThrow();
                writer.write(new Instruction.Click(new Point(
                        random.nextInt((int) (stage.width() * 10)) / 10.0, random.nextInt((int) stage.height()))));
            } else {
                String key = keys.get(random.nextInt(keys.size()));
                writer.write(random.nextBoolean() ? new Instruction.Hold(key) : new Instruction.Release(key));
            }
            writer.write(new Instruction.Wait(wait));
        }
        return String.join("\n", writer.lines());
    }

    /** Those that pause or leave are rarer, so that most of the time is play. */
    private static List<String> keys(CompiledProject project) {
        return project.stage().map(GameKeys::of).orElse(List.of()).stream()
                .map(key ->
                        Browser.JSON.readTree(JsonText.compact(key)).get("name").asString())
                .flatMap(key -> Collections.nCopies(key.matches("P|Escape") ? 1 : 6, key).stream())
                .toList();
    }
}
