package org.playchart.stage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.playchart.TestEffort;
import org.playchart.chart.Problem;
import org.playchart.check.ProjectChecker;
import org.playchart.check.search.ProjectSearch;
import org.playchart.check.search.SearchBudget;
import org.playchart.check.search.SearchResult;
import org.playchart.check.search.model.SearchedChart;
import org.playchart.compiler.CompiledState;
import org.playchart.editor.stage.ScenePreviewer;
import org.playchart.engine.EngineListener;
import org.playchart.engine.choice.Choice;
import org.playchart.geometry.Point;
import org.playchart.language.text.Translator;
import org.playchart.play.Run;
import org.playchart.play.Runs;
import org.playchart.play.save.SaveFormat;
import org.playchart.play.save.SavedGame;
import org.playchart.play.screen.ContentBuilder;
import org.playchart.project.CompiledProject;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;
import org.playchart.project.translation.GameText;
import org.playchart.project.translation.GameTexts;

class MenuTest {
    private static final String GAME = """
        {'playchart': 2,
         'enums': [{'name': 'Item', 'values': ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H']}],
         'charts': [
          {'name': 'Main',
           'variables': [{'name': 'gold', 'type': 'int', 'initial': '2'}, {'name': 'last', 'type': 'Item'}, {'name': 'ups', 'type': 'int'}],
           'events': [{'name': 'START'}, {'name': 'SECRET'}, {'name': 'SHOP'}, {'name': 'LEAVE'}, {'name': 'TALK'}, {'name': 'DOOR'}, {'name': 'UP'},
             {'name': 'BUY', 'parameters': [{'name': 'item', 'type': 'Item'}]}],
           'states': [
            {'name': 'Title', 'transitions': [
              {'label': 'START', 'to': ['Room']}, {'label': 'SECRET [gold > 5]', 'to': ['End']}, {'label': 'SHOP', 'to': ['Shop']}]},
            {'name': 'Room', 'transitions': [{'label': 'TALK', 'to': ['Talk']}, {'label': 'DOOR', 'to': ['Title']}, {'label': 'UP / ups += 1'}]},
            {'name': 'Shop', 'overlay': true, 'transitions': [
              {'label': 'BUY(item) [gold > 0] / gold -= 1; last = item'}, {'label': 'LEAVE', 'back': true}]},
            {'name': 'Talk', 'overlay': true, 'runs': 'Chat', 'transitions': [{'label': 'done', 'back': true}]},
            {'name': 'End', 'kind': 'final'}]},
          {'name': 'Chat', 'events': [{'name': 'WHO'}, {'name': 'BYE'}, {'name': 'THANKS'}, {'name': 'AGAIN'}],
           'states': [
            {'name': 'Hello', 'says': 'Yes?', 'transitions': [{'label': 'BYE', 'to': ['Over']}, {'label': 'WHO', 'to': ['Name']}]},
            {'name': 'Name', 'says': 'The smith.', 'transitions': [{'label': 'THANKS', 'to': ['Over']}, {'label': 'AGAIN', 'to': ['Hello']}]},
            {'name': 'Over', 'kind': 'final'}]}],
         'stage': {'size': [600, 400], 'kinds': [
           {'name': 'Game', 'chart': 'Main', 'keys': {'TALK': ['T'], 'START': ['Enter']}, 'while': {
             'Title': {'show': [{'type': 'menu', 'width': 200, 'height': 200, 'size': 20, 'x': 300, 'y': 100}]},
             'Room': {'place': ['Hero'], 'show': [{'type': 'menu', 'width': 200, 'height': 200}]},
             'Shop': {'show': [{'type': 'menu', 'width': 200, 'height': 200, 'size': 20, 'x': 300, 'y': 100, 'blocked': 'hide'}]}}},
           {'name': 'Hero', 'rules': ['release(Space) / send Game.UP', 'every(99s) / send Game.DOOR']},
           {'name': 'Chat', 'chart': 'Chat', 'show': [{'type': 'dialogue', 'width': 500, 'height': 200, 'x': 300, 'y': 300}]}]}}
        """;

    private Project project = parse(GAME);
    private Run run = Run.start(project, 1, EngineListener.NONE);

    MenuTest() throws FileProblem {}

    @Test
    void theKeysSkipABlockedChoiceAndEnterPicksTheCurrentOne() {
        assertThat(rows()).containsExactly("Start CURRENT", "Secret BLOCKED", "Shop CHOICE");
        assertThat(menu(Translator.NONE).captions())
                .isEqualTo(new ContentBuilder()
                        .choices(run.chart()).stream().map(Choice::caption).toList());
        press("Down", "Enter");
        assertThat(active()).containsExactly("Title", "Shop");
    }

