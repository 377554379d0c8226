package org.playchart.play;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Collectors;
import org.playchart.engine.Snapshot;
import org.playchart.language.Numbers;
import org.playchart.language.Value;
import org.playchart.project.Disk;
import org.playchart.project.FileProblem;
import org.playchart.stage.Ticks;
import org.playchart.stage.simulation.World;
import org.playchart.stage.simulation.WorldState;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.node.ObjectNode;

/** A saved game as one line of JSON, whose keys are the names in {@link SavedGame} and the records inside it. */
public final class SaveFile {
    public static final String EXTENSION = ".playsave";

    private static final int VERSION = 1;
    private static final String MARK = "playchartSave";
    private static final JsonMapper JSON = JsonMapper.builder()
            .addModule(new SimpleModule()
                    .addSerializer(Value.class, new SavedValues.Writer())
                    .addDeserializer(Value.class, new SavedValues.Reader()))
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .enable(MapperFeature.INFER_RECORD_GETTERS_FROM_COMPONENTS_ONLY)
            .enable(
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .changeDefaultNullHandling(nulls -> JsonSetter.Value.forContentNulls(Nulls.FAIL))
            .build();

    private SaveFile() {}

    public static String text(SavedGame game) {
        ObjectNode file = JSON.createObjectNode().put(MARK, VERSION);
        return file.setAll(JSON.<ObjectNode>valueToTree(game)).toString();
    }

    /** Refuses a run that has halted, which may have stopped in the middle of a tick. */
    public static void write(Run run, Path file) throws FileProblem {
        if (run.halt().isPresent()) {
            throw new FileProblem(file.toString(), "A run that has halted cannot be saved");
        }
        Disk.write(file, text(run.save()) + "\n");
    }

    public static Opening.Saved read(Path file) throws FileProblem {
        return new Opening.Saved(parse(Disk.read(file), file.toString()), file.toString());
    }

    public static SavedGame parse(byte[] bytes, String name) throws FileProblem {
        try {
            JsonNode file = JSON.readTree(bytes);
            if (!file.path(MARK).isInt()) {
                throw new FileProblem(name, "This is not a game that Playchart has saved");
            }
            if (file.path(MARK).intValue() > VERSION) {
                throw new FileProblem(name, "This game was saved by a newer Playchart. Update Playchart to load it");
            }
            SavedGame game = JSON.treeToValue(file, SavedGame.class);
            if (!hasPossibleNumbers(file) || !isPossible(game)) {
                throw new FileProblem(name, "This saved game is damaged: no run can have left it");
            }
            return game;
        } catch (JacksonException damage) {
            String place = damage.getPath().stream()
                    .map(step -> Objects.requireNonNullElse(step.getPropertyName(), String.valueOf(step.getIndex())))
                    .collect(Collectors.joining("/"));
            throw new FileProblem(
                    name,
                    place.isEmpty()
                            ? "This is damaged, or is not a saved game"
                            : "This saved game is damaged at " + place);
        }
    }

    private static boolean hasPossibleNumbers(JsonNode node) {
        if (node.isNumber()) {
            return Math.abs(node.numberValue().doubleValue())
                    <= (node.isIntegralNumber() ? 2.0 * Numbers.MAX_MILLIS : Double.MAX_VALUE);
        }
        return node.valueStream().allMatch(SaveFile::hasPossibleNumbers);
    }

    private static boolean isPossible(SavedGame game) {
        long time = game.chart().time();
        return isPossible(game.chart())
                && game.carried() >= 0
                && time + game.carried() < Ticks.after(time)
                && game.stage().stream().allMatch(world -> Ticks.millis(Ticks.in(time)) == time && isPossible(world));
    }

    private static boolean isPossible(Snapshot chart) {
        return chart.time() >= 0
                && chart.time() < Numbers.MAX_MILLIS / 2
                && chart.halt().isEmpty();
    }

    private static boolean isPossible(WorldState world) {
        long last = -1;
        for (WorldState.ActorState actor : world.actors()) {
            if (actor.id() <= last
                    || actor.home().isEmpty() != (last < 0)
                    || (last < 0 && actor.id() != 0)
                    || actor.kind() < 0
                    || actor.kind() >= world.kinds().size()
                    || !actor.chart().stream().allMatch(SaveFile::isPossible)) {
                return false;
            }
            last = actor.id();
        }
        return last >= 0 && last < world.born() && world.actors().size() <= World.MAX_ACTORS;
    }
}
