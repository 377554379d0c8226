package org.playchart.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.playchart.chart.Chart;
import org.playchart.chart.Command;
import org.playchart.chart.Enumeration;
import org.playchart.chart.Event;
import org.playchart.chart.Generated;
import org.playchart.chart.Input;
import org.playchart.chart.State;
import org.playchart.chart.StateKind;
import org.playchart.chart.Variable;
import org.playchart.diagram.Diagram;
import org.playchart.editor.assist.EditableText;
import org.playchart.editor.clipboard.ChartCopier;
import org.playchart.editor.clipboard.ChartPaster;
import org.playchart.editor.edit.ArrangeEdits;
import org.playchart.editor.edit.ChartEdits;
import org.playchart.editor.edit.CollapseEdits;
import org.playchart.editor.edit.DeclarationEdits;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.edit.VariableEdits;
import org.playchart.editor.gesture.DrawingCommands;
import org.playchart.editor.scene.Grip;
import org.playchart.editor.scene.StageInput;
import org.playchart.editor.scene.StagePointer;
import org.playchart.editor.stage.CauseEdits;
import org.playchart.editor.stage.GameGenre;
import org.playchart.editor.stage.Preset;
import org.playchart.editor.stage.TransitionCause;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;
import org.playchart.stage.ActorKind;

public class RandomEditsTest {
    private static final List<String> TEXTS = List.of(
            "",
            "Menu",
            "Game Over",
            "a\"b",
            "é",
            "GO",
            "GO [lives > 0] / lives -= 1",
            "[[",
            "after(1s)",
            "in(Menu)",
            "score");

    /** The number of tries is {@code jqwik.tries.default}, which the full build raises. */
    @Property(seed = "20261225", shrinking = ShrinkingMode.OFF)
    void anyRunOfEditsCanBeSavedAndUndoneToTheSameFile(@ForAll long seed) throws FileProblem {
        Random random = new Random(seed);
        Samples shelf = pick(random, List.of(Samples.values()));
        EditorDriver driver = new EditorDriver();
        driver.bench.open(shelf.load(pick(random, shelf.names())), "sample", Optional.empty());
        String first = driver.file();
        Set<String> seen = new HashSet<>(ids(driver.editor().project()));
        for (int step = 0; step < 40; step++) {
            Set<String> before = ids(driver.editor().project());
            edit(driver, random);
            assertThat(ProjectFile.parse(driver.file().getBytes(StandardCharsets.UTF_8), "edited"))
                    .isEqualTo(driver.editor().project());
            assertThat(ids(driver.editor().project()))
                    .as("no new id is a name, or one that was used before")
                    .filteredOn(id -> !before.contains(id))
                    .allMatch(id -> id.contains("-") && seen.add(id));
        }
        String last = driver.file();
        assertThat(last).isNotEqualTo(first);
        int undone = 0;
        for (; driver.session.canUndo(); undone++) {
            driver.session.undo();
        }
        assertThat(driver.file()).isEqualTo(first);
        IntStream.range(0, undone).forEach(step -> driver.session.redo());
        assertThat(driver.file()).isEqualTo(last);
    }

    /** Of the main chart's declarations, the enums and the kinds. The mark of a new game means the same whenever it is made. */
    private static Set<String> ids(Project project) {
        Chart chart = project.mainChart();
        return Stream.of(
                        Generated.declaredEvents(chart).stream().map(Event::id),
                        chart.inputs().stream().map(Input::id),
                        chart.commands().stream().map(Command::id),
                        chart.root().subtree().stream()
                                .flatMap(state -> state.variables().stream())
                                .map(Variable::id)
                                .filter(id -> !id.equals(Generated.PREFIX + "new-game")),
                        project.enums().stream().map(Enumeration::id),
                        project.stage().stream()
                                .flatMap(stage -> stage.kinds().stream().skip(1))
                                .map(ActorKind::id))
                .flatMap(ids -> ids)
                .collect(Collectors.toSet());
    }

    /** One gesture or command, with whatever it asks to be typed. */
    public static void edit(EditorDriver driver, Random random) {
        act(driver, random);
        while (driver.isAskedToType()) {
            driver.type(pick(random, TEXTS));
        }
    }

