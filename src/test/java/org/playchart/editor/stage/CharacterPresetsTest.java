package org.playchart.editor.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.playchart.check.ProjectChecker;
import org.playchart.check.search.ProjectSearch;
import org.playchart.check.search.SearchBudget;
import org.playchart.check.search.SearchResult;
import org.playchart.editor.edit.ChartEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Selection;
import org.playchart.engine.EngineListener;
import org.playchart.play.Run;
import org.playchart.play.Runs;
import org.playchart.play.save.SaveFormat;
import org.playchart.project.CompiledProject;
import org.playchart.project.FileProblem;
import org.playchart.project.format.ProjectFile;

class CharacterPresetsTest {
    private static final String ROOMS = """
            {"playchart": 2, "charts": [{"name": "Quest",
              "events": [{"name": "START"}, {"name": "DIE"}, {"name": "AGAIN"}, {"name": "NEXT"}, {"name": "PAUSE"}, {"name": "WIN"}],
              "states": [
                {"name": "Title", "transitions": [{"label": "START", "to": ["Playing"]}]},
                {"name": "Playing", "transitions": [{"label": "DIE", "to": ["Game over"]}, {"label": "PAUSE", "to": ["Paused"]}], "states": [
                  {"name": "Hall", "transitions": [{"label": "NEXT", "to": ["Cellar"]}]},
                  {"name": "Cellar", "transitions": [{"label": "WIN", "to": ["Won"]}]}]},
                {"name": "Paused", "overlay": true, "transitions": [{"label": "PAUSE", "back": true}]},
                {"name": "Game over", "overlay": true, "transitions": [{"label": "AGAIN", "to": ["Hall"]}]},
                {"name": "Won", "overlay": true, "goal": true, "transitions": [{"label": "AGAIN", "to": ["Title"]}]}]}],
             "stage": {"size": [600, 400], "tiles": [{"name": "Rock", "solid": true}, {"name": "Lava"}], "kinds": [
               {"name": "Game", "chart": "Quest", "keys": {"START": ["Enter"], "AGAIN": ["Enter"], "NEXT": ["N"], "PAUSE": ["P"], "WIN": ["V"]},
                "while": {
                  "Hall": {"tiles": [{"name": "Map", "size": 40, "origin": [0, 8], "legend": {"#": "Rock"}, "rows": ["############..."]}]},
                  "Cellar": {"tiles": [{"name": "Map", "size": 400, "legend": {"~": "Lava"}, "rows": ["~~"]}]}}}]}}
            """;

    private EditorState editor;
    private Run run;

    CharacterPresetsTest() throws FileProblem {
        editor = EditorState.of(ProjectFile.parse(ROOMS.getBytes(StandardCharsets.UTF_8), "rooms"));
        run = Run.start(editor.project(), 1, EngineListener.NONE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "TOP_DOWN_HERO SWORD HEARTS ENEMY",
                "ENEMY HEARTS SWORD TOP_DOWN_HERO HEARTS SWORD",
                "PLATFORMER_HERO HEARTS WALKER LIFT",
                "LIFT WALKER SWORD HEARTS BULLET",
                "HEARTS",
                "SWORD SPIKES HEARTS",
                "PLATFORMER_HERO HEARTS SPIKES"
            })
    void inAnyOrderTheyHaveNoProblemsAndNoFormulas(String presets) {
        Stream.of(presets.split(" ", -1)).map(Preset::valueOf).forEach(this::add);

        assertThat(ProjectChecker.problems(editor.project())).isEmpty();
        SearchResult search = ProjectSearch.run(editor.project(), new SearchBudget(100_000));
        assertThat(search.findings()).isEmpty();
        assertThat(search.summary()).startsWith("Proved");
        assertThat(StageEdits.game(editor).scene("Playing").place()).hasSize(1);
        assertThat(editor.state("Playing").variables()).hasSize(1);
        assertThat(editor.project()
                        .charts()
                        .subList(1, editor.project().charts().size()))
                .allSatisfy(chart -> assertThat(chart.root().subtree().stream()
                                .skip(1)
                                .map(own -> EditorState.of(editor.project(), chart.id(), Selection.NONE)
                                        .box(own.id())
                                        .corner()))
                        .doesNotHaveDuplicates());
        assertThat(ProjectFile.text(editor.project())).doesNotContainPattern("\\?|floor|\\b(index|column|row|age)\\b");
    }

    @Test
    void anEnemyPatrolsChasesIsKnockedBackAndFallsToTheSecondBlow() {
        start(Preset.SWORD, Preset.ENEMY);
        pass(500);
        assertThat(text("nearest(Blob).state")).isEqualTo("Patrol");
        hold("Right", 1000);
        assertThat(text("nearest(Blob).state")).isEqualTo("Chase");

        until("gap(Hero, Blob) < 24");
        press("Space");
        pass(200);
        assertThat(text("nearest(Blob).state")).isEqualTo("Hurt");
        assertThat(number("gap(Hero, Blob)")).isGreaterThan(60);

        until("gap(Hero, Blob) < 24");
        press("Space");
        pass(500);
        assertThat(number("count(Blob) + count(Puff) + count(Sword)")).isZero();
    }

