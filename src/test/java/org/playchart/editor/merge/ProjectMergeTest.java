package org.playchart.editor.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.playchart.editor.merge.TwoDesigners.game;
import static org.playchart.editor.merge.TwoDesigners.merged;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.Problem;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.chart.Variable;
import org.playchart.check.ProjectChecker;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.compare.Comparison;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.compare.Wording;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.references.Declaration;
import org.playchart.geometry.Box;
import org.playchart.language.Names;
import org.playchart.project.Conflict;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;

class ProjectMergeTest {
    private static final String RENAME_LIVES =
            "'name': 'lives' => 'id': 'lives', 'name': 'hearts' &&& lives = => hearts = &&& lives > => hearts > &&& lives -= => hearts -=";
    private static final String DELETE_END = """
            , {'id': 'win', 'label': 'WIN', 'to': ['End']} => &&& 'End': [700, 0, 120, 50], =>
            &&& {'name': 'End', 'transitions': [{'id': 'again', 'label': 'START', 'to': ['Title']}]}, =>
            &&& 'End': {'show': [{'type': 'text', 'text': 'Won', 'size': '20'}]}, =>""";

    /** The last column is the result where that is not simply one edit after the other. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            lives > 0 => lives > 1                    | lives -= 1 => lives -= 2 |
            'says': 'Hello' => 'says': 'Hi'           | 'name': 'Title' => 'id': 'Title', 'name': 'Menu' |
            Coin(x=10, y=10) => Coin(x=20, y=30)      | Coin(x=10, y=10) => Coin(x=10, y=10, worth=5) | Coin(x=10, y=10) => Coin(x=20, y=30, worth=5)
            Coin(x=10, y=10) => Coin(x=20, y=30)      | Coin(x=90, y=90) => Coin(x=5, y=5) |
            'Coin(x=10, y=10)', =>                    | 'Coin(x=90, y=90)' => $, 'Coin(x=1, y=2)' |
            'text': 'Won' => 'text': 'Bravo'          | 'size': '20' => 'size': '30' |
            press(H) => press(J)                      | / send HIT' => / send WIN' |
            'START': ['Enter' => $, 'Space'           | 'keys': { => $'WIN': ['W'], |
            'script': [ => $'seed 1',                 | 'send WIN' => $, 'expect in(End)' |
            'text': 'To do' => 'text': 'Done'         | [900, 500] => [900, 600] |
            'Title': [0, 0 => 'Title': [0, 80         | 'Title': [0, 0, 120 => 'Title': [0, 0, 160 | 'Title': [0, 0, 120 => 'Title': [0, 80, 160
            'says': 'Hello' => $, 'playthrough': true | 'notes' => 'arrows': {'win': {'stubs': true}}, $ |
            '#..#' => '##.#'                          | '#..#' => '#.##' | '#..#' => '####'
            'tests' => 'dismissed': ['a'], $          | 'tests' => 'dismissed': ['b'], $ | 'tests' => 'dismissed': ['a', 'b'], $
            'tests' => 'exports': [{'to': 'lua', 'folder': 'a'}], $ | 'tests' => 'translations': {'fr': {}}, $ |
            'events' => 'moved': {'a': 'b'}, $        | 'events' => 'deleted': [{'name': 'Cave'}], $ |
            {'name': 'SPARE'} => $, {'id': 'e-aaaaaaaa', 'name': 'JUMP'} | {'name': 'SPARE'} => $, {'id': 'e-bbbbbbbb', 'name': 'JUMP'} &&& 'keys': { => $'e-bbbbbbbb': ['J'], | {'name': 'SPARE'} => $, {'id': 'e-aaaaaaaa', 'name': 'JUMP'} &&& 'keys': { => $'e-aaaaaaaa': ['J'],
            'name': 'Coin' => 'id': 'Coin', 'name': 'Gold' &&& Coin( => Gold( | 'place': [ => $'Coin(x=1, worth=2)', | 'place': [ => $'Coin(x=1, worth=2)', &&& 'name': 'Coin' => 'id': 'Coin', 'name': 'Gold' &&& Coin( => Gold(
            'name': 'worth' => 'id': 'worth', 'name': 'price' | 'place': [ => $'Coin(worth=2)', | 'name': 'worth' => 'id': 'worth', 'name': 'price' &&& 'place': [ => $'Coin(price=2)',
            'name': 'Attic' => 'id': 'Attic', 'name': 'Loft' | 'says': 'Hello' => 'says': '{in(Attic)}' | 'name': 'Attic' => 'id': 'Attic', 'name': 'Loft' &&& 'Hello' => '{in(Loft)}'
            'Gem' => {'id': 'Gem', 'name': 'Ruby'} | 'lives = 3' => 'log Gem' | 'Gem' => {'id': 'Gem', 'name': 'Ruby'} &&& 'lives = 3' => 'log Ruby'
            'name': 'SPARE' => 'id': 'SPARE', 'name': 'Go on' | 'lives = 3' => 'raise SPARE' | 'name': 'SPARE' => 'id': 'SPARE', 'name': 'Go on' &&& 'lives = 3' => 'raise \\"Go on\\"'
            , {'name': 'spare', 'type': 'int'} => &&& 'name': 'Hall', => $ 'variables': [{'id': 'Game.spare', 'name': 'spare', 'type': 'int'}], | 'spare', 'type': 'int' => $, 'initial': '7' |
            {'name': 'Lava'} => {'id': 'Lava', 'name': 'Acid'} | 'rules': [ => $'touch(Lava) / send HIT', | {'name': 'Lava'} => {'id': 'Lava', 'name': 'Acid'} &&& 'rules': [ => $'touch(Acid) / send HIT',
            y=10)' => y=10) [lives > 1]' | y=10)' => y=10) attached' | y=10)' => y=10) attached [lives > 1]'
            'name': 'Ground' => 'name': 'Floor'       | '#..#' => '#.##' |
            """)
    void editsThatDoNotMeetAreBothKept(String mine, String theirs, @Nullable String result) {
        Project expected = game(result == null ? mine + " &&& " + theirs : result);
        assertThat(ProjectFile.text(merged(mine, theirs))).isEqualTo(ProjectFile.text(expected));
        assertThat(merged(theirs, mine)).isEqualTo(expected);
    }

    /** Choosing a side gives that side's project. The last column is the result of keeping both, if that is offered. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'Hello' => 'Hi' | 'Hello' => 'Ho' | State Title, what it says: your version and theirs differ; “Hi”; “Ho” | 'Hello' => 'Hi\\nHo'
            lives = 3 => $; log 1 | lives = 3 => $; log 2 | State Hall, entry actions: your version and theirs differ; “lives = 3; log 1”; “lives = 3; log 2” | lives = 3 => $; log 1; log 2
            'Title': [0, 0 => 'Title': [0, 80 | 'Title': [0, 0 => 'Title': [90, 0 | State Title, position: your version and theirs differ; 0, 80; 90, 0 |
            x=10, y=10 => x=20, y=10 | x=10, y=10 => x=10, y=30 | Scene of Hall, placement: your version and theirs differ; Coin at 20, 10; Coin at 10, 30 | 'Coin(x=10, y=10)' => 'Coin(x=20, y=10)', 'Coin(x=10, y=30)'
            'Coin(x=10, y=10)', => | x=10, y=10 => x=10, y=30 | Scene of Hall, placement: you deleted it, but they changed it; Delete it; Coin at 10, 30 |
            , {'name': 'spare', 'type': 'int'} => | lives = 3 => spare = 3 | Variable spare: you deleted it, but they changed or used it; Delete it; Keep it. Used it in Hall, entry: “spare = 3” |
            'Gem' => {'id': 'Gem', 'name': 'Ruby'} | 'Gem' => {'id': 'Gem', 'name': 'Opal'} | Enum Item, value Ruby, name: your version and theirs differ; “Ruby”; “Opal” |
            'initial': '3' => 'initial': '4' | 'initial': '3' => 'initial': '5' | Variable lives, initial value: your version and theirs differ; “4”; “5” |
            '#..#' => '##.#' | '#': 'Wall' => $, 'L': 'Lava' &&& '#..#' => '#L.#' | Scene of Hall, layer Ground: you both painted the cell at column 1, row 1; Wall; Lava |
            """)
    void editsThatMeetAreAConflict(String mine, String theirs, String words, @Nullable String both) {
        Project merged = merged(mine, theirs);
        OpenConflict open = only(merged);
        assertThat(open.words() + "; " + open.mine() + "; " + open.theirs()).isEqualTo(words);
        assertThat(Comparison.of(game(theirs), chosen(merged, OpenConflict.Pick.THEIRS))
                        .changes())
                .isEmpty();
        // A text that uses what was deleted stays, for the checks to point at.
        assertThat(chosen(merged, OpenConflict.Pick.MINE))
                .isIn(game(mine), game(mine + (mine.contains("spare") ? " &&& " + theirs : "")));
        assertThat(open.choices().contains(OpenConflict.Pick.BOTH)).isEqualTo(both != null);
        if (both != null) {
            assertThat(chosen(merged, OpenConflict.Pick.BOTH)).isEqualTo(game(both));
        }
    }

    @Test
    void aRenameReachesNewUsesInLabelsTestsAndTranslations() {
        String uses = """
                'Hello' => 'You have {lives}' &&& 'send WIN' => $, 'expect lives == 2' &&& 'label': 'WIN' => 'label': 'WIN [lives > 1]'
                &&& 'tests' => 'translations': {'fr': {'says/Game/Title': {'source': 'You have {lives}', 'text': 'Tu as {lives}'}}}, $""";
        assertThat(merged(RENAME_LIVES, uses))
                .isEqualTo(game(uses + " &&& " + RENAME_LIVES + " &&& {lives} => {hearts}"));
    }

    @Test
    void aDeletedStateThatTheOtherSideLeadsToComesBackWithItsArrowsAndItsScene() {
        String arrow =
                "{'name': 'Attic'} => {'name': 'Attic', 'transitions': [{'id': 'up', 'label': 'WIN', 'to': ['End']}]}";
        String deletion = DELETE_END + " &&& 'events' => 'deleted': [{'name': 'End', 'replacement': 'Title'}], $";
        Project merged = merged(deletion, arrow);
        assertThat(only(merged).spot().place().key()).containsExactly("Game", "End");
        assertThat(only(merged).theirs()).isEqualTo("Keep it. Added arrow Attic → End on WIN");
        assertThat(Comparison.of(game(arrow), chosen(merged, OpenConflict.Pick.THEIRS))
                        .changes())
                .isEmpty();
        assertThat(chosen(merged, OpenConflict.Pick.MINE)).isEqualTo(game(deletion));
    }

    @Test
    void whatWasMovedIntoADeletedStateOrPointedAtItIsNotDeletedWithIt() {
        String deletion = "{'name': 'Attic'}, => &&& 'Attic': [0, 300, 120, 50], =>";
        Project merged = merged(
                deletion,
                "{'name': 'Attic'}, {'name': 'Cellar'} => {'name': 'Attic', 'states': [{'name': 'Cellar'}]} &&& 'to': ['End'] => 'to': ['Attic']");
        assertThat(chosen(merged, OpenConflict.Pick.MINE)).isEqualTo(game(deletion));
    }

    @Test
    void aDeletedTileThatTheOtherSidePaintsComesBackWithItsCells() {
        String deletion =
                "{'name': 'Wall', 'solid': true}, => &&& 'legend': {'#': 'Wall'}, 'rows': ['####', '#..#', '####'] => 'rows': []";
        Project merged = merged(deletion, "'#..#' => '####'");
        assertThat(Comparison.of(game("'#..#' => '####'"), chosen(merged, OpenConflict.Pick.THEIRS))
                        .changes())
                .isEmpty();
        assertThat(Comparison.of(game(deletion), chosen(merged, OpenConflict.Pick.MINE))
                        .changes())
                .isEmpty();
    }

    @Test
    void twoStatesAreNeverMovedIntoEachOther() {
        String both = "{'name': 'Attic'}, {'name': 'Cellar'} => ";
        Project merged = merged(
                both + "{'name': 'Attic', 'states': [{'name': 'Cellar'}]}",
                both + "{'name': 'Cellar', 'states': [{'name': 'Attic'}]}");
        assertThat(only(merged).theirs()).contains("Attic in Cellar", "Cellar in Game");
        assertThat(new ChartOutline(chosen(merged, OpenConflict.Pick.MINE).mainChart()).path("Cellar"))
                .isEqualTo("Attic/Cellar");
        assertThat(new ChartOutline(chosen(merged, OpenConflict.Pick.THEIRS).mainChart()).path("Attic"))
                .isEqualTo("Cellar/Attic");
    }

    @Test
    void twoStatesWithOneIdOrOneNameStayTwoAndLieApart() {
        String add =
                "{'name': 'Cellar'} => $, {'id': '%s', 'name': '%s', 'always': 'in(%2$s)', 'transitions': [{'label': 'WIN', 'to': ['%1$s']}]} &&& 'Attic': [ => '%1$s': [600, 300, 120, 50], $";
        for (String theirs : List.of(add.formatted("s1", "Inn"), add.formatted("s2", "Shop"))) {
            Project merged = merged(add.formatted("s1", "Shop"), theirs);
            List<State> added = merged.mainChart().root().children().subList(5, 7);
            assertThat(ProjectChecker.errors(merged.compile())).isEmpty();
            assertThat(added).extracting(State::name).doesNotHaveDuplicates();
            assertThat(added).allSatisfy(state -> {
                assertThat(state.transitions())
                        .singleElement()
                        .extracting(Transition::targets)
                        .isEqualTo(List.of(state.id()));
                assertThat(state.details().always()).isEqualTo("in(" + Names.spelled(state.name()) + ")");
            });
            Map<String, Box> boxes = merged.layout(merged.mainChart()).boxes();
            assertThat(boxes.get(added.get(0).id())
                            .overlaps(boxes.get(added.get(1).id())))
                    .isFalse();
        }
    }

    @Test
    void aNewBoxGivesWayToOneThatTheOtherSideMovedThere() {
        Project merged = merged(
                "'Attic': [0, 300 => 'Attic': [600, 300",
                "{'name': 'Cellar'} => $, {'name': 'Inn'} &&& 'Attic': [ => 'Inn': [610, 310, 120, 50], $");
        Map<String, Box> boxes = merged.layout(merged.mainChart()).boxes();
        assertThat(boxes.get("Attic")).isEqualTo(new Box(600, 300, 120, 50));
        assertThat(boxes.get("Inn").overlaps(boxes.get("Attic").grown(30))).isFalse();
    }

    @Test
    void aRenameToTheNameOfTheOtherSidesNewVariableKeepsTheirUsesApart() {
        Project merged = merged(
                RENAME_LIVES,
                "{'name': 'spare' => {'name': 'hearts', 'type': 'int'}, $ &&& 'Hello' => '{hearts} {lives}'");
        assertThat(says(chosen(merged, OpenConflict.Pick.BOTH))).isEqualTo("{hearts2} {hearts}");
        Project one = chosen(merged, OpenConflict.Pick.MINE);
        assertThat(says(one)).isEqualTo("{hearts} {hearts}");
        assertThat(one.mainChart().root().variables()).extracting(Variable::id).containsExactly("lives", "spare");
    }

    @Test
    void twoNewArrowsForOneEventConflictUnlessAGuardPartsThem() {
        String add = "{'name': 'Attic'} => {'name': 'Attic', 'transitions': [{'label': '%s', 'to': ['%s']}]}";
        Project merged = merged(add.formatted("WIN", "End"), add.formatted("WIN", "Hall"));
        assertThat(chosen(merged, OpenConflict.Pick.THEIRS)).isEqualTo(game(add.formatted("WIN", "Hall")));
        assertThat(new ChartOutline(merged(add.formatted("WIN", "End"), add.formatted("WIN [lives > 1]", "Hall"))
                                .mainChart())
                        .state("Attic")
                        .transitions())
                .extracting(Transition::label)
                .containsExactly("WIN [lives > 1]", "WIN");
    }

    @Test
    void aSideThatWasSavedInTheNewerFormatHasNotChangedThereby() throws FileProblem {
        Project base = ProjectFile.read(Path.of("src/test/resources/org/playchart/project/format-1.playchart.json"));
        Project saved = ProjectFile.parse(
                ProjectFile.text(base.withDismissed(List.of("a"))).getBytes(StandardCharsets.UTF_8), "saved");
        assertThat(ProjectMerge.of(Optional.of(base), saved, base.withTests(List.of()))
                        .project())
                .isEqualTo(saved.withTests(List.of()));
    }

    @Test
    void arrowsWithNoIdsAreFoundByWhatTheySay() {
        String chart =
                "{'playchart': 1, 'charts': [{'name': 'C', 'events': [{'name': 'A'}, {'name': 'B'}], 'transitions': [{'label': 'A / log 1'}]}]}";
        Project merged = ProjectMerge.of(
                        Optional.of(TwoDesigners.edited(chart, "")),
                        TwoDesigners.edited(chart, "'transitions': [ => ${'label': 'B / log 2'},"),
                        TwoDesigners.edited(chart, "log 1 => log 3"))
                .project();
        assertThat(merged.conflicts()).isEmpty();
        assertThat(merged.mainChart().root().transitions())
                .extracting(Transition::label)
                .containsExactly("B / log 2", "A / log 3");
    }

    @Test
    void anOrderThatOneSideChangedHoldsAndTwoOrdersConflict() {
        String values = "'Key', 'Gem' => ";
        assertThat(merged(values + "'Gem', 'Key'", values + "$, 'Axe'")
                        .enums()
                        .get(0)
                        .values())
                .containsExactly("Gem", "Key", "Axe");
        String events = "{'name': 'START'}, {'name': 'HIT'}, {'name': 'WIN'} => ";
        assertThat(only(merged(
                                events + "{'name': 'HIT'}, {'name': 'START'}, {'name': 'WIN'}",
                                events + "{'name': 'START'}, {'name': 'WIN'}, {'name': 'HIT'}"))
                        .theirs())
                .isEqualTo("START, WIN, HIT, SPARE");
    }

    @Test
    void twoFirstStatesInOneParentConflictOverWhichStarts() {
        String add = "{'name': 'Attic'} => {'name': 'Attic', 'states': [{'name': '%s'}]}";
        Project merged = merged(add.formatted("Dark"), add.formatted("Lit"));
        assertThat(new ChartOutline(chosen(merged, OpenConflict.Pick.MINE).mainChart())
                        .state("Attic")
                        .initialTargets())
                .containsExactly("Dark");
        assertThat(new ChartOutline(chosen(merged, OpenConflict.Pick.THEIRS).mainChart())
                        .state("Attic")
                        .initialTargets())
                .containsExactly("Lit");
    }

    @Test
    void anErrorThatNeitherSideHasAloneIsAConflict() {
        Project merged = merged(
                "{'name': 'Attic'} => {'name': 'Attic', 'kind': 'final'}",
                "{'name': 'Attic'} => {'name': 'Attic', 'transitions': [{'label': 'WIN', 'to': ['End']}]}");
        assertThat(only(merged).words()).contains("No arrow can leave a final state");
        assertThat(ProjectChecker.errors(
                        chosen(merged, OpenConflict.Pick.THEIRS).compile()))
                .isEmpty();
    }

    @Test
    void withNoBaseAllIsKeptAndWhatDiffersConflicts() {
        Project merged = ProjectMerge.of(
                        Optional.empty(),
                        game("{'name': 'Cellar'} => $, {'name': 'Inn'} &&& 'Hello' => 'Hi'"),
                        game("'Gem' => $, 'Axe'"))
                .project();
        assertThat(chosen(merged, OpenConflict.Pick.THEIRS))
                .isEqualTo(game("{'name': 'Cellar'} => $, {'name': 'Inn'} &&& 'Gem' => $, 'Axe'"));
    }

    @Test
    void aKeyThatTheMergeDoesNotKnowIsMergedOrConflicts() {
        Function<Map<String, Object>, ProjectTree> tree = later -> new ProjectTree(Nodes.copy(Map.of("later", later)));
        MergeLog log = new MergeLog();
        Versions versions = new Versions(
                tree.apply(Map.of("a", 1, "b", 1, "c", 1, "list", List.of("x"))),
                tree.apply(Map.of("a", 2, "b", 1, "c", 2, "list", List.of("x", "y"))),
                tree.apply(Map.of("a", 1, "b", 3, "c", 3, "list", List.of("w", "x"))),
                MergeSide.MINE);
        ProjectTree merged = new TreeMerge(versions, log).merged();
        assertThat(merged.get(List.of("later")))
                .isEqualTo(Map.of("a", 2, "b", 3, "c", 2, "list", List.of("w", "x", "y")));
        assertThat(log.conflicts(new Wording(merged)))
                .extracting(Conflict::about)
                .containsExactly("Later, c");
    }

    @Test
    void aChoiceIsOneUndoStepAndAnOpenConflictOutlivesSavesEditsAndMerges() throws FileProblem {
        Project merged = merged("'Hello' => 'Hi'", "'Hello' => 'Ho'");
        EditorDriver driver = new EditorDriver();
        driver.bench.open(
                ProjectFile.parse(ProjectFile.text(merged).getBytes(StandardCharsets.UTF_8), "saved"),
                "game",
                Optional.empty());
        driver.edit(editor -> RenameEdits.state(editor, "Title", "Menu"));
        Project renamed = driver.editor().project();
        assertThat(driver.bench.problems()).extracting(Problem::rule).contains(Conflict.RULE);
        assertThat(ProjectMerge.of(Optional.of(merged), renamed, merged.withDismissed(List.of("a")))
                        .project()
                        .conflicts())
                .isEqualTo(merged.conflicts());
        OpenConflict open = only(renamed);
        assertThat(open.words()).startsWith("State Menu");
        driver.edit(editor -> open.choose(editor, OpenConflict.Pick.THEIRS));
        assertThat(says(driver.editor().project())).isEqualTo("Ho");
        driver.session.undo();
        assertThat(driver.editor().project()).isEqualTo(renamed);
    }

    @Test
    void theirTextFollowsRenamesWhileItWaits() {
        Project merged = merged(
                RENAME_LIVES + " &&& 'Hello' => 'Hi'",
                RENAME_LIVES.replace("hearts", "tries") + " &&& 'Hello' => '{tries} {spare}'");
        EditorState editor = EditorState.of(merged);
        editor = RenameEdits.declaration(editor, Declaration.variable(editor.chart(), "Game", 1), "extra");
        for (String place : List.of("Variable", "State")) {
            editor = OpenConflict.in(editor.project()).stream()
                    .filter(open -> open.words().startsWith(place))
                    .findFirst()
                    .orElseThrow()
                    .choose(editor, OpenConflict.Pick.THEIRS);
        }
        assertThat(says(editor.project())).isEqualTo("{tries} {extra}");
    }

    @Test
    void aRenameOfTilesThatShareANameReachesANewUse() {
        String tiles = "{'name': 'Lava'} => {'id': 'a', 'name': '%s'}, {'id': 'b', 'name': '%1$s'}";
        String use = " &&& 'rules': [ => $'touch(%s) / send HIT',";
        assertThat(ProjectMerge.of(
                                Optional.of(game(tiles.formatted("Lava"))),
                                game(tiles.formatted("Acid")),
                                game((tiles + use).formatted("Lava", "Lava")))
                        .project())
                .isEqualTo(game((tiles + use).formatted("Acid", "Acid")));
    }

    @Test
    void aConflictStaysWithItsPlacementWhenThatIsMovedOrDeleted() {
        Project merged = merged("x=90, y=90 => x=80, y=90", "x=90, y=90 => x=90, y=70");
        assertThat(placementsAfter(merged, List.of("Coin(x=10, y=10)", "Coin(x=55, y=55)"), OpenConflict.Pick.THEIRS))
                .containsExactly("Coin(x=10, y=10)", "Coin(x=90, y=70)");
        assertThat(placementsAfter(merged, List.of("Coin(x=10, y=10)"), OpenConflict.Pick.THEIRS))
                .containsExactly("Coin(x=10, y=10)", "Coin(x=90, y=70)");
        assertThat(placementsAfter(merged, List.of(), OpenConflict.Pick.THEIRS)).containsExactly("Coin(x=90, y=70)");
        assertThat(placementsAfter(
                        merged(", 'Coin(x=90, y=90)' =>", "y=90 => y=70"),
                        List.of("Coin(x=10, y=10)"),
                        OpenConflict.Pick.MINE))
                .containsExactly("Coin(x=10, y=10)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'Hello' => 'Hi'                        | 'Hello' => 'Ho'
            x=10, y=10 => x=20, y=10               | x=10, y=10 => x=10, y=30
            , {'name': 'spare', 'type': 'int'} =>  | 'spare', 'type': 'int' => $, 'initial': '7'
            'Coin(x=10, y=10)', =>                 | x=10, y=10 => x=10, y=30
            'says': 'Hello', =>                    | 'Hello' => 'Ho'
            '#..#' => '##.#'                       | '#': 'Wall' => $, 'L': 'Lava' &&& '#..#' => '#L.#'
            """)
    void aConflictThatTwoDesignersSettleDifferentlyIsRaisedAgain(String mine, String theirs) {
        Project open = merged(mine, theirs);
        Project one = chosen(open, OpenConflict.Pick.MINE);
        Project other = chosen(open, OpenConflict.Pick.THEIRS);
        for (List<Project> sides : List.of(List.of(one, other), List.of(other, one))) {
            Project again = ProjectMerge.of(Optional.of(open), sides.get(0), sides.get(1))
                    .project();
            assertThat(Comparison.of(sides.get(0), chosen(again, OpenConflict.Pick.MINE))
                            .changes())
                    .allMatch(change -> change.words().endsWith("in another order"));
            assertThat(Comparison.of(sides.get(1), chosen(again, OpenConflict.Pick.THEIRS))
                            .changes())
                    .allMatch(change -> change.words().endsWith("in another order"));
        }
        assertThat(ProjectMerge.of(Optional.of(open), other, open.withDismissed(List.of("a")))
                        .project())
                .isEqualTo(other.withDismissed(List.of("a")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'name': 'spare' => {'id': 'v-aaaaaaaa', 'name': 'gold', 'type': 'int'}, $ &&& 'Hello' => '{gold}' | {'name': 'spare' => {'id': 'v-bbbbbbbb', 'name': 'gold', 'type': 'num'}, $ &&& lives = 3 => gold = 3
            'Attic'} => 'Attic', 'transitions': [{'id': 'a', 'label': 'WIN', 'to': ['End']}]} | 'Attic'} => 'Attic', 'transitions': [{'id': 'b', 'label': 'WIN', 'to': ['Hall']}]}
            """)
    void rivalsThatTwoDesignersSettleDifferentlyAreRivalsAgain(String mine, String theirs) {
        Project open = merged(mine, theirs);
        for (OpenConflict.Pick own : OpenConflict.Pick.values()) {
            for (OpenConflict.Pick other : OpenConflict.Pick.values()) {
                Project edited = chosen(open, own).withDismissed(List.of("a"));
                Project again = ProjectMerge.of(Optional.of(open), edited, chosen(open, other))
                        .project();
                assertThat(
                                own == other
                                        ? again
                                        : chosen(again, own == OpenConflict.Pick.BOTH ? own : OpenConflict.Pick.MINE))
                        .isEqualTo(edited);
                if (own != other && other != OpenConflict.Pick.BOTH) {
                    assertThat(chosen(again, OpenConflict.Pick.THEIRS).charts())
                            .isEqualTo(chosen(open, other).charts());
                }
            }
        }
    }

    @Test
    void aTranslationIsChosenTogetherWithItsSource() {
        String line = "'tests' => 'translations': {'fr': {'says/Game/Title': {'source': '%s', 'text': '%s'}}}, $";
        Project merged = merged(line.formatted("Hi", "Salut"), line.formatted("Hello", "Bonjour"));
        assertThat(only(merged).theirs()).isEqualTo("“Bonjour”, for “Hello”");
        assertThat(chosen(merged, OpenConflict.Pick.THEIRS)).isEqualTo(game(line.formatted("Hello", "Bonjour")));
    }

    @Test
    void aConflictInAStickyNoteIsAsPrivateAsTheNote() {
        assertThat(Comparison.of(game(""), merged("To do => Secret", "To do => Hidden"))
                        .changes())
                .hasSize(2)
                .allMatch(change -> change.spot().note().equals("n"));
    }

    /** The designer changes the placements of Hall, and then chooses. */
    private static List<String> placementsAfter(Project merged, List<String> lines, OpenConflict.Pick pick) {
        SceneId hall = new SceneId("Game", "Hall");
        EditorDriver driver = new EditorDriver();
        driver.bench.open(merged, "game", Optional.empty());
        driver.edit(editor -> StageEdits.changeScene(editor, hall, scene -> scene.withPlace(lines)));
        return StageEdits.scene(EditorState.of(chosen(driver.editor().project(), pick)), hall)
                .place();
    }

    private static String says(Project project) {
        return new ChartOutline(project.mainChart()).state("Title").details().says();
    }

    private static OpenConflict only(Project project) {
        List<OpenConflict> conflicts = OpenConflict.in(project);
        assertThat(conflicts).extracting(OpenConflict::words).hasSize(1);
        return conflicts.get(0);
    }

    private static Project chosen(Project project, OpenConflict.Pick pick) {
        return only(project).choose(EditorState.of(project), pick).project();
    }
}