    private static void act(EditorDriver driver, Random random) {
        EditorSession session = driver.session;
        String state = pick(random, driver.editor().outline().states()).id();
        String other = pick(random, driver.editor().outline().states()).id();
        String text = pick(random, TEXTS);
        Point from = place(driver, random);
        Point to = place(driver, random);
        pick(
                        random,
                        List.<Runnable>of(
                                () -> driver.click(from),
                                () -> driver.shiftClick(from),
                                () -> driver.doubleClick(from),
                                () -> driver.drag(from, to),
                                () -> driver.drag(to, from),
                                () -> driver.invoke(() -> DrawingCommands.addState(
                                        session, pick(random, List.of(StateKind.values())), state, to)),
                                () -> driver.invoke(() -> DrawingCommands.addTransition(
                                        session, state, driver.editor().isRoot(other) ? List.of() : List.of(other))),
                                () -> driver.invoke(() -> DrawingCommands.addNote(session, to)),
                                () -> driver.edit(StateEdits::deleteSelection),
                                () -> driver.edit(ArrangeEdits::wrap),
                                () -> driver.edit(ChartPaster::duplicate),
                                () -> driver.edit(editor ->
                                        editor.isRoot(state) ? editor : ArrangeEdits.addRegion(editor, state)),
                                () -> driver.edit(editor -> CollapseEdits.toggle(editor, state)),
                                () -> driver.edit(editor -> ArrangeEdits.align(editor, ArrangeEdits.Alignment.MIDDLE)),
                                () -> driver.edit(
                                        editor -> ChartPaster.paste(editor, ChartCopier.copy(editor), state, to)),
                                () -> driver.edit(editor -> ChartPaster.paste(
                                        editor,
                                        pick(
                                                random,
                                                Samples.GAMES.names().stream()
                                                        .map(Samples.GAMES::load)
                                                        .toList()),
                                        state,
                                        to)),
                                () -> driver.edit(editor -> editor.isRoot(state)
                                        ? ChartEdits.add(editor)
                                        : StateEdits.setKind(
                                                editor,
                                                state,
                                                pick(random, List.of(StateKind.PLAIN, StateKind.PARALLEL)))),
                                () -> driver.edit(editor -> RenameEdits.state(editor, state, text)),
                                () -> driver.edit(editor -> VariableEdits.add(editor, state, "lives", "int")),
                                () -> driver.edit(editor -> DeclarationEdits.addTuning(editor, "speed", "num")),
                                () -> driver.edit(DeclarationEdits::addEnum),
                                () -> driver.editor()
                                        .selection()
                                        .declaration()
                                        .ifPresent(named -> driver.edit(editor -> random.nextBoolean()
                                                ? RenameEdits.declaration(editor, named, text)
                                                : DeclarationEdits.remove(editor, named))),
                                () -> driver.edit(editor ->
                                        editor.chart().equals(editor.project().mainChart())
                                                ? pick(random, List.of(Preset.values()))
                                                        .apply(editor, editor.isRoot(state) ? "" : state)
                                                : editor),
                                () -> driver.edit(editor -> GameGenre.fits(editor, state)
                                        ? pick(random, List.of(GameGenre.values()))
                                                .putIn(editor, state, GameGenre.guess(editor, state, false), "")
                                        : editor),
                                () -> driver.editor()
                                        .selection()
                                        .onlyTransition()
                                        .ifPresent(arrow -> driver.edit(editor -> new CauseEdits(arrow)
                                                .choose(
                                                        editor,
                                                        pick(
                                                                random,
                                                                List.of(TransitionCause.CauseCategory.values()))))),
                                () -> dragOnStage(driver, random),
                                () -> driver.edit(editor ->
                                        EditableText.entry(state).write().apply(editor, text))))
                .run();
    }

    private static void dragOnStage(EditorDriver driver, Random random) {
        StagePointer pointer = new StagePointer(driver.session, driver.bench.focus());
        for (int drag = 0; drag < 3; drag++) {
            List<Point> places = Stream.concat(
                            Stream.of(new Point(300, 200)),
                            pointer.grips().stream().map(Grip::at))
                    .toList();
            Point to = new Point(random.nextInt(600), random.nextInt(400));
            pointer.press(StageInput.of(pick(random, places), 8));
            pointer.drag(StageInput.of(to, 8));
            pointer.release(StageInput.of(to, 8));
        }
    }

    /** A title, a border, a corner, a label, an arrow's end, or anywhere. */
    private static Point place(EditorDriver driver, Random random) {
        Diagram diagram = driver.session.diagram();
        State state = pick(random, driver.editor().outline().states());
        Box box = diagram.box(state.id());
        List<Point> places = new ArrayList<>(List.of(
                diagram.title(state.id()).centre(),
                box.corner(),
                new Point(box.x() + 20, box.bottom()),
                new Point(random.nextInt(900), random.nextInt(900))));
        state.transitions().stream()
                .flatMap(transition -> diagram.arrow(transition.id()).stream())
                .forEach(arrow -> places.addAll(List.of(
                        arrow.end(), arrow.points().get(1), arrow.labelBox().centre())));
        return pick(random, places);
    }

    public static <T> T pick(Random random, List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
