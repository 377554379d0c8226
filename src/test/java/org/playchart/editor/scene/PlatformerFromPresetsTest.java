package org.playchart.editor.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.playchart.TestEffort;
import org.playchart.check.ProjectChecker;
import org.playchart.check.search.ProjectSearch;
import org.playchart.check.search.SearchBudget;
import org.playchart.check.search.SearchResult;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.EditorSession;
import org.playchart.editor.StageFocus;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.presets.PresetCommand;
import org.playchart.editor.rooms.RoomPlan;
import org.playchart.editor.stage.Preset;
import org.playchart.editor.tiles.PaintMode;
import org.playchart.editor.tiles.TileBrush;
import org.playchart.editor.tiles.TileStamp;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.play.Instruction;
import org.playchart.play.RunSetup;
import org.playchart.play.Script;
import org.playchart.play.timeline.Breakpoints;
import org.playchart.play.timeline.Detours;
import org.playchart.play.timeline.StageFeature;
import org.playchart.play.timeline.Timeline;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;

/** Builds a platformer from an empty project with the stage editor's gestures, types nothing, and then wins it. */
class PlatformerFromPresetsTest {
    private static final double TILE = 40;

    private final EditorDriver driver = new EditorDriver();
    private final EditorSession session = driver.session;
    private final StageFocus focus = driver.bench.focus();
    private final StagePointer pointer = new StagePointer(session, focus);
    private final TileBrush brush = new TileBrush(session, focus, pointer);
    private final List<Instruction.PlayerAction> keys = new ArrayList<>();
    private Timeline timeline;
    private int actions;

    @Test
    void threeLevelsAreBuiltAndWon() throws FileProblem {
        session.onRefusal(Assertions::fail);
        build();
        Project project = session.current().project();

        assertThat(actions).isLessThanOrEqualTo(150);
        assertThat(ProjectChecker.problems(project)).isEmpty();
        SearchResult search = ProjectSearch.run(project, new SearchBudget(100_000));
        assertThat(search.findings()).isEmpty();
        assertThat(search.isProof()).as(search.summary()).isTrue();

        timeline = new Timeline(project.compile(), RunSetup.DEFAULT.withSeed(1), new Breakpoints());
        win();

        Detours detours = new Detours(1, TestEffort.of(0, 2));
        detours.check(
                project, List.of(Script.parse(String.join("\n", timeline.script(timeline.version())), "win", project)));
        assertThat(detours.reached)
                .contains(
                        StageFeature.JUMP,
                        StageFeature.RESPAWN,
                        StageFeature.RIDE_SIDEWAYS,
                        StageFeature.RIDE_UP_OR_DOWN);
    }

    @ParameterizedTest
    @EnumSource(names = {"PLATFORMER_HERO", "SPIKES"})
    void spikesCostOneHeartBesideTilesOfTheSameName(Preset first) {
        focus.show(true);
        preset(first);
        preset(Preset.CHECKPOINT);
        moveSelected(0, 7);
        preset(Preset.SPIKES);
        moveSelected(4, 7);
        timeline = new Timeline(session.current().project().compile(), RunSetup.DEFAULT.withSeed(1), new Breakpoints());

        runUntil("Game.hearts < 3");

        assertThat(read("Game.hearts")).isEqualTo("2");
    }

    @Test
    void aRuleOfSpikesThatTheDesignerHasChangedOutlastsOtherPresets() {
        focus.show(true);
        preset(Preset.PLATFORMER_HERO);
        preset(Preset.SPIKES);
        SceneId spikes = new SceneId("Spikes", "");
        List<String> own = List.of("touch(Player) / respawn other; destroy");
        session.edit(editor -> StageEdits.changeScene(editor, spikes, scene -> scene.withRules(own)));
        preset(Preset.CHECKPOINT);

        assertThat(StageEdits.scene(session.current(), spikes).rules()).isEqualTo(own);
    }

    @Test
    void theHeroCanArriveOnTheHighestLedge() {
        focus.show(true);
        preset(Preset.PLATFORMER_HERO);
        paint("Ledge", 6, -3, 8, -3);

        Point above = middle(7, -4).at();
        assertThat(new RoomPlan(session.current(), room()).snapped(above)).isEqualTo(above);
    }

    private void build() {
        act(1, () -> focus.show(true));
        preset(Preset.PLATFORMER_HERO);
        act(1, () -> brush.take(PaintMode.PICKER));
        dragCells(14, 8, 14, 9);
        act(1, () -> brush.take(PaintMode.RECTANGLE));
        dragCells(15, 8, 21, 9);
        dragCells(30, 8, 39, 9);
        paint("Spikes", 17, 7, 18, 7);
        paint("Ledge", 6, 5, 8, 5);
        String first = room();
        String second = newRoom();
        paint("Stone", 22, 8, 26, 9);
        paint("Stone", 30, 2, 39, 7);
        open(first);
        String third = newRoom();
        paint("Ledge", 23, 7, 24, 7);
        paint("Ledge", 27, 7, 28, 7);

        open(first);
        preset(Preset.CHECKPOINT);
        moveSelected(13, 7);
        preset(Preset.LIFT);
        moveSelected(23, 7.7);
        turnBackAt(28, 7.7);
        preset(Preset.PICKUP);
        place("Coin", 4, 7);
        place("Coin", 25, 7);
        preset(Preset.HUD);
        preset(Preset.EXIT);
        lead(second);

        place("Checkpoint", 24, 7);
        place("Lift", 28, 7.7);
        turnBackAt(28, 1.7);
        place("Coin", 28, 4);
        preset(Preset.EXIT);
        StageView view = new StageView(session, focus);
        view.setRoom(new Box(0, 0, 740, 420));
        assertThat(view.viewport().toChart(new Point(740, 0)).x())
                .as("the view shows the new exit")
                .isGreaterThan(selected().x());
        lead(third);

        place("Checkpoint", 20, 7);
        preset(Preset.WALKER);
        moveSelected(34, 7);
        for (Preset screen :
                List.of(Preset.TITLE_SCREEN, Preset.PAUSE_OVERLAY, Preset.GAME_OVER_SCREEN, Preset.VICTORY_SCREEN)) {
            preset(screen);
            open(third);
        }
        preset(Preset.EXIT);
        lead(driver.id("Won"));
    }