    @Test
    void thePointerMovesTheCursorAndOnlyAFreeChoiceCanBeClicked() {
        assertThat(controls().readsPointer()).isTrue();
        controls().point(new Point(300, 110));
        run.tick();
        assertThat(rows()).contains("Shop CURRENT");
        click(300, 70);
        assertThat(active()).containsExactly("Title");
        click(300, 20);
        assertThat(active()).containsExactly("Room");
    }

    @Test
    void aLongMenuScrollsAndKeepsItsPlaceThroughASave() throws FileProblem {
        press("Up", "Enter", "Down", "Down", "Down");
        List<String> scrolled = rows();
        assertThat(scrolled)
                .containsExactly("1 MORE_ABOVE", "5 MORE_BELOW", "Buy: B CHOICE", "Buy: C CHOICE", "Buy: D CURRENT");
        reload();
        press("Enter");
        assertThat(rows()).isEqualTo(scrolled);
        assertThat(run.read(0, "last").shown()).isEqualTo("D");

        click(300, 165);
        assertThat(rows()).contains("Buy: E CURRENT", "Buy: G CHOICE");
        press("Enter");
        assertThat(rows()).containsExactly("Leave CURRENT");
    }

    @Test
    void whatTheActorsSendIsNoChoiceAndATalkRunsInALinkedChart() {
        press("Enter");
        assertThat(rows()).containsExactly("Talk CURRENT");
        press("T");
        assertThat(menu(Translator.NONE).text()).isEqualTo("Yes?");
        press("Down", "Enter");
        assertThat(menu(Translator.NONE).text()).isEqualTo("The smith.");
        assertThat(rows()).containsExactly("Thanks CURRENT", "Again CHOICE");
        press("Enter");
        assertThat(active()).containsExactly("Room");
    }

    @Test
    void itsWordsAreOfferedForTranslationAndShownTranslated() {
        Map<String, String> lines = GameTexts.of(project.compile()).all().stream()
                .collect(Collectors.toMap(GameText::id, text -> "¡" + text.source()));
        assertThat(menu(lines::get).captions()).containsExactly("¡Start", "¡Secret", "¡Shop");
        press("Enter", "T");
        assertThat(menu(lines::get).text()).isEqualTo("¡Yes?");
        assertThat(menu(lines::get).captions()).containsExactly("¡Bye", "¡Who");
    }

    @Test
    void aKeyLetGoUnderAnOverlayIsReleasedOnceAndOneTappedThereNever() throws FileProblem {
        press("Enter");
        controls().hold("Space");
        press("T");
        controls().release("Space");
        press("Space");
        reload();
        assertThat(run.read(0, "ups").number()).isZero();
        press("Enter");
        assertThat(run.read(0, "ups").number()).isOne();
        press("T", "Space", "Enter");
        assertThat(run.read(0, "ups").number()).isOne();
    }

    @Test
    void randomPlayShowsTheSameWhetherOrNotItIsReloadedAtEveryStep() throws FileProblem {
        List<List<Frame>> plays = new ArrayList<>();
        for (boolean reloads : List.of(false, true)) {
            Random random = new Random(1);
            List<Frame> frames = new ArrayList<>();
            for (int step = 0; step < TestEffort.of(90, 900); step++) {
                run = step % 30 == 0 ? Run.start(project, 1, EngineListener.NONE) : run;
                Point at = new Point(300, random.nextInt(400));
                switch (random.nextInt(6)) {
                    case 0 -> controls().point(at);
                    case 1 -> controls().click(at);
                    default -> press(List.of("Up", "Down", "Down", "Enter", "T").get(random.nextInt(5)));
                }
                if (reloads) {
                    reload();
                }
                run.tick();
                frames.add(run.frame());
            }
            plays.add(frames);
        }
        assertThat(plays.get(1)).isEqualTo(plays.get(0));
        assertThat(Set.copyOf(plays.get(0))).hasSizeGreaterThan(4);
    }

    @Test
    void theChecksAndTheSearchKnowWhatItSends() {
        assertThat(ProjectChecker.problems(project)).extracting(Problem::rule).doesNotContain("never-sent", "stage");
        CompiledProject compiled = project.compile();
        assertThat(new SearchedChart(compiled, project.mainChart(), true).surroundings.senders)
                .extracting(sender -> sender.events().get(0).event() + " " + sender.scenes())
                .contains("BUY [Shop]", "LEAVE [Shop]", "WHO [Talk, Talk/Hello]")
                .filteredOn(sender -> sender.startsWith("DOOR"))
                .hasSize(1);
    }

