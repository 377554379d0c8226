package org.playchart.editor.links;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.chart.ChartLink;
import org.playchart.chart.Command;
import org.playchart.chart.Event;
import org.playchart.chart.Input;
import org.playchart.chart.Parameter;
import org.playchart.chart.Problem;
import org.playchart.chart.State;
import org.playchart.chart.StateKind;
import org.playchart.compiler.patch.MovedKeys;
import org.playchart.editor.edit.FreeSpace;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.edit.TakenOverEdits;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.project.Project;
import org.playchart.project.generated.StageDeclarations;

/** Makes states run charts, binds their inputs and renames their events and commands. */
public final class LinkEdits {
    private LinkEdits() {}

    /** The charts that the one on the canvas can run without running itself. */
    public static List<Chart> candidates(EditorState editor) {
        return Lists.without(
                editor.project().charts(),
                chart -> editor.project().includes(chart.id(), editor.chart().id()));
    }

    public static boolean canLink(EditorState editor, String id) {
        State state = editor.state(id);
        return !editor.isRoot(id)
                && state.kind() == StateKind.PLAIN
                && state.children().isEmpty();
    }

    public static Optional<Chart> linked(EditorState editor, String state) {
        return editor.state(state).link().flatMap(link -> editor.project().chartWithId(link.chart()));
    }

    /** The chart that a state runs, with the events and commands that this takes over in turn. */
    public static Optional<Chart> linkedWithAll(EditorState editor, String state) {
        return linked(editor, state).map(chart -> TakenOverEdits.withAll(editor.project(), chart));
    }

    /** Adds a state that runs a chart and is named after it, at the free place nearest to a point, and selects it. */
    public static EditorState add(EditorState editor, String chart, String parent, Point centre) {
        String name = FreshNames.stateName(
                editor.project().chartWithId(chart).orElseThrow().name(), editor.outline());
        Box place = FreeSpace.near(editor, parent, Box.around(centre, StateEdits.NEW_WIDTH, 48), List.of());
        EditorState added = StateEdits.add(editor, StateKind.PLAIN, parent, place.centre());
        String id = added.selection().onlyState().orElseThrow();
        return setChart(added.changeState(id, state -> state.withName(name)), id, chart);
    }

    /** With an empty id, the state runs none. The bindings and renames that fit the new chart stay. */
    public static EditorState setChart(EditorState editor, String id, String chart) {
        Optional<ChartLink> old = editor.state(id).link();
        if (old.map(ChartLink::chart).orElse("").equals(chart)) {
            return editor;
        } else if (chart.isEmpty()) {
            return editor.changeState(id, state -> state.withLink(Optional.empty()));
        }
        requireNoCycle(editor, chart);
        Chart linked = TakenOverEdits.withAll(
                editor.project(), editor.project().chartWithId(chart).orElseThrow());
        Map<String, String> bindings =
                new HashMap<>(old.map(ChartLink::bindings).orElse(Map.of()));
        bindings.keySet().retainAll(linked.inputs().stream().map(Input::name).toList());
        Map<String, String> renames = new HashMap<>(old.map(ChartLink::renames).orElse(Map.of()));
        renames.keySet().retainAll(renamable(linked));
        return editor.changeState(id, state -> state.withLink(Optional.of(new ChartLink(chart, bindings, renames))));
    }

    public static void requireNoCycle(EditorState editor, String chart) {
        String here = editor.chart().name();
        if (chart.equals(editor.chart().id())) {
            throw new EditRefusal(here + " cannot run itself. Show the chart that should run it, and add it there");
        } else if (editor.project().includes(chart, editor.chart().id())) {
            throw new EditRefusal(
                    editor.project().chartWithId(chart).orElseThrow().name() + " runs " + here + ", so " + here
                            + " cannot run it in turn");
        }
    }

    /** With a blank text, the input keeps its default. */
    public static EditorState bind(EditorState editor, String id, String input, String text) {
        return change(editor, id, link -> link.withBindings(with(link.bindings(), input, text.strip(), "")));
    }

    /** A name that is new to the chart is declared there, so that it is listed and can be renamed. */
    public static EditorState rename(EditorState editor, String id, String name, String outerName) {
        EditorState renamed = change(editor, id, link -> link.withRenames(with(link.renames(), name, outerName, name)));
        return outerName.equals(name) ? renamed : TakenOverEdits.declare(renamed, outerName);
    }

    /** What a state can call an event or a command of its chart: that name, those here that bring the same values, and a new one. */
    public static List<String> namesFor(EditorState editor, String id, String name) {
        Chart linked = linkedWithAll(editor, id).orElseThrow();
        Stream<String> events = linked.events().stream()
                .filter(inner -> inner.name().equals(name))
                .flatMap(inner -> editor.chart().events().stream()
                        .filter(own -> signature(own.parameters()).stream()
                                .limit(inner.parameters().size())
                                .toList()
                                .equals(signature(inner.parameters()))))
                .map(Event::name);
        Stream<String> commands = linked.commands().stream()
                .filter(inner -> inner.name().equals(name))
                .flatMap(inner -> editor.chart().commands().stream()
                        .filter(own -> signature(own.parameters()).equals(signature(inner.parameters()))))
                .map(Command::name);
        return Stream.of(Stream.of(name), events, commands, Stream.of(ownName(editor, id, name)))
                .flatMap(names -> names)
                .distinct()
                .toList();
    }

    /** A name for this state alone, such as {@code WOLVES_STEP}. */
    public static String ownName(EditorState editor, String id, String name) {
        String state = editor.state(id).name().strip().replaceAll("\\s+", "_");
        boolean upper = name.equals(name.toUpperCase(Locale.ROOT));
        return (upper ? state.toUpperCase(Locale.ROOT) : state) + "_" + name;
    }

    /** The names of a chart's events and commands. */
    public static List<String> renamable(Chart chart) {
        return Stream.concat(
                        chart.events().stream().map(Event::name),
                        chart.commands().stream().map(Command::name))
                .distinct()
                .toList();
    }

    static Optional<Problem> firstError(Project project) {
        return StageDeclarations.updated(project)
                .compile()
                .problems()
                .filter(Problem::isError)
                .findFirst();
    }

    private static List<String> signature(List<Parameter> parameters) {
        return parameters.stream()
                .map(parameter -> parameter.name() + ":" + parameter.type())
                .toList();
    }

    private static EditorState change(EditorState editor, String id, UnaryOperator<ChartLink> change) {
        return editor.changeState(id, state -> state.withLink(state.link().map(change)));
    }

    private static Map<String, String> with(Map<String, String> entries, String key, String value, String none) {
        Map<String, String> changed = new HashMap<>(entries);
        changed.compute(key, (same, old) -> value.equals(none) ? null : value);
        return changed;
    }

    /** Notes the keys that extracting or inlining has changed, so that saves and the running game carry on. */
    static EditorState keepingSaves(EditorState before, EditorState after) {
        return after.with(MovedKeys.noted(
                before.project().compile().chart(before.chart()),
                after.project().compile().chart(after.chart())));
    }
}
