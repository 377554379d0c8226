package org.playchart.editor.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.assertj.core.api.Assertions;
import org.playchart.chart.Generated;
import org.playchart.chart.Transition;
import org.playchart.check.ProjectChecker;
import org.playchart.compiler.CompiledState;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.EditorSession;
import org.playchart.editor.assist.EditableText;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.stage.Preset;
import org.playchart.engine.EngineListener;
import org.playchart.geometry.Point;
import org.playchart.play.Run;
import org.playchart.play.Runs;
import org.playchart.play.save.SaveFormat;
import org.playchart.play.save.SavedGame;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;
import org.playchart.project.media.MediaFiles;
import org.playchart.stage.ActorKind;
import org.playchart.stage.ActorPart;
import org.playchart.stage.BodyType;
import org.playchart.stage.Scene;
import org.playchart.stage.tiles.Cell;
import org.playchart.stage.tiles.TileLayer;
import org.playchart.stage.world.WorldState;

/** Three rooms with no doors yet, a hero who walks 2 pixels a tick, and the means to build on them and to play them. */
final class Dungeon {
    private static final String PROJECT = """
        {'playchart': 2,
         'charts': [
          {'name': 'Main', 'events': [{'name': 'START'}, {'name': 'PAUSE'}, {'name': 'QUIT'}, {'name': 'LOSE'}],
           'states': [
            {'name': 'Title', 'transitions': [{'label': 'START', 'to': ['Dungeon']}]},
            {'name': 'Dungeon', 'transitions': [{'label': 'PAUSE', 'to': ['Paused']}, {'label': 'LOSE', 'to': ['Over']}], 'states': [
              {'name': 'Hall'}, {'name': 'Cellar'}, {'name': 'Vault'},
              {'name': 'Paused', 'overlay': true, 'transitions': [{'label': 'PAUSE', 'back': true}, {'label': 'QUIT', 'to': ['Title']}]},
              {'name': 'Over', 'overlay': true, 'transitions': [{'label': 'START', 'to': ['Dungeon']}]},
              {'name': 'Won', 'overlay': true, 'goal': true, 'transitions': [{'label': 'START', 'to': ['Title']}]}]}]},
          {'name': 'Life', 'events': [{'name': 'HIT'}], 'variables': [{'name': 'hearts', 'type': 'int', 'initial': '3'}],
           'states': [
            {'name': 'Well', 'transitions': [{'label': 'HIT / hearts -= 1', 'to': ['Hurt']}]},
            {'name': 'Hurt', 'transitions': [{'label': '[hearts <= 0]', 'to': ['Dead']}, {'label': 'after(1s)', 'to': ['Well']}]},
            {'name': 'Dead', 'kind': 'final'}]}],
         'stage': {'size': [600, 400],
          'tiles': [{'name': 'Wall', 'colour': '#888', 'solid': true}, {'name': 'Down', 'colour': '#111'}, {'name': 'Up', 'colour': '#222'}],
          'kinds': [
           {'name': 'Game', 'chart': 'Main', 'keys': {'START': ['Enter'], 'PAUSE': ['P'], 'QUIT': ['Q']},
            'while': {'Dungeon': {'place': ['Hero(x=100, y=220)']}}},
           {'name': 'Hero', 'chart': 'Life', 'tags': ['Player'], 'body': {'type': 'box', 'width': 20, 'height': 20},
            'move': [{'type': 'drive', 'x': 'axis(Left, Right) * 120', 'y': 'axis(Up, Down) * 120'}, {'type': 'solid', 'kind': 'Solid'}],
            'place': ['Sword(x=x + 15) attached'], 'rules': ['touch(Slime) / send HIT'], 'while': {'Dead': {'rules': ['start / send Game.LOSE']}}},
           {'name': 'Sword', 'body': {'type': 'box', 'width': 4, 'height': 4}},
           {'name': 'Slime', 'chart': 'Life', 'body': {'type': 'box', 'width': 20, 'height': 20},
            'rules': ['touch(Sword) / send HIT'], 'while': {'Dead': {'rules': ['start / destroy']}}}]}}
        """;

    final EditorDriver driver = new EditorDriver();
    final EditorSession session = driver.session;
    final List<String> refusals = new ArrayList<>();
    Run run;

    Dungeon() throws FileProblem {
        session.open(
                ProjectFile.parse(PROJECT.replace('\'', '"').getBytes(StandardCharsets.UTF_8), "dungeon"),
                "Dungeon",
                Optional.empty(),
                MediaFiles.NONE);
        session.onRefusal(refusals::add);
    }

    /** Hall has a door to Cellar on the right, and a locked one to Vault at the top. Vault has the way out. */
    static Dungeon withKeyIn(String room) throws FileProblem {
        Dungeon dungeon = new Dungeon().door("Hall", "Cellar").door("Hall", "Vault");
        dungeon.preset(Preset.KEY, room).preset(Preset.EXIT, "Vault").lead("Vault", "Won");
        return dungeon.edit(editor ->
                EditableText.guard(dungeon.arrow("Hall", "Vault").id()).write().apply(editor, "hasKey"));
    }

