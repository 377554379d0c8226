package org.playchart.editor.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Kind;
import org.playchart.chart.Outline;
import org.playchart.chart.Parameter;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.chart.Variable;
import org.playchart.check.table.Table;
import org.playchart.language.LabelParts;
import org.playchart.language.Lexer;
import org.playchart.language.Names;
import org.playchart.language.Quotes;
import org.playchart.language.Span;
import org.playchart.language.Token;

/**
 * Reads and writes a state's own arrows for one event as the text of a table's cell: {@code → Target [guard] / actions},
 * with {@code |} between two arrows. With no event, each begins with its trigger.
 */
public record CellEdits(String state, String event) {
    private static final Pattern HEAD = Pattern.compile("(?s)(.*?)(?:→|->|=>)(.*)");

    /** The target after the guard, as in {@code [lives <= 0] -> Over}. */
    private static final Pattern LATE_TARGET =
            Pattern.compile("(?s)([^\\[/]*)(\\[.*])\\s*((?:→|->|=>)[^/\\[\\]]*)(.*)");

    public String read(Draft draft) {
        return arrows(draft).stream().map(arrow -> text(draft, arrow)).collect(Collectors.joining(" | "));
    }

    /** Changes the arrows in order, and adds or deletes the rest. */
    public Draft write(Draft before, String typed) {
        if (typed.strip().equals(read(before))) {
            return before;
        }
        if (!TransitionEdits.canLeave(before.state(state))) {
            throw new Refusal("Nothing leaves a final state");
        }
        if (!event.isEmpty() && before.state(state).kind() == Kind.CHOICE) {
            throw new Refusal("A choice is left at once, so no event can reach it");
        }
        List<String> parts = split(typed, "|");
        Draft draft = before;
        List<Transition> arrows = arrows(before);
        for (int i = 0; i < Math.max(parts.size(), arrows.size()); i++) {
            Transition old = i < arrows.size() ? arrows.get(i) : null;
            if (old != null && i < parts.size() && parts.get(i).equals(text(before, old))) {
                continue;
            }
            boolean shared = old != null && Table.events(old.label()).size() > 1;
            if (old != null && (shared || i >= parts.size())) {
                draft = shared
                        ? withoutEvent(draft, old)
                        : StateEdits.deleteSelection(draft.select(Selection.ofTransition(old.id())));
            }
            if (i < parts.size()) {
                draft = written(draft, old, shared, parts.get(i));
            }
        }
        return draft;
    }

    private Draft written(Draft before, @Nullable Transition old, boolean shared, String part) {
        Matcher late = LATE_TARGET.matcher(part);
        LabelParts typed = LabelParts.of(
                late.matches() ? late.group(1) + late.group(3) + " " + late.group(2) + late.group(4) : part);
        Matcher head = HEAD.matcher(typed.trigger());
        boolean pointed = head.matches();
        String named = (pointed ? head.group(2) : event.isEmpty() ? "" : typed.trigger()).strip();
        String trigger = event.isEmpty()
                ? TransitionEdits.quotedIfProse((pointed ? head.group(1) : typed.trigger()).strip())
                : trigger(before, old, typed);
        if (event.isEmpty() && !Table.events(trigger).isEmpty()) {
            throw new Refusal("Say when this happens by itself, as in after(2s) -> Menu, or [lives <= 0] -> Menu");
        }
        List<String> targets = old != null && named.equals(targets(before, old))
                ? old.targets()
                : !pointed && named.equalsIgnoreCase("stays")
                        ? List.of()
                        : split(named, ",").stream()
                                .map(name -> target(before, name))
                                .distinct()
                                .toList();
        Draft draft = old == null || shared
                ? TransitionEdits.add(before, state, targets)
                : before.select(Selection.ofTransition(old.id()));
        String id = draft.selection().onlyTransition().orElseThrow();
        if (!draft.outline().transition(id).targets().equals(targets)) {
            draft = CourseEdits.free(draft, List.of(id)).changeTransition(id, arrow -> arrow.withTargets(targets));
        }
        Draft labelled = TransitionEdits.setLabel(draft, id, joined(trigger, typed.guard(), typed.actions()));
        return old == null || shared ? placed(labelled, id, old) : labelled;
    }

    /** A new arrow goes before the one that it was split from, or else before the first on {@code any}. */
    private Draft placed(Draft draft, String id, @Nullable Transition origin) {
        List<Transition> others = Lists.without(
                draft.state(state).transitions(), arrow -> arrow.id().equals(id));
        List<Transition> order = new ArrayList<>(others);
        int place = (int) others.stream()
                .takeWhile(arrow -> origin == null
                        ? !Table.events(arrow.label()).contains(Table.ANY)
                        : !arrow.id().equals(origin.id()))
                .count();
        order.add(place, draft.outline().transition(id));
        return draft.changeState(state, source -> source.withTransitions(order));
    }

