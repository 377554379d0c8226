package org.playchart.play.save;

import java.util.Optional;
import org.playchart.engine.ChartInstance;
import org.playchart.engine.Snapshot;
import org.playchart.json.JsonField;
import org.playchart.json.JsonObject;
import org.playchart.json.JsonText;
import org.playchart.language.Numbers;
import org.playchart.language.evaluation.SeededRandom;
import org.playchart.project.FileProblem;
import org.playchart.stage.Ticks;
import org.playchart.stage.world.World;
import org.playchart.stage.world.WorldState;
import tools.jackson.core.JacksonException;

/** A saved game as one line of JSON. The saves of exported code are read too. */
public final class SaveFormat {
    private static final int VERSION = 2;
    private static final String MARK = "playchartSave";

    private SaveFormat() {}

    public static String text(SavedGame game) {
        return JsonText.compact(new JsonObject()
                .put(MARK, VERSION)
                .put("chart", SnapshotFormat.write(game.chart()))
                .putOrNull("stage", game.stage().map(WorldFormat::write))
                .put("carried", game.carried()));
    }

    /** {@code name} is what messages call the file. */
    public static SavedGame parse(byte[] bytes, String name) throws FileProblem {
        try {
            JsonField file = JsonField.parse(bytes);
            boolean flat = !file.get(MARK).isPresent() && file.get("chart").is(String.class);
            JsonField mark = file.get(flat ? "playchart" : MARK);
            int version = mark.is(Number.class) && mark.number() % 1 == 0 ? (int) mark.number() : 0;
            if (version < 1) {
                throw new FileProblem(name, "This is not a game that Playchart has saved");
            }
            if (version > VERSION) {
                throw new FileProblem(name, "This game was saved by a newer Playchart. Update Playchart to load it");
            }
            SavedGame game = flat
                    ? new SavedGame(new FlatSaveReader(file, version).snapshot(), Optional.empty(), 0)
                    : read(file, version);
            if (!isPossible(game)) {
                throw new FileProblem(name, "This saved game is damaged: its values are impossible");
            }
            return game;
        } catch (JsonField.Invalid invalid) {
            throw new FileProblem(
                    name,
                    "This saved game is damaged at /"
                            + invalid.pointer().toString().replaceFirst("^/", "") + ": " + invalid.getMessage());
        } catch (JacksonException damage) {
            throw new FileProblem(name, "This is damaged, or is not a saved game");
        }
    }

    private static SavedGame read(JsonField file, int version) {
        SaveUpgrades.upgrade(file, version);
        return new SavedGame(
                SnapshotFormat.read(file.required("chart")),
                file.required("stage").optional().map(WorldFormat::read),
                SnapshotFormat.whole(file.get("carried")));
    }

    private static boolean isPossible(SavedGame game) {
        long time = game.chart().time();
        return isPossible(game.chart())
                && game.carried() >= 0
                && time + game.carried() < Ticks.after(time)
                && game.stage().stream()
                        .allMatch(world -> Ticks.millis(Ticks.in(time)) == time
                                && game.chart().halt().isEmpty()
                                && isPossible(world));
    }

    private static boolean isPossible(Snapshot chart) {
        long due = chart.time();
        for (Snapshot.Pending pending : chart.pending()) {
            if (pending.due() < due) {
                return false;
            }
            due = pending.due();
        }
        return chart.time() >= 0
                && chart.time() < Numbers.MAX_MILLIS / 2
                && chart.randomState() > 0
                && chart.randomState() < SeededRandom.MODULUS
                && chart.pending().size() <= ChartInstance.MAX_DELAYED
                && chart.clocks().values().stream().allMatch(clock -> clock >= 0)
                && chart.deadlines().values().stream().allMatch(deadline -> deadline >= Snapshot.SPENT);
    }

    private static boolean isPossible(WorldState world) {
        long last = -1;
        for (WorldState.ActorState actor : world.actors()) {
            if (actor.id() <= last
                    || actor.home().isEmpty() != (last < 0)
                    || (last < 0 && actor.id() != 0)
                    || actor.kind() < 0
                    || actor.kind() >= world.kinds().size()
                    || !actor.chart().stream().allMatch(chart -> chart.halt().isEmpty() && isPossible(chart))) {
                return false;
            }
            last = actor.id();
        }
        return last >= 0 && last < world.createdCount() && world.actors().size() <= World.MAX_ACTORS;
    }
}
