package org.playchart.editor.merge;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.playchart.Race;
import org.playchart.Shape;
import org.playchart.chart.State;
import org.playchart.chart.StateKind;
import org.playchart.check.ProjectChecker;
import org.playchart.diagram.layout.AutoLayout;
import org.playchart.editor.compare.Comparison;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.references.Declaration;
import org.playchart.geometry.Box;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;

/** What a merge and a comparison cost, against the same on a project a tenth as large, and against reading it. */
class MergeBenchmark {
    @Test
    void tenTimesTheStates() throws Exception {
        report("5,000 states", chart(500), chart(5000));
    }

    @Test
    void tenTimesTheCells() throws Exception {
        report("500 × 500 tiles", map(158), map(500));
    }

    private static void report(String title, List<Project> small, List<Project> large) throws Exception {
        assertThat(merged(large).conflicts()).isEmpty();
        byte[] file = ProjectFile.text(large.get(0)).getBytes(StandardCharsets.UTF_8);
        Map<String, Race.Cost> costs = Race.of(
                Map.of(
                        "small merge", () -> merged(small),
                        "merge", () -> merged(large),
                        "small diff", () -> Comparison.of(small.get(0), small.get(1)),
                        "diff", () -> Comparison.of(large.get(0), large.get(1)),
                        "check", () -> ProjectChecker.problems(ProjectFile.parse(file, "large"))),
                2);
        Function<String, Double> millis = job -> costs.get(job).nanos() / 1e6;
        System.out.printf(
                "%-24s merge %5.0f ms, %4.1f times as much; diff %4.0f ms, %4.1f times as much; check %4.0f ms%n",
                title,
                millis.apply("merge"),
                millis.apply("merge") / millis.apply("small merge"),
                millis.apply("diff"),
                millis.apply("diff") / millis.apply("small diff"),
                millis.apply("check"));
    }

    private static Project merged(List<Project> versions) {
        return ProjectMerge.of(Optional.of(versions.get(0)), versions.get(1), versions.get(2))
                .project();
    }

    /** One side renames every tenth state and an event. The other writes a note in every tenth, and both add states in one place. */
    private static List<Project> chart(int states) throws FileProblem {
        EditorState base = EditorState.of(AutoLayout.completed(Shape.RING.project(states)));
        Predicate<State> tenth = state -> Math.floorMod(state.id().hashCode(), 10) == 0;
        EditorState mine = RenameEdits.states(
                base,
                base.outline().states().stream()
                        .filter(tenth)
                        .collect(Collectors.toMap(State::id, state -> state.name() + " anew")));
        mine = RenameEdits.declaration(mine, Declaration.of(Declaration.Category.EVENT, mine.chart(), 0), "RENAMED");
        EditorState theirs = base.with(base.chart()
                .withRoot(StateEdits.mapped(
                        base.chart().root(),
                        state -> tenth.test(state)
                                ? state.withDetails(state.details().withNote("Later"))
                                : state)));
        return List.of(base.project(), grown(mine, "Mine ", states / 10), grown(theirs, "Theirs ", states / 10));
    }

    private static Project grown(EditorState editor, String name, int count) {
        List<State> children = new ArrayList<>(editor.chart().root().children());
        Map<String, Box> boxes = new HashMap<>();
        for (int index = 0; index < count; index++) {
            children.add(State.of(name + index, name + index, StateKind.PLAIN));
            boxes.put(name + index, new Box(-200.0 * (1 + index % 20), 100.0 * Math.floorDiv(index, 20), 120, 50));
        }
        return editor.with(editor.chart().withRoot(editor.chart().root().withChildren(children)))
                .with(editor.layout().with(boxes))
                .project();
    }

    /** Each side repaints a third of the cells. */
    private static List<Project> map(int side) {
        return Stream.of("###", "L##", "#.#")
                .map(pattern -> TwoDesigners.game("'#': 'Wall' => $, 'L': 'Lava' &&& '####', '#..#', '####' => "
                        + String.join(
                                ", ",
                                Collections.nCopies(
                                        side, "'" + pattern.repeat(side).substring(0, side) + "'"))))
                .toList();
    }
}