    @Test
    void lavaTakesAHeartAfterEachSpellOfSafetyAndANewGameIsWhole() {
        start(Preset.HEARTS);
        press("N");
        pass(1100);
        assertThat(number("hearts")).isEqualTo(2);
        press("P");
        pass(5000);
        press("P");
        assertThat(number("hearts")).isEqualTo(2);
        pass(200);
        assertThat(number("hearts")).isEqualTo(1);
        pass(1300);
        assertThat(text("in(\"Game over\")")).isEqualTo("true");

        press("Enter");
        pass(100);
        assertThat(text("state")).isEqualTo("Hall");
        assertThat(number("hearts")).isEqualTo(3);
        assertThat(text("nearest(Hero).state")).isEqualTo("Vulnerable");
    }

    @Test
    void aWalkerTurnsAtALedgeHurtsFromTheSideAndFallsToAStomp() {
        start(Preset.PLATFORMER_HERO, Preset.HEARTS, Preset.WALKER);
        pass(2000);
        assertThat(number("nearest(Walker).x")).isBetween(380.0, 420.0);
        assertThat(number("nearest(Walker).y")).isCloseTo(309, within(0.1));
        until("hearts < 3");
        assertThat(number("count(Walker)")).isEqualTo(1);

        run = Run.start(editor.project(), 1, EngineListener.NONE);
        press("Enter");
        until("gap(Fox, Walker) < 35");
        hold("Space", 1000);
        assertThat(number("count(Walker)")).isZero();
        assertThat(number("hearts")).isEqualTo(3);
    }

    @Test
    void aLiftCarriesTheHeroAndAPitCostsAHeart() {
        start(Preset.PLATFORMER_HERO, Preset.HEARTS, Preset.LIFT);
        run.controls().orElseThrow().hold("Right");
        pass(200);
        hold("Space", 800);
        run.controls().orElseThrow().release("Right");
        double offset = number("nearest(Fox).x - nearest(Lift).x");
        pass(1000);
        assertThat(number("nearest(Fox).y")).isCloseTo(224, within(0.1));
        assertThat(number("nearest(Fox).x - nearest(Lift).x")).isCloseTo(offset, within(0.1));

        run.controls().orElseThrow().hold("Right");
        until("hearts == 2");
        assertThat(number("nearest(Fox).x")).isEqualTo(100);
    }

    @Test
    void aHeroWithAChartOfItsOwnKeepsThatBesideItsSword() {
        add(Preset.TOP_DOWN_HERO);
        editor = ChartEdits.show(KindEdits.giveChart(editor, "Hero"), "Quest");
        start(Preset.SWORD);
        press("X");
        assertThat(text("in(nearest(Hero).Idle) and in(nearest(Hero).Attack) and count(Sword) == 1"))
                .isEqualTo("true");
    }

    @Test
    void aFightResumesFromASaveExactlyAsItWouldHaveGoneOn() throws FileProblem {
        start(Preset.SWORD, Preset.HEARTS, Preset.ENEMY);
        hold("Right", 1200);
        CompiledProject compiled = editor.project().compile();
        for (int tick = 0; tick < 240; tick++) {
            if (tick % 70 == 40) {
                press("Space");
            }
            Run resumed = Runs.resume(
                    compiled,
                    SaveFormat.parse(SaveFormat.text(run.save()).getBytes(StandardCharsets.UTF_8), "save"),
                    List.of(),
                    () -> EngineListener.NONE,
                    Assertions::fail);
            assertThat(resumed.frame()).isEqualTo(run.frame());
            resumed.tick();
            run.tick();
            assertThat(resumed.save()).isEqualTo(run.save());
        }
    }

    private void add(Preset preset) {
        editor = preset.apply(editor, "Hall");
    }

    private void start(Preset... presets) {
        Stream.of(presets).forEach(this::add);
        run = Run.start(editor.project(), 1, EngineListener.NONE);
        press("Enter");
    }

    private void press(String key) {
        hold(key, 17);
    }

    private void hold(String key, long millis) {
        run.controls().orElseThrow().hold(key);
        pass(millis);
        run.controls().orElseThrow().release(key);
    }

    private void pass(long millis) {
        run.pass(millis);
        assertThat(run.halt()).isEmpty();
    }

    private void until(String condition) {
        for (int tick = 0; number(condition) == 0; tick++) {
            assertThat(tick).as(condition).isLessThan(1200);
            run.tick();
        }
    }

    private double number(String expression) {
        return run.read(0, expression).number();
    }

    private String text(String expression) {
        return run.read(0, expression).shown();
    }
}
