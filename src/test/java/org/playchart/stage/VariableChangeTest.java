package org.playchart.stage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.playchart.chart.Problem;
import org.playchart.check.ProjectChecker;
import org.playchart.check.search.ProjectSearch;
import org.playchart.check.search.SearchBudget;
import org.playchart.check.search.SearchResult;
import org.playchart.compiler.CompiledState;
import org.playchart.engine.EngineListener;
import org.playchart.play.Run;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;

class VariableChangeTest {
    private static final String CHEST = """
        {'playchart': 2, 'charts': [{'name': 'Main', 'events': [{'name': 'FOUND'}, {'name': 'CLOSE'}, {'name': 'WIN'}],
          'states': [
            {'name': 'Game', 'variables': [{'name': 'keys', 'type': 'int'}],
             'transitions': [{'label': 'FOUND', 'to': ['Note']}, {'label': 'WIN [keys > 0]', 'to': ['Won']}],
             'states': [{'name': 'Room'} INSIDE]},
            {'name': 'Won', 'kind': 'final'} BESIDE]}],
         'stage': {'size': [600, 400], 'kinds': [
           {'name': 'World', 'chart': 'Main', 'keys': {'CLOSE': ['C'], 'WIN': ['W']},
            'while': {'Game': {'place': ['Chest stays gone']}}},
           {'name': 'Chest', 'rules': ['press(X) / destroy; send World.FOUND; World.keys += 1']}]}}
        """;
    private static final String NOTE =
            ", {'name': 'Note', 'overlay': true, 'transitions': [{'label': 'CLOSE', 'back': true}]}";

    @ParameterizedTest
    @ValueSource(strings = {"INSIDE", "BESIDE"})
    void aChangeIsNotLostUnderTheOverlayThatItsRuleOpens(String place) throws FileProblem {
        Project project = parse(CHEST.replace(place, NOTE).replaceAll("INSIDE|BESIDE", ""));
        Run run = pressing("X", project);

        assertThat(run.chart().overlays()).hasSize(1);
        assertThat(run.read(0, "keys").number()).isOne();
        SearchResult result = ProjectSearch.run(project, SearchBudget.ofSeconds(300));
        assertThat(result.isProof()).as(result.summary()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"'overlay': true", "'freezes': 'Game'"})
    void aChangeFromAScreenInOneRegionIsMadeOnce(String setting) throws FileProblem {
        Run run = pressing("X", parse("""
            {'playchart': 2, 'charts': [{'name': 'Main', 'events': [{'name': 'OPEN'}], 'states': [
              {'name': 'Game', 'kind': 'parallel', 'variables': [{'name': 'gold', 'type': 'int'}], 'states': [
                {'name': 'Field'},
                {'name': 'Screens', 'states': [
                  {'name': 'None', 'transitions': [{'label': 'OPEN', 'to': ['Shop']}]}, {'name': 'Shop', SETTING}]}]}]}],
             'stage': {'size': [600, 400], 'kinds': [{'name': 'World', 'chart': 'Main', 'keys': {'OPEN': ['X']},
               'while': {'Shop': {'rules': ['start / gold += 5']}}}]}}
            """.replace("SETTING", setting)));

        assertThat(run.read(0, "gold").number()).isEqualTo(5);
    }

    @Test
    void aChangeThatAnOverlayWouldAlwaysStopIsAnError() throws FileProblem {
        String shop = CHEST.replace(
                "'while': {",
                "'while': {'Note': {'rules': ['press(B) / keys += 1', 'press(N) / send CLOSE; keys += 1']}, ");

        assertThat(ProjectChecker.errors(parse(shop.replace("INSIDE", NOTE).replace("BESIDE", ""))
                        .compile()))
                .isEmpty();
        assertThat(ProjectChecker.errors(parse(shop.replace("BESIDE", NOTE).replace("INSIDE", ""))
                        .compile()))
                .extracting(Problem::message)
                .containsExactly("keys belongs to Game, and cannot change while Note covers that. Move Note into Game");
    }

    @Test
    void anArrowOnAnyEventDoesNotTakeAChange() throws FileProblem {
        Run run = pressing("X", parse("""
            {'playchart': 2, 'charts': [{'name': 'Main', 'variables': [{'name': 'gold', 'type': 'int'}],
              'events': [{'name': 'GO'}],
              'states': [{'name': 'Idle', 'transitions': [{'label': 'any', 'to': ['Busy']}]}, {'name': 'Busy'}]}],
             'stage': {'size': [600, 400], 'kinds': [{'name': 'World', 'chart': 'Main', 'rules': ['press(X) / gold += 5']}]}}
            """));

        assertThat(run.read(0, "gold").number()).isEqualTo(5);
        assertThat(run.chart().activeLeaves()).extracting(CompiledState::name).containsExactly("Idle");
    }

    @Test
    void anEnumsValueMayBeCalledLockedAsInFormat1() throws FileProblem {
        Run run = pressing("X", parse("""
            {'playchart': 1, 'enums': [{'name': 'Gate', 'values': ['open', 'locked', 'reached']}],
             'charts': [{'name': 'Main', 'variables': [{'name': 'gate', 'type': 'Gate', 'initial': 'locked'}],
               'events': [{'name': 'SET', 'parameters': [{'name': 'to', 'type': 'Gate'}]}],
               'states': [{'name': 'Idle', 'transitions': [{'label': 'SET(to) / gate = to'}]}]}],
             'stage': {'size': [600, 400], 'kinds': [{'name': 'World', 'chart': 'Main',
               'rules': ['press(X) [gate == locked] / send SET(reached)']}]}}
            """));

        assertThat(run.read(0, "gate").shown()).isEqualTo("reached");
    }

    private static Run pressing(String key, Project project) {
        assertThat(ProjectChecker.errors(project.compile())).isEmpty();
        Run run = Run.start(project, 1, EngineListener.NONE);
        run.tick();
        run.controls().orElseThrow().hold(key);
        run.tick();
        return run;
    }

    private static Project parse(String text) throws FileProblem {
        return ProjectFile.parse(text.replace('\'', '"').getBytes(StandardCharsets.UTF_8), "changes");
    }
}
