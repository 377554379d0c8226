package org.playchart.editor.merge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.playchart.editor.compare.Comparison;
import org.playchart.editor.model.EditorState;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;

/** An id that is spelled like a key of the file or of the merge's tree is merged and compared as any other. */
class KeyLikeIdsTest {
    /** Nearly everything has the id {@code @}. */
    private static final String GAME = """
            {'playchart': 2,
             'charts': [{'name': 'Game',
              'events': [{'id': '@', 'name': 'GO'}],
              'inputs': [{'id': '@', 'name': 'luck', 'type': 'int'}],
              'states': [
               {'id': '@', 'name': 'Hall', 'says': 'Hello', 'entry': 'log 1',
                'transitions': [{'id': 'go', 'label': 'GO', 'to': ['End']}], 'states': [{'name': 'Dark'}]},
               {'name': 'End'}]}],
             'stage': {'size': [600, 400], 'tiles': [{'id': '@', 'name': 'Wall'}, {'name': 'Lava'}], 'kinds': [
              {'name': 'Game', 'chart': 'Game', 'keys': {'@': ['Enter']}, 'inputs': {'@': '1'}, 'while': {
               '@': {'place': ['Coin(x=1, y=1)'], 'rules': ['press(H) / send GO'],
                'tiles': [{'name': '@', 'legend': {'#': '@', 'L': 'Lava'}, 'rows': ['#..#']}]}}},
              {'id': '@', 'name': 'Coin', 'props': [{'id': '@', 'name': 'worth', 'type': 'int', 'initial': '1'}]}]},
             'layout': {'Game': {'states': {'@': [0, 0, 200, 150], 'Dark': [20, 50, 120, 50], 'End': [700, 0, 120, 50]}}},
             'tests': [{'id': '@', 'name': 'Wins', 'script': ['send GO']}]}
            """;

    private static final String MINE = """
            Hello => Hi &&& log 1 => log 2 &&& ['Enter' => $, 'A' &&& {'@': '1' => {'@': '2' &&& #..# => ##L# &&& x=1 => x=2
            &&& press(H) => press(J) &&& 'props': [{'id': '@', 'name': 'worth', 'type': 'int', 'initial': '1'}] => 'tags': ['A']
            &&& 'send GO'] => 'seed 1', $ &&& [0, 0 => [0, 90""";
    private static final String THEIRS = """
            Hello => Ho &&& ['Enter' => $, 'B' &&& {'@': '1' => {'@': '3' &&& #..# => #LL. &&& 'place': [ => $'Coin(y=7)',
            &&& / send GO => $; send GO &&& 'initial': '1' => 'initial': '5' &&& 'send GO' => $, 'wait 1s'
            &&& 'tiles': [{'name': '@' => 'tiles': [{'name': 'Roof', 'rows': []}, {'name': '@' &&& [0, 0 => [90, 0""";

    private static final String PLAIN = "Plain";
    private static final String EXPECTED = outcome(PLAIN);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#cells",
                "#1 Boss",
                "#in",
                "#position",
                "#route",
                "while",
                "tags",
                "to",
                "name",
                "id",
                "type",
                "text",
                "script",
                "keys",
                "legend",
                "deleted",
                "gone",
                "initial",
                "rules",
                "translations",
                "7"
            })
    void itMakesNoDifference(String id) {
        assertThat(outcome(id)).isEqualTo(EXPECTED.replace(PLAIN, id));
    }

    @Test
    void aStateIsNotTakenForWhatTheStageDeclares() {
        String state = "{'name': 'Attic'} => {'name': 'stage: one', 'says': '%s'} &&& 'Attic': [ => 'stage: one': [";
        assertThat(Comparison.of(TwoDesigners.game(state.formatted("A")), TwoDesigners.game(state.formatted("B")))
                        .changes())
                .hasSize(1);
        assertThat(TwoDesigners.merged(state.formatted("A"), state.formatted("B"))
                        .conflicts())
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"states", "while", "HIT", "Old"})
    void twoNewStatesWithOneIdLeaveAllOtherIdsAlone(String id) {
        String old = "{'name': 'Cellar'} => $, {'name': 'Old Mill'}";
        String add = old + " &&& {'name': '%s'} => {'name': '%1$s', 'states': [{'name': '" + id + "'}]}";
        Project base = TwoDesigners.game(old);
        Project merged = ProjectMerge.of(
                        Optional.of(base),
                        TwoDesigners.game(add.formatted("Attic")),
                        TwoDesigners.game(add.formatted("Cellar")))
                .project();
        assertThat(Comparison.of(base, merged).changes())
                .filteredOn(change -> !change.layoutOnly())
                .extracting(change -> change.words().replace(id, "@"))
                .containsExactlyInAnyOrder("Added state @ inside Attic", "Added state @ inside Cellar");
    }

    /** The changes and the conflicts in words, and what taking theirs leaves. */
    private static String outcome(String id) {
        Project base = version("", id);
        Project merged = ProjectMerge.of(Optional.of(base), version(MINE, id), version(THEIRS, id))
                .project();
        List<String> lines = new ArrayList<>();
        OpenConflict.in(merged).forEach(open -> lines.add(open.words() + open.mine() + open.theirs() + open.choices()));
        EditorState editor = EditorState.of(merged);
        for (OpenConflict open : OpenConflict.in(merged)) {
            editor = open.choose(editor, OpenConflict.Pick.THEIRS);
        }
        Project saved = TwoDesigners.edited(ProjectFile.text(editor.project()), "");
        Comparison.of(base, saved).changes().forEach(change -> lines.add(change.words() + change.layoutOnly()));
        // Which side comes first depends on the texts.
        return String.join(
                "\n",
                lines.stream()
                        .sorted(Comparator.comparing(line -> line.replace("layer " + id, "")))
                        .toList());
    }

    private static Project version(String edits, String id) {
        return TwoDesigners.edited(GAME.replace("@", id), edits.replace("@", id));
    }
}
