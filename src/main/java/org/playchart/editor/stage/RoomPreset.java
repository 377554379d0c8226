package org.playchart.editor.stage;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.chart.State;
import org.playchart.chart.Variable;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.Playthrough;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.VariableEdits;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.rooms.Door;
import org.playchart.editor.rooms.RoomPlan;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.language.Type;
import org.playchart.project.generated.MemoryHomes;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Scene;
import org.playchart.stage.Stage;

/** The things that stand in a room. Their kinds come from one bundled project, and are shared by all rooms. */
enum RoomPreset {
    DOOR("Door", ""),
    EXIT("Exit", ""),
    KEY("Key", "stays gone"),
    TREASURE("Treasure", "stays gone"),
    CHECKPOINT("Checkpoint", ""),
    SPIKES("Spikes", "");

    private static final Pattern LIVES = Pattern.compile("(hearts|lives)\\d*");
    /** As the preset gives it. One that the designer has changed is theirs to delete. */
    private static final Pattern SPIKES_RULE =
            Pattern.compile("touch\\(Player\\) / respawn other; sound hit; \\S+ -= 1");

    private static final String FALL = "when(offScreen(down))";
    private static final List<String> KEY_COLOURS = List.of("#facc15", "#f87171", "#60a5fa", "#4ade80", "#e879f9");

    private final String kind;
    private final String ending;

    RoomPreset(String kind, String ending) {
        this.kind = kind;
        this.ending = ending;
    }

    /** Appends one line to the room's placements. {@code state} is empty for the base scene. */
    EditorState apply(EditorState before, String state) {
        if (state.isEmpty() && (this == DOOR || this == EXIT)) {
            throw new EditRefusal("Select the room in which it stands");
        }
        boolean fromTheSide = this == EXIT || this == CHECKPOINT || this == SPIKES;
        EditorState peopled = new CharacterPresets(state)
                .withPlayer(before, fromTheSide ? Preset.PLATFORMER_HERO : Preset.TOP_DOWN_HERO);
        EditorState editor = this == CHECKPOINT || this == SPIKES ? withLives(peopled, state) : peopled;
        Stage stage = StageEdits.stage(editor.project());
        // Each key opens doors of its own, unless the last one has been taken off the stage.
        String name = FreshNames.names(kind, "")
                .filter(each -> stage.kind(each)
                        .map(known -> this == KEY ? !stage.creates(known) : known.body() != null)
                        .orElseGet(() -> FreshNames.kindName(each, editor).equals(each)))
                .findFirst()
                .orElseThrow();
        EditorState ready =
                withSpikesHurtingOnce(stage.kind(name).isPresent() ? editor : withKind(editor, name, state));
        return StageEdits.append(
                ready,
                new SceneId(
                        StageEdits.runner(ready).orElse(StageEdits.game(ready)).name(), state),
                Scene.EMPTY.withPlace(List.of(PlacementText.of(name, position(ready, state))
                        .withEnding(ending)
                        .text())));
    }

    /** With hearts, unless the game counts lives already. A fall, and a tile such as spikes, then cost one and send him back. */
    private static EditorState withLives(EditorState before, String state) {
        EditorState editor = lives(before).isPresent() ? before : Preset.HEARTS.apply(before, state);
        ActorKind player = PresetKit.player(editor).orElseThrow();
        String effects = " / respawn; sound hit"
                + lives(editor)
                        .map(name -> "; " + StageEdits.game(editor).name() + "." + name + " -= 1")
                        .orElse("");
        Stream<String> hazards = StageEdits.stage(editor.project()).tiles().stream()
                .flatMap(tile -> tile.words()
                        .filter(CharacterPresets.HAZARD.asPredicate())
                        .limit(1))
                .distinct()
                .map(word -> "touch(" + word + ")");
        List<String> rules = Stream.concat(Stream.of(FALL), hazards)
                .filter(trigger -> player.hasGravity()
                        && player.base().rules().stream().noneMatch(rule -> rule.startsWith(trigger)))
                .map(trigger -> trigger + effects)
                .toList();
        return StageEdits.append(editor, new SceneId(player.name(), ""), Scene.EMPTY.withRules(rules));
    }

    /** The hero's rule for tiles named Spikes also fires on the actors of that name, which then need no rule of their own. */
    private static EditorState withSpikesHurtingOnce(EditorState editor) {
        boolean covered = PresetKit.player(editor).stream()
                .flatMap(player -> player.base().rules().stream())
                .anyMatch(rule -> rule.startsWith("touch(" + SPIKES.kind + ") / respawn"));
        return covered && StageEdits.stage(editor.project()).kind(SPIKES.kind).isPresent()
                ? StageEdits.changeScene(
                        editor,
                        new SceneId(SPIKES.kind, ""),
                        scene -> scene.withRules(Lists.without(scene.rules(), SPIKES_RULE.asMatchPredicate())))
                : editor;
    }

    private static Optional<String> lives(EditorState editor) {
        return editor.outline().states().stream()
                .flatMap(owner -> owner.variables().stream())
                .filter(variable -> variable.type().equals(Type.INT.name())
                        && LIVES.matcher(variable.name()).matches())
                .map(Variable::name)
                .findFirst();
    }