    private void win() {
        tap("Enter");
        runTo(14);
        runUntil("x < 560");
        assertThat(read("\"{Game.hearts} {Game.score}\""))
                .as("after the spikes, back at the checkpoint")
                .isEqualTo("2 1");
        assertThat(Double.valueOf(read("x - nearest(Checkpoint).x"))).isZero();
        until("in(Vulnerable)");
        jumpAt(15.5);
        runTo(21);
        board("x > 1000", "x < 945", 23);
        until("x > 1110");
        assertThat(read("Game.score")).isEqualTo("2");
        runUntil("x < 100");

        jumpAt(15.5);
        runTo(26);
        board("y < 300", "y > 328", 28);
        until("y < 66");
        jumpAt(28);
        runUntil("x < 100");

        jumpAt(15.5);
        jumpAt(20.3);
        jumpAt(24);
        runUntil("not blocked(down)");
        // The jump that is still allowed just off a ledge must outlast a live edit.
        assertThat(timeline.edit(timeline.version())).isEmpty();
        jumpAt(28);
        runUntil("gap(Walker) < 50");
        jumpAt(0);
        runUntil("in(Game.Won)");
        assertThat(read("Game.hearts")).isEqualTo("2");
    }

    /** Waits for the lift to leave and to come back. */
    private void board(String away, String back, int column) {
        until("nearest(Lift)." + away);
        until("nearest(Lift)." + back);
        runTo(column);
    }

    private void runTo(double column) {
        runUntil("x >= %s".formatted(middle(column, 0).at().x()));
    }

    private void jumpAt(double column) {
        runTo(column);
        keys.add(new Instruction.Hold("Space"));
        runUntil("vy < 0");
        runUntil("blocked(down) or in(Game.Won)");
        keys.add(new Instruction.Release("Space"));
        tick();
    }

    private void runUntil(String condition) {
        keys.add(new Instruction.Hold("Right"));
        until(condition);
        keys.add(new Instruction.Release("Right"));
    }

    private void tap(String key) {
        timeline.tick(List.of(new Instruction.Hold(key)));
        keys.add(new Instruction.Release(key));
    }

    private void until(String condition) {
        for (int tick = 0; !read(condition).equals("true"); tick++) {
            assertThat(tick)
                    .as(() -> condition + ", at " + read("\"{x}, {y}, {Game.state}\""))
                    .isLessThan(900);
            tick();
        }
    }

    private void tick() {
        timeline.tick(List.copyOf(keys));
        keys.clear();
    }

    /** As the hero sees it. */
    private String read(String expression) {
        String chart = StageEdits.kind(session.current(), "Fox").chart();
        return timeline.run()
                .inspector()
                .orElseThrow()
                .actorsRunning(chart)
                .get(0)
                .read(expression)
                .shown();
    }

    private void preset(Preset preset) {
        act(2, () -> new PresetCommand(session, focus, driver.bench.view()).apply(preset));
    }

    private void open(String state) {
        act(1, () -> focus.open(new SceneId("Game", state)));
    }

    private String room() {
        return focus.scene().orElseThrow().state();
    }

    private String newRoom() {
        act(
                2,
                () -> session.edit(
                        editor -> new NearbyRooms(editor, focus.scene().orElseThrow()).added()));
        focus.open(new SceneId("Game", session.current().selection().states().get(0)));
        return room();
    }

    private void paint(String name, int left, int top, int right, int bottom) {
        act(
                1,
                () -> brush.take(TileStamp.of(StageEdits.stage(session.current().project()).tiles().stream()
                        .filter(tile -> tile.name().equals(name))
                        .findFirst()
                        .orElseThrow())));
        dragCells(left, top, right, bottom);
    }

    /** From the shelf. */
    private void place(String kind, double column, double row) {
        pointer.begin(new PlaceDrag(session, focus, kind), middle(0, 20));
        drop(middle(column, row));
    }

    private void moveSelected(double column, double row) {
        drag(at(selected()), middle(column, row));
    }

    /** Drags the square knob of the selected actor's path. */
    private void turnBackAt(double column, double row) {
        drag(at(selected().plus(new Point(160, 0))), middle(column, row));
    }

    /** Drags the selected exit's knob on to a room's tab. */
    private void lead(String target) {
        pointer.press(at(pointer.grips().stream()
                .filter(Grip::round)
                .findFirst()
                .orElseThrow()
                .at()));
        focus.open(new SceneId("Game", target));
        drop(middle(0, -5));
    }

    private Point selected() {
        return new DrawnScene(focus).pieces(focus.selection().get(0)).get(0).at();
    }

    private void dragCells(int left, int top, int right, int bottom) {
        drag(middle(left, top), middle(right, bottom));
    }

    private void drag(StageInput from, StageInput to) {
        pointer.press(from);
        act(1, () -> pointer.release(to));
    }

    private void drop(StageInput to) {
        pointer.drag(to);
        act(1, () -> pointer.release(to));
    }

    private void act(int count, Runnable action) {
        actions += count;
        action.run();
    }

    private static StageInput middle(double column, double row) {
        return at(new Point(column + 0.5, row + 0.5).times(TILE));
    }

    private static StageInput at(Point point) {
        return new StageInput(point, 4, false, false);
    }
}
