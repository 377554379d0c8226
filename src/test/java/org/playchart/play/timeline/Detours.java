package org.playchart.play.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.playchart.editor.model.Lists;
import org.playchart.engine.EngineListener;
import org.playchart.play.Instruction;
import org.playchart.play.Run;
import org.playchart.play.RunSetup;
import org.playchart.play.Runs;
import org.playchart.play.Script;
import org.playchart.play.save.SaveFormat;
import org.playchart.play.save.SavedGame;
import org.playchart.project.CompiledProject;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.stage.Stage;
import org.playchart.stage.Ticks;

/**
 * Random play that starts from points along a script, just before something happens there. Random keys alone would
 * seldom get as far as a door or a lift.
 */
public final class Detours {
    private static final int LENGTH = 60;
    /** The ticks between the points from which one may start. */
    private static final int STRIDE = 10;

    /** What the random play has met so far. */
    public final Set<StageFeature> reached = EnumSet.noneOf(StageFeature.class);

    final Set<RandomLiveEdit> edits = EnumSet.noneOf(RandomLiveEdit.class);

    private final Random random;
    private final int perFeature;

    private record Start(SavedGame save, List<List<Instruction>> inputs, String name) {}

    /** With {@code perFeature} 0, it takes only as many as it needs to meet each feature of the scripts. */
    public Detours(long seed, int perFeature) {
        random = new Random(seed);
        this.perFeature = perFeature;
    }

    /** The project must have a stage, and the scripts must play it. */
    public void check(Project project, List<Script> scripts) throws FileProblem {
        CompiledProject version = project.compile();
        Stage stage = project.stage().orElseThrow();
        Map<StageFeature, List<Start>> beginnings = new EnumMap<>(StageFeature.class);
        List<Start> everywhere = new ArrayList<>();
        for (Script script : scripts) {
            Run run = Runs.start(script.setup().appliedTo(version), script.setup(), () -> EngineListener.NONE);
            List<List<Instruction>> inputs = byTick(script, run.chart().time());
            Set<StageFeature> going = Set.of();
            Moment before = Moment.of(run);
            Run reloaded = load(version, before.save());
            for (int tick = 0; tick < inputs.size(); tick += STRIDE) {
                Start start = new Start(
                        before.save(), inputs.subList(tick, inputs.size()), script.name() + ", from tick " + tick);
                everywhere.add(start);
                for (List<Instruction> each : start.inputs.subList(0, Math.min(STRIDE, start.inputs.size()))) {
                    RandomPlayer.tick(run, each);
                    RandomPlayer.tick(reloaded, each);
                }
                Moment after = Moment.of(run);
                // A detour starts from a save, so it cannot show the loss of what was learned long before it.
                if (tick % (5 * STRIDE) == 0) {
                    Moment.of(reloaded).assertSameAs(after, start.name);
                    reloaded = load(version, after.save());
                }
                Set<StageFeature> met = StageFeature.between(stage, before, after);
                for (StageFeature feature : met) {
                    if (!going.contains(feature)) {
                        beginnings
                                .computeIfAbsent(feature, key -> new ArrayList<>())
                                .add(start);
                    }
                }
                going = met;
                before = after;
            }
        }
        for (Map.Entry<StageFeature, List<Start>> feature : beginnings.entrySet()) {
            // A random key may turn the hero away, so what no detour has met yet gets more of them.
            for (int count = 0; count < perFeature || (count < 10 && !reached.contains(feature.getKey())); count++) {
                play(version, any(feature.getValue()));
            }
        }
        for (int count = 0; count < perFeature && !everywhere.isEmpty(); count++) {
            play(version, any(everywhere));
        }
    }

    /** Every tick is also played by a run that has just been loaded, so whatever a save lacks shows once it matters. */
    private void play(CompiledProject version, Start start) throws FileProblem {
        Timeline timeline = new Timeline(
                version, RunSetup.DEFAULT.from(new RunSetup.Saved(start.save, start.name)), new Breakpoints());
        Map<TimelinePosition, Moment> played = new LinkedHashMap<>();
        int editTick = random.nextInt(LENGTH);
        Moment now = Moment.of(timeline.run());
        for (int tick = 0; tick < LENGTH; tick++) {
            String where = start.name + " + " + tick;
            if (tick == editTick) {
                List<RandomLiveEdit> all = List.of(RandomLiveEdit.values());
                RandomLiveEdit edit = any(edits.containsAll(all) ? all : Lists.without(all, edits::contains));
                if (edit.make(timeline, random)) {
                    edits.add(edit);
                    now = Moment.of(timeline.run());
                }
            }
            SavedGame save = tick % 5 == 0
                    ? SaveFormat.parse(SaveFormat.text(now.save()).getBytes(StandardCharsets.UTF_8), where)
                    : now.save();
            Run loaded = load(timeline.version(), save);
            Moment.of(loaded).assertSameAs(now, where + ", as loaded");

            List<Instruction> inputs = new ArrayList<>(tick < start.inputs.size() ? start.inputs.get(tick) : List.of());
            inputs.addAll(RandomPlayer.inputs(loaded, random));
            inputs.sort(Comparator.comparing(Instruction.PlayerAction.class::isInstance));
            RandomPlayer.tick(timeline, inputs);
            RandomPlayer.tick(loaded, inputs);
            Moment next = Moment.of(timeline.run());
            Moment.of(loaded).assertSameAs(next, where + ", a tick after loading");
            assertThat(loaded.takeSounds()).as(where).isEqualTo(timeline.run().takeSounds());
            reached.addAll(
                    StageFeature.between(timeline.version().source().stage().orElseThrow(), now, next));
            played.put(timeline.position(), next);
            now = next;
        }
        for (int count = 0; count < 3; count++) {
            TimelinePosition position = any(List.copyOf(played.keySet()));
            timeline.seek(position);
            Moment.of(timeline.run()).assertSameAs(played.get(position), start.name + ", seeking " + position);
        }
    }

    private static Run load(CompiledProject version, SavedGame save) {
        return Runs.resume(version, save, List.of(), () -> EngineListener.NONE, Assertions::fail);
    }

    /** What the script does before each of its ticks. */
    private static List<List<Instruction>> byTick(Script script, long startTime) throws FileProblem {
        InputRecording recording = new InputRecording(script.setup());
        recording.add(script, true, "");
        List<List<Instruction>> inputs = Stream.<List<Instruction>>generate(ArrayList::new)
                .limit(Ticks.in(recording.end().time()) - Ticks.in(startTime) + 1)
                .toList();
        for (InputRecording.Item item : recording.items()) {
            inputs.get((int) (Ticks.in(item.time()) - Ticks.in(startTime)))
                    .add(((InputRecording.Input) item).instruction());
        }
        return inputs;
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
