package org.playchart.editor.clipboard;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.Deletion;
import org.playchart.chart.FormerIds;
import org.playchart.chart.State;
import org.playchart.chart.StateKind;
import org.playchart.chart.Transition;
import org.playchart.diagram.shape.ShapeSizes;
import org.playchart.editor.edit.CollapseEdits;
import org.playchart.editor.edit.FreeSpace;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.NoteEdits;
import org.playchart.editor.edit.PositionEdits;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.links.LinkEdits;
import org.playchart.editor.model.BoxFitter;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Selection;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.project.ArrowRoute;
import org.playchart.project.Note;
import org.playchart.project.Project;
import org.playchart.project.generated.StageDeclarations;

/** Adds the states of a clipping to a chart, with the declarations that the chart lacks. */
public final class ChartPaster {
    private ChartPaster() {}

    /** Copies the selected states and notes to a free place beside them. */
    public static EditorState duplicate(EditorState editor) {
        Project clipping = ChartCopier.copy(editor);
        String parent = editor.outermostSelected().stream()
                .findFirst()
                .map(editor::parentOf)
                .orElse(editor.chart().id());
        return bounds(EditorState.of(clipping))
                .map(bounds -> paste(
                        editor,
                        clipping,
                        parent,
                        bounds.centre()
                                .plus(new Point(0, editor.selection().states().isEmpty() ? bounds.height() + 16 : 0))))
                .orElse(editor);
    }

    private static Optional<Box> bounds(EditorState clip) {
        return Stream.concat(
                        clip.chart().root().children().stream().map(state -> clip.box(state.id())),
                        clip.layout().notes().stream().map(ShapeSizes::of))
                .reduce(Box::union);
    }

    /** What is pasted lands on the nearest free place, and is selected. */
    public static EditorState paste(EditorState closed, Project clipping, String parent, Point centre) {
        EditorState editor = CollapseEdits.expand(closed, parent);
        EditorState clip = withUniqueNames(EditorState.of(StageDeclarations.removed(clipping)), editor.outline());
        StateEdits.requireWithinLimits(
                editor,
                parent,
                PositionEdits.height(clip.chart().root()) - 1,
                clip.outline().states().size() - 1);
        Box bounds = bounds(clip).orElse(Box.around(centre, 0, 0));
        Point step = FreeSpace.near(editor, parent, Box.around(centre, bounds.width(), bounds.height()), List.of())
                .corner()
                .minus(bounds.corner());
        EditorState pasted = states(
                DeclarationMerger.declare(editor, clip, parent), clip, parent, step.minus(editor.cornerOf(parent)));
        for (Note note : clip.layout().notes()) {
            EditorState noted = NoteEdits.add(pasted, note.text(), note.at().plus(step));
            pasted = noted.select(pasted.selection().toggled(noted.selection()));
        }
        return pasted;
    }

    private static EditorState states(EditorState bare, EditorState clip, String parent, Point step) {

        Predicate<String> isReturning = returning(bare, clip);
        Map<String, String> ids = new HashMap<>();
        Map<String, String> transitions = new HashMap<>();
        Map<String, Box> boxes = new HashMap<>();
        Map<String, Point> collapsed = new HashMap<>(bare.layout().collapsed());
        Map<String, ArrowRoute> routes = new HashMap<>();
        for (State state :
                clip.outline().states().subList(1, clip.outline().states().size())) {
            String id = isReturning.test(state.id()) ? state.id() : FreshNames.id("s");
            ids.put(state.id(), id);
            boxes.put(
                    id, clip.localBox(state.id()).moved(clip.isRoot(clip.parentOf(state.id())) ? step : Point.ORIGIN));
            Optional.ofNullable(clip.layout().collapsed().get(state.id())).ifPresent(size -> collapsed.put(id, size));
            state.transitions()
                    .forEach(transition -> routes.put(
                            transitions.computeIfAbsent(
                                    transition.id(), old -> isReturning.test(old) ? old : FreshNames.id("t")),
                            clip.layout().route(transition.id())));
        }
        ChartMerger charts = new ChartMerger(clip.project());
        EditorState editor = bare;
        for (String linked : clip.chart().linkedCharts().toList()) {
            editor = charts.bring(editor, linked);
            LinkEdits.requireNoCycle(editor, charts.idOf(linked));
        }
        List<State> states = clip.chart().root().children().stream()
                .map(root -> StateEdits.mapped(charts.relinked(root), state -> withIds(state, ids, transitions)))
                .toList();
        EditorState pasted = editor.with(editor.outline()
                .changed(
                        parent,
                        outer -> (outer.children().isEmpty() && outer.kind() == StateKind.PLAIN
                                        ? outer.withInitial(withIds(clip.chart().root(), ids, transitions)
                                                .initial())
                                        : outer)
                                .withChildren(Stream.concat(outer.children().stream(), states.stream())
                                        .toList())));
        List<String> added = states.stream().map(State::id).toList();
        return SceneCopier.paste(
                        BoxFitter.fit(
                                pasted.with(pasted.layout()
                                        .with(boxes)
                                        .withCollapsed(collapsed)
                                        .withRoutes(routes)),
                                added),
                        clip.project(),
                        ids,
                        charts)
                .select(Selection.ofStates(added));
    }

    /** What is cut and pasted in one chart has only moved. It keeps its id, by which players' saves find it. */
    private static Predicate<String> returning(EditorState editor, EditorState clip) {
        FormerIds former = editor.chart().former();
        Set<String> retired = new HashSet<>(former.moved().keySet());
        for (Deletion deleted : former.deleted()) {
            retired.add(deleted.id());
            retired.addAll(deleted.inside());
        }
        return id -> editor.isRoot(clip.chart().id())
                && !editor.outline().hasState(id)
                && !editor.outline().hasTransition(id)
                && !retired.contains(id);
    }

    /** Labels name states by their names, so a copy must not share one with the chart that it joins. */
    private static EditorState withUniqueNames(EditorState clip, ChartOutline target) {
        Set<String> theirs = target.states().stream().map(State::name).collect(Collectors.toSet());
        Set<String> taken = Stream.concat(
                        theirs.stream(), clip.outline().states().stream().map(State::name))
                .collect(Collectors.toSet());
        Map<String, String> names = new HashMap<>();
        for (State state :
                clip.outline().states().subList(1, clip.outline().states().size())) {
            if (theirs.contains(state.name())) {
                String name = FreshNames.name(state.name().replaceFirst(" \\d+$", ""), " ", taken);
                taken.add(name);
                names.put(state.id(), name);
            }
        }
        return BoxFitter.fit(RenameEdits.states(clip, names), names.keySet());
    }

    private static State withIds(State state, Map<String, String> ids, Map<String, String> transitionIds) {
        UnaryOperator<List<String>> known = old ->
                old.stream().flatMap(id -> Stream.ofNullable(ids.get(id))).toList();
        List<Transition> transitions = state.transitions().stream()
                .map(transition -> new Transition(
                        transitionIds.getOrDefault(transition.id(), ""),
                        transition.label(),
                        known.apply(transition.targets()),
                        transition.internal(),
                        transition.back()))
                .toList();
        String id = ids.getOrDefault(state.id(), "");
        return new State(
                id,
                state.name(),
                state.kind(),
                state.details(),
                state.initial().withTargets(known.apply(state.initial().targets())),
                ids.getOrDefault(state.freezes(), ""),
                state.overlay(),
                state.link(),
                state.variables().stream()
                        .map(variable -> id.equals(state.id()) ? variable : variable.withId(FreshNames.id("v")))
                        .toList(),
                transitions,
                state.children());
    }
}
