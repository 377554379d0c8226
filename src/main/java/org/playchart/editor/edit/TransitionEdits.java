package org.playchart.editor.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.playchart.chart.Generated;
import org.playchart.chart.State;
import org.playchart.chart.StateKind;
import org.playchart.chart.Transition;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.Selection;
import org.playchart.language.Names;
import org.playchart.language.syntax.Label;
import org.playchart.language.syntax.Trigger;

/** Drawing, labelling, retargeting and ordering transitions. */
public final class TransitionEdits {
    private static final Pattern PROSE = Pattern.compile(
            "(?!(?i:after|every|done|any|always|else|if|when)\\b)[\\p{L}\\p{Nd}][\\p{L}\\p{M}\\p{Nd}_ '’!?.-]*");

    private static final Pattern TIMER = Pattern.compile(
            "(?i)(after|every)\\s+(\\d+(?:\\.\\d+)?)\\s*(?:(ms|milliseconds?)|s|secs?|seconds?)?(?=\\s*(?:[\\[/]|$))");

    private TransitionEdits() {}

    /** Plain words such as {@code open the door} can only be meant as an event's name, and {@code after 2 seconds} as a timer. */
    public static String quotedIfProse(String label) {
        Matcher timer = TIMER.matcher(label);
        if (timer.lookingAt()) {
            return timer.group(1).toLowerCase(Locale.ROOT) + "(" + timer.group(2)
                    + (timer.group(3) == null ? "s" : "ms") + ")" + label.substring(timer.end());
        }
        return PROSE.matcher(label).matches() ? Names.spelled(label) : label;
    }

    /** Whether a transition can start at this state. One drawn from a history becomes its default. */
    public static boolean canLeave(State state) {
        return state.kind() != StateKind.FINAL;
    }

    /** Adds a transition with a proposed label, and selects it. With no target, it acts and stays. */
    public static EditorState add(EditorState editor, String source, List<String> targets) {
        State from = editor.state(source);
        if (from.kind().isHistory()) {
            return targets.isEmpty() ? editor : StateEdits.pointInitial(editor, source, targets.get(0));
        }
        if (!canLeave(from)) {
            return editor;
        }
        String id = FreshNames.id("t");
        EditorState added = editor.changeState(
                source,
                state ->
                        state.withTransitions(Lists.plus(state.transitions(), new Transition(id, "", targets, false))));
        return setLabel(added, id, proposedLabel(editor, from, targets)).select(Selection.ofTransition(id));
    }

    /** Adds a transition that closes the source's overlay, and selects it. */
    public static EditorState addBack(EditorState editor, String source, String event) {
        String id = FreshNames.id("t");
        String label = FreshNames.name(
                event,
                "_",
                editor.state(source).transitions().stream()
                        .map(Transition::label)
                        .toList());
        EditorState added = editor.changeState(
                source,
                state -> state.withTransitions(
                        Lists.plus(state.transitions(), new Transition(id, "", List.of(), false, true))));
        return setLabel(
                        added,
                        id,
                        editor.state(source).kind() == StateKind.CHOICE
                                ? proposedLabel(editor, editor.state(source), List.of())
                                : label)
                .select(Selection.ofTransition(id));
    }

    /** Replaces a proposed label after its target has been named. */
    public static EditorState proposeAgain(EditorState editor, String id) {
        EditorState cleared = setLabel(editor, id, "");
        return setLabel(
                cleared,
                id,
                proposedLabel(
                        cleared,
                        cleared.outline().source(id),
                        cleared.outline().transition(id).targets()));
    }

    /** Sets a label, declaring its new events and removing those that only the old label used. */
    public static EditorState setLabel(EditorState editor, String id, String typed) {
        String before = editor.outline().transition(id).label();
        String label = quotedIfProse(typed.strip());
        return label.equals(before)
                ? editor
                : EventEdits.follow(
                        editor.changeTransition(id, transition -> transition.withLabel(label)), before, label);
    }

    /** Removes the event's declaration if nothing names it any more. */
    public static EditorState withoutUnusedEvent(EditorState editor, String name) {
        return EventEdits.removeIfUnused(editor, name);
    }

    /** Replaces one of a transition's targets, or adds one. */
    public static EditorState retarget(EditorState editor, String id, int head, String target) {
        return RouteEdits.reset(editor, List.of(id))
                .changeTransition(
                        id,
                        transition -> transition
                                .withBack(false)
                                .withTargets(
                                        head < transition.targets().size()
                                                ? Lists.replaced(transition.targets(), head, target).stream()
                                                        .distinct()
                                                        .toList()
                                                : Lists.plus(transition.targets(), target)));
    }

    public static EditorState dropTarget(EditorState editor, String id, int head) {
        return editor.changeTransition(
                id,
                transition -> head < transition.targets().size()
                        ? transition.withTargets(Lists.withoutIndex(transition.targets(), head))
                        : transition);
    }

    public static EditorState setSource(EditorState editor, String id, String source) {
        State from = editor.outline().source(id);
        if (from.id().equals(source)
                || !canLeave(editor.state(source))
                || editor.state(source).kind().isHistory()) {
            return editor;
        }
        Transition transition = editor.outline().transition(id);
        return RouteEdits.reset(editor, List.of(id))
                .changeState(
                        from.id(),
                        state -> state.withTransitions(Lists.without(state.transitions(), transition::equals)))
                .changeState(source, state -> state.withTransitions(Lists.plus(state.transitions(), transition)))
                .select(editor.selection());
    }

    public static boolean canReorder(EditorState editor, String id, int step) {
        List<Transition> order = Generated.drawnTransitions(editor.outline().source(id));
        int index = order.indexOf(editor.outline().transition(id)) + step;
        return index >= 0 && index < order.size();
    }

    /** Moves a transition earlier (-1) or later (1) in the order that its source tries them. */
    public static EditorState reorder(EditorState editor, String id, int step) {
        State source = editor.outline().source(id);
        List<Transition> order = new ArrayList<>(source.transitions());
        int index = order.indexOf(editor.outline().transition(id));
        Collections.swap(order, index, Math.max(0, Math.min(order.size() - 1, index + step)));
        return editor.changeState(source.id(), state -> state.withTransitions(order));
    }

    private static String proposedLabel(EditorState editor, State source, List<String> targets) {
        if (source.kind() == StateKind.CHOICE) {
            return source.transitions().stream()
                            .flatMap(transition -> Label.read(transition.label()).tree().triggers().stream())
                            .anyMatch(Trigger.Else.class::isInstance)
                    ? "[chance(0.5)]"
                    : "else";
        }
        return FreshNames.name(
                eventFor(editor, targets),
                "_",
                source.transitions().stream().map(Transition::label).toList());
    }

    /** Proposes an event name for a transition to these states. */
    public static String eventFor(EditorState editor, List<String> targets) {
        String words = targets.stream()
                .filter(editor.outline()::hasState)
                .findFirst()
                .map(editor::state)
                .map(target -> !target.overlay()
                        ? "TO " + target.name()
                        : target.name().matches("(?i)paused?") ? "PAUSE" : "OPEN " + target.name())
                .orElse("EVENT");
        return words.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", "_")
                .toUpperCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{Nd}]+", "_");
    }
}
