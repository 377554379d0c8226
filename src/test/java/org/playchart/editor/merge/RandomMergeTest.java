package org.playchart.editor.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.playchart.editor.RandomEditsTest.pick;

import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.playchart.TestEffort;
import org.playchart.chart.Chart;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.RandomEditsTest;
import org.playchart.editor.Samples;
import org.playchart.editor.assist.EditableText;
import org.playchart.editor.compare.Comparison;
import org.playchart.editor.edit.DeclarationEdits;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.PositionEdits;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.edit.TestEdits;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.editor.edit.VariableEdits;
import org.playchart.editor.links.ChartExtraction;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.model.Selection;
import org.playchart.editor.references.Declaration;
import org.playchart.editor.rooms.StageUpkeep;
import org.playchart.editor.stage.KindEdits;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.language.Names;
import org.playchart.language.syntax.LabelParts;
import org.playchart.project.Conflict;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.ProjectTest;
import org.playchart.project.format.ProjectFile;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Scene;
import org.playchart.stage.tiles.Cell;
import org.playchart.stage.tiles.Tile;
import org.playchart.stage.tiles.TileLayer;

/** Merges two random runs of the editor's own edits. */
class RandomMergeTest {
    private static final List<String> TILES = List.of("wall", "lava", "water");

    static IntStream seeds() {
        return IntStream.range(0, TestEffort.seeds(12, 80));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theResultOpensHoldsEveryEditOrAConflictAndIgnoresWhichSideIsWhich(int seed) throws FileProblem {
        Runnable unseed = FreshNames.seedIds(seed);
        try {
            List<Project> versions = versions(seed);
            check(versions.get(0), versions.get(1), versions.get(2));
        } finally {
            unseed.run();
        }
    }

    private static void check(Project base, Project mine, Project theirs) throws FileProblem {
        Project merged = ProjectMerge.of(Optional.of(base), mine, theirs).project();
        Project swapped = ProjectMerge.of(Optional.of(base), theirs, mine).project();

        assertThat(reopened(merged)).isEqualTo(merged);
        assertThat(merged.conflicts())
                .noneMatch(conflict -> conflict.parts().get(0).at().isEmpty());
        assertThat(swapped.conflicts().isEmpty()).isEqualTo(merged.conflicts().isEmpty());
        if (merged.conflicts().isEmpty()) {
            assertThat(ProjectFile.text(swapped)).isEqualTo(ProjectFile.text(merged));
        }
        assertHolds(settled(merged, OpenConflict.Pick.MINE), base, mine, theirs);
        assertHolds(settled(merged, OpenConflict.Pick.THEIRS), base, theirs, mine);
        assertThat(overlaps(merged))
                .isSubsetOf(Stream.concat(overlaps(mine).stream(), overlaps(theirs).stream())
                        .toList());
        assertThat(Comparison.of(base, mine).changes().isEmpty()).isEqualTo(base.equals(mine));
    }

    /** The base, mine and theirs. */
    static List<Project> versions(int seed) throws FileProblem {
        Random random = new Random(new Random(seed).nextLong());
        Samples shelf = pick(random, List.of(Samples.values()));
        Project base = edited(shelf.load(pick(random, shelf.names())), random, 6);
        return List.of(
                base, edited(base, random, 1 + random.nextInt(12)), edited(base, random, 1 + random.nextInt(12)));
    }

    /** Each conflict goes one side's way. Where the project holds both sides, that stays. */
    private static Project settled(Project merged, OpenConflict.Pick side) throws FileProblem {
        EditorState editor = EditorState.of(merged);
        for (int left = merged.conflicts().size(); left > 0; left--) {
            OpenConflict open = OpenConflict.in(editor.project()).get(0);
            boolean holdsBoth = List.of(Conflict.Cause.ERROR, Conflict.Cause.RIVALS)
                    .contains(open.conflict().cause());
            assertThat(open.mine()).as(open.words()).isNotBlank();
            assertThat(open.theirs()).as(open.words()).isNotBlank();
            editor = StageUpkeep.after(editor, open.choose(editor, holdsBoth ? OpenConflict.Pick.BOTH : side));
        }
        assertThat(editor.project().conflicts()).isEmpty();
        return reopened(editor.project());
    }

    private static void assertHolds(Project merged, Project base, Project side, Project other) {
        Map<String, String> before = new Facts(base).all;
        Map<String, String> wanted = new Facts(side).all;
        Map<String, String> others = new Facts(other).all;
        Map<String, String> found = new Facts(merged).all;
        for (String fact : new TreeSet<>(Stream.concat(before.keySet().stream(), wanted.keySet().stream())
                .toList())) {
            String value = wanted.get(fact);
            // What both sides added alike is kept once, under either's id.
            boolean united = !before.containsKey(fact)
                    && !found.containsKey(fact)
                    && others.entrySet().stream()
                            .anyMatch(twin -> !before.containsKey(twin.getKey())
                                    && twin.getValue().equals(value)
                                    && found.containsKey(twin.getKey())
                                    && twin.getKey().startsWith(fact.substring(0, 6)));
            if (!Objects.equals(before.get(fact), value) && !united) {
                // A name that both sides took is numbered.
                assertThat(
                                fact.startsWith("name")
                                                && value != null
                                                && found.getOrDefault(fact, "")
                                                        .matches(Pattern.quote(value) + "[ _]?\\d*")
                                        ? value
                                        : found.get(fact))
                        .as(fact)
                        .isEqualTo(value);
            }
        }
    }

    private static Set<Set<String>> overlaps(Project project) {
        Set<Set<String>> pairs = new HashSet<>();
        for (Chart chart : project.charts()) {
            Map<String, Box> boxes = project.layout(chart).boxes();
            for (State parent : chart.root().subtree()) {
                List<String> ids = parent.children().stream()
                        .map(State::id)
                        .filter(boxes::containsKey)
                        .toList();
                ids.forEach(one -> ids.stream()
                        .filter(other -> !one.equals(other) && boxes.get(one).overlaps(boxes.get(other)))
                        .forEach(other -> pairs.add(Set.of(one, other))));
            }
        }
        return pairs;
    }

    private static Project reopened(Project project) throws FileProblem {
        return ProjectFile.parse(ProjectFile.text(project).getBytes(StandardCharsets.UTF_8), "merged");
    }

    private static Project edited(Project project, Random random, int edits) throws FileProblem {
        EditorDriver driver = new EditorDriver();
        driver.bench.open(project, "version", Optional.empty());
        for (int edit = 0; edit < edits; edit++) {
            if (random.nextBoolean()) {
                RandomEditsTest.edit(driver, random);
            } else {
                driver.edit(editor -> changed(editor, random));
            }
        }
        return reopened(driver.editor().project());
    }

    /** The edits of what is already there, which are those that can meet. */
    private static EditorState changed(EditorState editor, Random random) {
        int mark = 1_000_000 + random.nextInt(9_000_000);
        State state = pick(random, editor.outline().states());
        String other = pick(random, editor.outline().states()).id();
        Optional<Transition> arrow = state.transitions().stream().findFirst();
        Optional<Declaration> event = Optional.of(
                        Declaration.of(Declaration.Category.EVENT, editor.chart(), random.nextInt(4)))
                .filter(found -> found.index() < editor.chart().events().size());
        Optional<Declaration> variable = editor.outline().states().stream()
                .filter(owner -> !owner.variables().isEmpty())
                .findFirst()
                .map(owner -> Declaration.variable(editor.chart(), owner.id(), 0));
        ActorKind kind = pick(random, StageEdits.kinds(editor));
        SceneId scene = new SceneId(
                StageEdits.game(editor).name(),
                editor.isRoot(state.id())
                                || !editor.isRoot(editor.project().mainChart().id())
                                || random.nextBoolean()
                        ? ""
                        : state.id());
        Function<Declaration, String> name = declaration ->
                declaration.name(editor.project(), editor.outline()).orElseThrow();
        return pick(
                        random,
                        List.<Supplier<Optional<EditorState>>>of(
                                () -> arrow.map(old -> TransitionEdits.setLabel(
                                        editor,
                                        old.id(),
                                        new LabelParts(
                                                        LabelParts.of(old.label())
                                                                .trigger(),
                                                        "[" + mark + " > 0]",
                                                        LabelParts.of(old.label())
                                                                .actions())
                                                .text())),
                                () -> arrow.map(old -> TransitionEdits.setLabel(
                                        editor,
                                        old.id(),
                                        new LabelParts(
                                                        LabelParts.of(old.label())
                                                                .trigger(),
                                                        LabelParts.of(old.label())
                                                                .guard(),
                                                        "/ log " + mark)
                                                .text())),
                                () -> arrow.map(old -> TransitionEdits.reorder(editor, old.id(), 1)),
                                () -> arrow.map(old ->
                                        StateEdits.deleteSelection(editor.select(Selection.ofTransition(old.id())))),
                                () -> Optional.of(
                                        StateEdits.deleteSelection(editor.select(Selection.ofState(state.id())))),
                                () -> Optional.of(editor)
                                        .filter(unused -> !editor.isRoot(state.id())
                                                && PositionEdits.canNest(editor, List.of(state.id()), other))
                                        .map(unused -> PositionEdits.drop(editor, List.of(state.id()), other)),
                                () -> Optional.of(editor)
                                        .filter(unused -> !editor.isRoot(state.id()))
                                        .map(unused -> PositionEdits.move(
                                                editor,
                                                List.of(state.id()),
                                                new Point(random.nextInt(80), random.nextInt(80)))),
                                () -> Optional.of(editor)
                                        .filter(unused -> !editor.isRoot(state.id())
                                                && !state.children().isEmpty())
                                        .map(unused -> ChartExtraction.of(editor, state.id())),
                                () -> event.map(found ->
                                        RenameEdits.declaration(editor, found, "EVENT_" + (char) ('A' + mark % 4))),
                                () -> event.map(found -> DeclarationEdits.remove(editor, found)),
                                () -> event.map(found -> TestEdits.add(
                                        editor,
                                        new ProjectTest(
                                                "Test",
                                                List.of("seed " + mark, "send " + Names.spelled(name.apply(found)))))),
                                () -> variable.map(found ->
                                        RenameEdits.declaration(editor, found, "value" + (char) ('A' + mark % 4))),
                                () -> variable.map(
                                        found -> VariableEdits.setInitial(editor, found, String.valueOf(mark))),
                                () -> variable.map(found -> EditableText.entry(found.state())
                                        .write()
                                        .apply(editor, "log " + name.apply(found) + "; log " + mark)),
                                () -> Optional.of(StageEdits.append(
                                        editor,
                                        scene,
                                        Scene.EMPTY.withPlace(List.of(pick(random, StageEdits.kinds(editor))
                                                        .name() + "(x=" + mark + ", y=0)")))),
                                () -> Optional.of(StageEdits.append(
                                        editor,
                                        scene,
                                        Scene.EMPTY.withRules(List.of("press(X) / reseed(" + mark + ")")))),
                                () -> Optional.of(KindEdits.add(editor, "")),
                                () -> Optional.of(
                                        KindEdits.rename(editor, kind.name(), "Kind" + (char) ('A' + mark % 4))),
                                () -> Optional.of(kind)
                                        .filter(found -> !found.equals(StageEdits.game(editor)))
                                        .map(found -> KindEdits.remove(editor, found.name())),
                                () -> Optional.of(painted(editor, scene, random)),
                                () -> Optional.of(painted(editor, scene, random))))
                .get()
                .orElse(editor);
    }

    private static EditorState painted(EditorState editor, SceneId id, Random random) {
        String name = pick(random, TILES);
        Tile tile = Tile.plain(name, "", "#00000" + TILES.indexOf(name), Tile.Collision.SOLID);
        List<Cell> cells = Stream.generate(() -> new Cell(random.nextInt(10) - 3, random.nextInt(10) - 3))
                .limit(8)
                .toList();
        return StageEdits.changeScene(
                StageEdits.changeStage(
                        editor,
                        stage -> stage.tile(name).isPresent()
                                ? stage
                                : stage.withTiles(Lists.plus(stage.tiles(), tile))),
                id,
                scene -> {
                    TileLayer layer = scene.tiles().stream().findFirst().orElse(TileLayer.empty("Ground", 40));
                    return scene.withTiles(
                            List.of(random.nextInt(4) == 0 ? layer.erased(cells) : layer.painted(cells, tile)));
                });
    }
}