    Dungeon edit(UnaryOperator<EditorState> edit) {
        session.edit(edit);
        assertThat(refusals).isEmpty();
        return this;
    }

    Dungeon preset(Preset preset, String room) {
        return edit(editor -> preset.apply(editor, driver.id(room)));
    }

    Dungeon door(String room, String target) {
        return preset(Preset.DOOR, room).lead(room, target);
    }

    /** Leads the room's last placement there. */
    Dungeon lead(String room, String target) {
        return edit(editor -> new DoorEdits(scene(room), lines(room).size() - 1).linked(editor, driver.id(target)));
    }

    Dungeon place(String room, String... lines) {
        return edit(editor -> StageEdits.append(editor, scene(room), Scene.EMPTY.withPlace(List.of(lines))));
    }

    Dungeon rules(String kind, String... rules) {
        return edit(editor -> StageEdits.append(editor, new SceneId(kind, ""), Scene.EMPTY.withRules(List.of(rules))));
    }

    /** A kind with a body of 20 pixels. */
    Dungeon kind(String name, String... rules) {
        return edit(editor -> StageEdits.addKind(
                        editor,
                        ActorKind.named(name)
                                .withBody(new ActorPart<>(BodyType.BOX, Map.of("width", "20", "height", "20")))))
                .rules(name, rules);
    }

    Dungeon paint(String room, String rows) {
        TileLayer layer = new TileLayer(
                "Ground",
                40,
                0,
                new Cell(0, 0),
                Map.of('#', "Wall", 'v', "Down", '^', "Up"),
                rows.lines().toList());
        return edit(editor -> StageEdits.changeScene(editor, scene(room), scene -> scene.withTiles(List.of(layer))));
    }

    Dungeon draw(String from, String to, String label) {
        return edit(editor -> {
            EditorState added = TransitionEdits.add(editor, driver.id(from), List.of(driver.id(to)));
            return TransitionEdits.setLabel(
                    added, added.selection().transitions().get(0), label);
        });
    }

    SceneId scene(String room) {
        return new SceneId("Game", driver.id(room));
    }

    List<String> lines(String room) {
        return StageEdits.scene(session.current(), scene(room)).place();
    }

    Transition arrow(String from, String to) {
        return driver.state(from).transitions().stream()
                .filter(arrow -> arrow.targets().contains(driver.id(to)))
                .findFirst()
                .orElseThrow();
    }

    /** Such as {@code TO_CELLAR → Cellar}. */
    List<String> arrows(String from) {
        return Generated.drawnTransitions(driver.state(from)).stream()
                .map(arrow -> arrow.label() + " → "
                        + session.current().state(arrow.targets().get(0)).name())
                .toList();
    }

    Project project() {
        return session.current().project();
    }

    /** Starts a game, of the project as its file gives it back. */
    Dungeon start() throws FileProblem {
        assertThat(ProjectChecker.errors(project().compile())).isEmpty();
        Project read = ProjectFile.parse(driver.file().getBytes(StandardCharsets.UTF_8), "dungeon");
        assertThat(read.charts()).isEqualTo(project().charts());
        run = Run.start(read, 1, EngineListener.NONE);
        return walk("Enter", 1);
    }

    /** Goes on in the project as it is now, from a saved game that has been written and read. */
    Dungeon reload() throws FileProblem {
        SavedGame saved = SaveFormat.parse(SaveFormat.text(run.save()).getBytes(StandardCharsets.UTF_8), "save");
        run = Runs.resume(project().compile(), saved, List.of(), () -> EngineListener.NONE, Assertions::fail);
        return this;
    }

    Dungeon walk(String key, int ticks) {
        run.controls().orElseThrow().hold(key);
        ticks(ticks);
        run.controls().orElseThrow().release(key);
        return this;
    }

    /** Up to the tick at which the state is entered. */
    Dungeon walkTo(String key, String state) {
        for (int tick = 0; tick < 400 && !active().contains(state); tick++) {
            walk(key, 1);
        }
        assertThat(active()).contains(state);
        return this;
    }

    Dungeon ticks(int count) {
        IntStream.range(0, count).forEach(tick -> run.tick());
        return this;
    }

    Dungeon send(String event) {
        run.send(run.chart(), run.chart().compiled().event(event), List.of());
        return this;
    }

    List<String> active() {
        return run.chart().activeLeaves().stream().map(CompiledState::name).toList();
    }

    List<Point> all(String kind) {
        WorldState world = run.save().stage().orElseThrow();
        return world.actors().stream()
                .filter(actor -> world.kinds().get(actor.kind()).name().equals(kind))
                .map(actor -> actor.at().rounded())
                .toList();
    }

    Point hero() {
        return all("Hero").get(0);
    }

    /** As the hero reads it. */
    String read(String expression) {
        return run.inspector().orElseThrow().actors().stream()
                .filter(actor -> actor.name().startsWith("Hero"))
                .findFirst()
                .orElseThrow()
                .read(expression)
                .shown();
    }
}