    private EditorState withKind(EditorState editor, String name, String state) {
        EditorState kit = PresetKit.load("room").source();
        EditorState ready = editor;
        Variable variable = switch (this) {
            case KEY -> Variable.named("has" + name, "bool", "false");
            case TREASURE -> Variable.named("score", "int", "0");
            case DOOR, EXIT, CHECKPOINT, SPIKES -> null;
        };
        String own = lives(editor).orElse("");
        if (variable != null) {
            own = usableName(editor, variable, state);
            ready = declared(editor, new Variable(FreshNames.id("v"), own, variable.type(), variable.initial()), state);
        }
        String lock = FreshNames.names("Lock", "")
                .filter(each -> StageEdits.stage(editor.project())
                        .kind(each)
                        .map(known -> known.withId("Lock").withName("Lock").equals(StageEdits.kind(kit, "Lock")))
                        .orElseGet(() -> FreshNames.kindName(each, editor).equals(each)))
                .findFirst()
                .orElseThrow();
        if ((this == DOOR || this == EXIT)
                && StageEdits.stage(editor.project()).kind(lock).isEmpty()) {
            ready = StageEdits.addKind(ready, StageEdits.kind(kit, "Lock").withName(lock));
        }
        String changed = StageEdits.game(editor).name() + "." + own;
        long keys = StageEdits.kinds(editor).stream()
                .filter(other -> other.name().startsWith(KEY.kind))
                .count();
        String colour = KEY_COLOURS.get((int) (this == KEY ? keys % KEY_COLOURS.size() : 0));
        return StageEdits.addKind(
                ready,
                KindEdits.changeScenes(
                        StageEdits.kind(kit, kind).withName(name),
                        scene -> scene.withRules(scene.rules().stream()
                                        .map(rule ->
                                                rule.replaceFirst("Game\\.\\w+", Matcher.quoteReplacement(changed)))
                                        .toList())
                                .withPlace(scene.place().stream()
                                        .map(line -> line.replace("Lock", lock))
                                        .toList())
                                .withShow(scene.show().stream()
                                        .map(look -> look.text("colour").equals(KEY_COLOURS.get(0))
                                                ? look.with("colour", colour)
                                                : look)
                                        .toList())));
    }

    /** The wanted name if it is free, or is that of a variable of the same type that the room can see. */
    private static String usableName(EditorState editor, Variable wanted, String state) {
        List<State> owners = editor.outline().states().stream()
                .filter(owner ->
                        owner.variables().stream().anyMatch(own -> own.name().equals(wanted.name())))
                .toList();
        return owners.size() == 1
                        && (state.isEmpty()
                                || editor.outline()
                                        .isWithin(state, owners.get(0).id()))
                        && owners.get(0).variables().stream()
                                .anyMatch(own -> own.name().equals(wanted.name())
                                        && own.type().equals(wanted.type()))
                ? wanted.name()
                : FreshNames.valueName(wanted.name(), editor.outline());
    }

    private static EditorState declared(EditorState editor, Variable variable, String state) {
        if (!FreshNames.valueName(variable.name(), editor.outline()).equals(variable.name())) {
            return editor;
        }
        MemoryHomes homes = new MemoryHomes(editor.project(), editor.outline());
        String owner = homes.ownerFor(state.isEmpty() ? editor.chart().id() : state);
        EditorState added = VariableEdits.add(editor, owner, variable);
        return homes.resetIn(owner)
                .map(start -> new Playthrough(start, false))
                .filter(game -> game.isOnlyEnteredAfresh(editor.outline()))
                .map(game -> game.resettingSelected(added))
                .orElse(added);
    }

    /** A door goes in the middle of a wall, and anything else on a free spot near the middle of the room. */
    private Point position(EditorState editor, String state) {
        RoomPlan plan = new RoomPlan(editor, state.isEmpty() ? editor.chart().id() : state);
        Box inside = plan.area.grown(-plan.step() / 2);
        Point middle = inside.centre();
        List<Point> taken = StageEdits.game(editor).scene(state).place().stream()
                .flatMap(line -> Door.positionOf(line).stream())
                .toList();
        Stream<Point> walls = this != DOOR
                ? Stream.empty()
                : Stream.of(
                        new Point(inside.right(), middle.y()), new Point(middle.x(), inside.y()),
                        new Point(inside.x(), middle.y()), new Point(middle.x(), inside.bottom()));
        Point first = this == EXIT ? new Point(inside.right() - plan.step(), middle.y()) : middle;
        Stream<Point> floor = IntStream.range(0, 49)
                .mapToObj(index -> new Point(index % 7 - 3, Math.floorDiv(index, 7) - 3).times(plan.step()))
                .sorted(Comparator.comparingDouble(step -> step.distanceTo(Point.ORIGIN) + Math.abs(step.y())))
                .map(first::plus)
                .filter(plan::isFree);
        return Stream.concat(walls, floor)
                .map(plan::snapped)
                .filter(spot -> taken.stream().allMatch(other -> other.distanceTo(spot) >= plan.step()))
                .findFirst()
                .orElse(first.rounded());
    }
}
