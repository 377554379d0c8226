package org.playchart.editor.clipboard;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.chart.Command;
import org.playchart.chart.Enumeration;
import org.playchart.chart.Event;
import org.playchart.chart.InitialTransition;
import org.playchart.chart.Input;
import org.playchart.chart.State;
import org.playchart.chart.StateDetails;
import org.playchart.chart.StateKind;
import org.playchart.chart.Transition;
import org.playchart.chart.Variable;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.links.LinkEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.geometry.Box;
import org.playchart.language.syntax.FreeText;
import org.playchart.project.Project;
import org.playchart.project.generated.StageDeclarations;
import org.playchart.stage.ActorKind;

/** Copies states as a small project of their own, which is also how they travel on the clipboard. */
public final class ChartCopier {
    private ChartCopier() {}

    /** The selected states and notes, the transitions among them, their scenes, and every declaration that their texts name. */
    public static Project copy(EditorState whole) {
        EditorState editor = whole.with(StageDeclarations.removed(whole.project()));
        List<String> roots = editor.outermostSelected();
        Set<String> inside = roots.stream()
                .flatMap(id -> editor.state(id).subtree().stream())
                .map(State::id)
                .collect(Collectors.toSet());
        List<State> states = roots.stream()
                .map(id -> StateEdits.mapped(
                        editor.state(id),
                        state -> state.withTransitions(Lists.without(
                                state.transitions(), transition -> !inside.containsAll(transition.targets())))))
                .toList();
        Set<String> words = new HashSet<>();
        states.stream()
                .flatMap(state -> state.subtree().stream())
                .flatMap(ChartCopier::texts)
                .forEach(text -> addWords(text, words));
        List<ActorKind> kinds = SceneCopier.copy(editor, inside, words);
        kinds.stream().flatMap(SceneCopier::texts).forEach(text -> addWords(text, words));
        List<String> run = new ArrayList<>(kinds.stream()
                .map(ActorKind::chart)
                .filter(id -> !editor.isRoot(id))
                .toList());
        for (String id : inside) {
            editor.state(id).link().ifPresent(link -> {
                run.add(link.chart());
                LinkEdits.linkedWithAll(editor, id)
                        .ifPresent(
                                linked -> LinkEdits.renamable(linked).forEach(name -> words.add(link.outerName(name))));
            });
        }
        List<Chart> theirs = editor.project().charts().stream()
                .filter(other -> !other.equals(editor.chart())
                        && run.stream().anyMatch(id -> editor.project().includes(id, other.id())))
                .toList();
        List<Variable> borrowed = new ArrayList<>();
        // From the inside out and from last to first, as a starting value reads what was declared before it.
        for (State outer : roots.stream()
                .flatMap(id -> editor.outline().ancestors(id).stream())
                .distinct()
                .toList()) {
            for (int i = outer.variables().size() - 1; i >= 0; i--) {
                Variable variable = outer.variables().get(i);
                if (words.contains(variable.name())
                        && borrowed.stream().noneMatch(other -> other.name().equals(variable.name()))) {
                    borrowed.add(0, Variable.named(variable.name(), variable.type(), variable.initial()));
                    addWords(variable.type() + " " + variable.initial(), words);
                }
            }
        }
        Chart source = editor.chart();
        Chart chart = new Chart(
                State.of(source.id(), source.name(), StateKind.PLAIN)
                        .withInitial(
                                new InitialTransition(source.root().initial().targets(), ""))
                        .withVariables(borrowed)
                        .withChildren(states),
                named(source.events(), Event::name, words),
                named(source.inputs(), Input::name, words),
                named(source.commands(), Command::name, words));
        Stream.concat(
                        chart.events().stream().map(Event::parameters),
                        chart.commands().stream().map(Command::parameters))
                .flatMap(List::stream)
                .forEach(parameter -> words.add(parameter.type()));
        chart.inputs().forEach(input -> words.add(input.type()));
        List<Enumeration> enums = editor.project().enums().stream()
                .filter(type -> !theirs.isEmpty()
                        || words.contains(type.name())
                        || type.values().stream().anyMatch(words::contains))
                .toList();
        Map<String, Box> boxes = inside.stream()
                .collect(Collectors.toMap(id -> id, id -> roots.contains(id) ? editor.box(id) : editor.localBox(id)));
        Project clipping = new Project(
                enums,
                Stream.concat(Stream.of(chart), theirs.stream()).toList(),
                editor.project().stage().map(stage -> SceneCopier.withTilesInUse(stage.withKinds(kinds), words)),
                theirs.stream().collect(Collectors.toMap(Chart::id, editor.project()::layout)),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
        return StateEdits.repaired(EditorState.of(clipping.withLayout(
                        chart,
                        editor.layout()
                                .with(boxes)
                                .withNotes(Lists.without(
                                        editor.layout().notes(),
                                        note -> !editor.selection().notes().contains(note.id()))))))
                .project();
    }

    private static Stream<String> texts(State state) {
        StateDetails details = state.details();
        return Stream.of(
                        Stream.of(
                                details.entry(),
                                details.exit(),
                                details.says(),
                                details.always(),
                                state.initial().actions()),
                        state.transitions().stream().map(Transition::label),
                        state.link().stream().flatMap(link -> link.bindings().values().stream()),
                        state.variables().stream().map(variable -> variable.type() + " " + variable.initial()))
                .flatMap(texts -> texts);
    }

    /** Adds the text's words, including those in placeholders, and its quoted names. */
    static void addWords(String text, Set<String> words) {
        words.addAll(List.of(text.split("[^\\p{L}\\p{M}\\p{Nd}_]+", -1)));
        words.addAll(FreeText.names(text));
    }

    private static <T> List<T> named(List<T> declarations, Function<T, String> name, Set<String> words) {
        return declarations.stream()
                .filter(declaration -> words.contains(name.apply(declaration)))
                .toList();
    }
}