    @Test
    void aLongSpeechHasTheSamePagesInEveryLanguageAndItsChoicesOnTheLast() throws FileProblem {
        String speech = IntStream.range(0, 40)
                .mapToObj(line -> "This is sentence number " + line + ".")
                .collect(Collectors.joining(" "));
        restart(GAME.replace("Yes?", speech));
        String unspaced = "勇者".repeat(150);
        press("Enter", "T");
        List<String> pages = new ArrayList<>();
        StringBuilder translated = new StringBuilder();
        for (boolean last = false; !last; ) {
            Drawable.Menu page = menu(Translator.NONE);
            pages.add(page.text());
            translated.append(menu(id -> unspaced).text());
            last = !page.captions().isEmpty();
            reload();
            if (pages.size() == 1) {
                click(300, 300);
            } else {
                press("Down", "Up", "Enter");
            }
        }

        assertThat(pages).hasSizeGreaterThan(3).allMatch(page -> page.endsWith(".") && page.length() < 350);
        assertThat(String.join(" ", pages)).isEqualTo(speech);
        assertThat(translated).hasToString(unspaced);
        assertThat(active()).containsExactly("Room");
    }

    @Test
    void anArrowOnAnyEventIsAChoiceThatTheSearchKnows() throws FileProblem {
        restart(GAME.replace("SECRET [gold > 5]", "any"));
        assertThat(rows()).containsExactly("Start CURRENT", "Shop CHOICE", "Anything else CHOICE");
        press("Up", "Enter");
        assertThat(active()).containsExactly("End");

        SearchResult result = ProjectSearch.run(parse("""
            {'playchart': 2, 'charts': [{'name': 'Main', 'events': [{'name': 'GO'}], 'states': [
               {'name': 'Title', 'transitions': [{'label': 'any', 'to': ['End']}]}, {'name': 'End', 'kind': 'final'}]}],
             'stage': {'size': [600, 400], 'kinds': [{'name': 'Game', 'chart': 'Main',
               'while': {'Title': {'show': [{'type': 'menu', 'width': 200, 'height': 200}]}}}]}}
            """), SearchBudget.ofSeconds(300));
        assertThat(result.findings()).isEmpty();
        assertThat(result.isProof()).as(result.summary()).isTrue();
    }

    @Test
    void aMenuOnAKindWithNoChartIsAnErrorAndIsLeftOutOfThePreview() throws FileProblem {
        Project broken = parse(GAME.replace(
                "'name': 'Hero',", "'name': 'Hero', 'show': [{'type': 'menu', 'width': 9, 'height': 9}],"));

        assertThat(ProjectChecker.errors(broken.compile()))
                .extracting(Problem::message)
                .singleElement()
                .asString()
                .contains("Give it a chart");
        assertThat(ScenePreviewer.ofKinds(broken).get("Hero")).isEmpty();
    }

    private void restart(String text) throws FileProblem {
        project = parse(text);
        run = Run.start(project, 1, EngineListener.NONE);
    }

    private void reload() throws FileProblem {
        SavedGame saved = SaveFormat.parse(SaveFormat.text(run.save()).getBytes(StandardCharsets.UTF_8), "save");
        run = Runs.resume(project.compile(), saved, List.of(), () -> EngineListener.NONE, Assertions::fail);
    }

    private Drawable.Menu menu(Translator translator) {
        List<Drawable> drawn = run.frame(translator).drawables();
        assertThat(drawn).hasSize(1);
        return (Drawable.Menu) drawn.get(0).shape();
    }

    private List<String> rows() {
        return menu(Translator.NONE).rows().stream()
                .map(row -> row.caption() + " " + row.role())
                .toList();
    }

    private List<String> active() {
        return run.chart().activeLeaves().stream().map(CompiledState::name).toList();
    }

    private void press(String... keys) {
        for (String key : keys) {
            controls().hold(key);
            run.tick();
            controls().release(key);
            run.tick();
        }
    }

    private void click(double x, double y) {
        controls().click(new Point(x, y));
        run.tick();
    }

    private Run.Controls controls() {
        return run.controls().orElseThrow();
    }

    private static Project parse(String text) throws FileProblem {
        return ProjectFile.parse(text.replace('\'', '"').getBytes(StandardCharsets.UTF_8), "menus");
    }
}