    /** The event, naming those of its parameters that the rest of the label reads. */
    private String trigger(Draft draft, @Nullable Transition old, LabelParts typed) {
        String kept = old == null ? Names.spelled(event) : triggers(old, true);
        Set<String> words = Lexer.tokens(Span.whole(typed.guard() + " " + typed.actions())).stream()
                .map(Token::text)
                .collect(Collectors.toSet());
        Set<String> variables = draft.outline().states().stream()
                .flatMap(owner -> owner.variables().stream())
                .map(Variable::name)
                .collect(Collectors.toSet());
        List<String> read = draft.chart().events().stream()
                .filter(each -> each.name().equals(event))
                .flatMap(each -> each.parameters().stream())
                .map(Parameter::name)
                .filter(name -> words.contains(name) && !variables.contains(name))
                .toList();
        return kept.endsWith(")") || read.isEmpty() ? kept : kept + "(" + String.join(", ", read) + ")";
    }

    private List<Transition> arrows(Draft draft) {
        return draft.state(state).transitions().stream()
                .filter(arrow -> event.isEmpty()
                        ? Table.events(arrow.label()).isEmpty()
                        : Table.events(arrow.label()).contains(event))
                .toList();
    }

    private String text(Draft draft, Transition arrow) {
        LabelParts parts = LabelParts.of(LabelParts.onOneLine(arrow.label()));
        String text = joined(
                event.isEmpty() ? parts.trigger() : "",
                arrow.targets().isEmpty() ? "" : "→ " + targets(draft, arrow),
                parts.guard(),
                parts.actions());
        return text.isEmpty() ? "stays" : text;
    }

    private Draft withoutEvent(Draft draft, Transition arrow) {
        LabelParts parts = LabelParts.of(arrow.label());
        return draft.changeTransition(
                arrow.id(), old -> old.withLabel(joined(triggers(arrow, false), parts.guard(), parts.actions())));
    }

    /** Of the triggers that an arrow lists, this cell's or the others. */
    private String triggers(Transition arrow, boolean own) {
        return split(LabelParts.of(arrow.label()).trigger(), ",").stream()
                .filter(trigger -> Table.events(trigger).contains(event) == own)
                .collect(Collectors.joining(", "));
    }

    private static String targets(Draft draft, Transition arrow) {
        return arrow.targets().stream()
                .map(id -> draft.outline().hasState(id)
                        ? Names.spelled(draft.state(id).name())
                        : "?")
                .collect(Collectors.joining(", "));
    }

    /** Of several states with that name, the one beside the row's own. */
    private String target(Draft draft, String typed) {
        Token first = Lexer.tokens(Span.whole(typed)).get(0);
        String name = first.kind() == Token.Kind.QUOTED ? first.text() : typed;
        Outline outline = draft.outline();
        List<State> states = outline.states().subList(1, outline.states().size());
        List<State> exact = states.stream()
                .filter(each -> each.name().equals(name)
                        || (name.contains("/") && ("/" + outline.path(each.id())).endsWith("/" + name)))
                .toList();
        List<State> alike = exact.isEmpty()
                ? states.stream()
                        .filter(each -> each.name().equalsIgnoreCase(name))
                        .toList()
                : exact;
        List<State> near = alike.size() < 2
                ? alike
                : alike.stream()
                        .filter(each -> outline.parent(each.id()).equals(outline.parent(state)))
                        .toList();
        if (near.size() != 1) {
            throw new Refusal(
                    alike.isEmpty()
                            ? Names.unknown(
                                    name,
                                    "a state",
                                    states.stream().map(State::name).toList())
                            : "Several states are called " + name + ". Give a path, such as "
                                    + Quotes.quote(outline.path(alike.get(0).id())));
        }
        return near.get(0).id();
    }

    /** At a sign that stands outside all brackets and quotes. */
    private static List<String> split(String text, String sign) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        int depth = 0;
        for (Token token : Lexer.tokens(Span.whole(text))) {
            depth += token.is("(") || token.is("[") ? 1 : token.is(")") || token.is("]") ? -1 : 0;
            if (token.kind() == Token.Kind.END
                    || (depth == 0 && token.span().text().equals(sign))) {
                parts.add(text.substring(start, token.span().start()).strip());
                start = token.span().end();
            }
        }
        if (depth != 0 && sign.equals("|")) {
            throw new Refusal("A bracket is not closed in “" + text.strip() + "”, so nothing was changed");
        }
        return Lists.without(parts, String::isEmpty);
    }

    private static String joined(String... parts) {
        return Stream.of(parts)
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
    }
}
