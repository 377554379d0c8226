package org.playchart.editor.assist;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.Generated;
import org.playchart.chart.Parameter;
import org.playchart.chart.State;
import org.playchart.chart.StateKind;
import org.playchart.editor.edit.TakenOverEdits;
import org.playchart.editor.edit.TypeChoices;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.references.NameReference;
import org.playchart.editor.references.NameResolver;
import org.playchart.editor.references.TextSite;
import org.playchart.language.Names;
import org.playchart.language.evaluation.BuiltInFunction;

/** The names that completion can suggest in a text; {@code others} are those already in it. */
record NameSuggestions(EditorState editor, TextSite site, List<NameReference> others, boolean inTrigger) {
    record Suggestion(String spelling, String title, String detail, boolean wantsArgument) {
        static Suggestion of(String spelling, String detail) {
            return new Suggestion(spelling, spelling, detail, false);
        }

        static Suggestion named(String name, String detail) {
            return new Suggestion(Names.spelled(name), name, detail, false);
        }

        /** {@code usage} is such as {@code min(a, b)}. */
        static Suggestion call(String usage, String detail) {
            return new Suggestion(usage.replaceFirst("\\([^(]*\\)$", "()"), usage, detail, !usage.endsWith("()"));
        }
    }

    private static final List<Suggestion> TRIGGERS = List.of(
            Suggestion.of("after(2s)", "once, after a time"),
            Suggestion.of("every(1s)", "repeatedly"),
            Suggestion.of("done", "when the states inside have finished"),
            Suggestion.of("always", "at once"),
            Suggestion.of("any", "on any event"));
    private static final List<Suggestion> STATEMENTS = List.of(
            Suggestion.of("raise ", "an event, within this step"),
            Suggestion.of("send ", "an event, after this step"),
            Suggestion.of("cancel ", "a delayed event"),
            Suggestion.of("if ", "only on a condition"),
            Suggestion.of("log ", "a line for the log"),
            Suggestion.call("reseed(seed)", "seed the random numbers"));

    Stream<Suggestion> suggestions(NameReference wanted) {
        NameResolver resolver = new NameResolver(editor.project());
        Optional<Chart> home =
                resolver.chart(wanted, site).map(chart -> TakenOverEdits.withAll(editor.project(), chart));
        Stream<Suggestion> own = Stream.concat(
                home.stream().flatMap(chart -> ofChart(wanted, resolver, chart)),
                site.kind().isEmpty()
                        ? Stream.empty()
                        : new StageSuggestions(editor, site, inTrigger).suggestions(wanted));
        return wanted.role() == NameReference.NameRole.VALUE ? Stream.concat(own, everywhere(wanted)) : own;
    }

    private Stream<Suggestion> ofChart(NameReference wanted, NameResolver resolver, Chart chart) {
        ChartOutline outline = resolver.outline(chart);
        return switch (wanted.role()) {
            case EVENT -> events(chart);
            case STATE ->
                resolver.compiled(chart).states().stream()
                        .skip(1)
                        .map(state -> Suggestion.named(resolver.shortestName(chart, state), "state"));
            case EVENT_PARAMETER ->
                Generated.declaredEvents(chart).stream()
                        .filter(event -> event.name().equals(wanted.callee()))
                        .flatMap(event -> event.parameters().stream())
                        .map(parameter -> Suggestion.of(parameter.name(), TypeChoices.shown(parameter.type())));
            case COMMAND ->
                Stream.of(
                                variables(outline)
                                        .map(suggestion -> new Suggestion(
                                                suggestion.spelling() + " ",
                                                suggestion.title(),
                                                suggestion.detail(),
                                                false)),
                                chart.commands().stream()
                                        .map(command -> Suggestion.call(
                                                Names.spelled(command.name()) + names(command.parameters()),
                                                "command")),
                                STATEMENTS.stream())
                        .flatMap(suggestions -> suggestions);
            case VALUE ->
                Stream.of(
                                variables(outline),
                                chart.inputs().stream()
                                        .map(input -> Suggestion.of(
                                                input.name(), input.range() == null ? "input" : "tuning value")),
                                Stream.of(
                                        Suggestion.call("in(State)", "whether a state is active"),
                                        Suggestion.call("time(State)", "seconds spent in a state")))
                        .flatMap(suggestions -> suggestions);
            default -> Stream.empty();
        };
    }

    private Stream<Suggestion> events(Chart chart) {
        if (!inTrigger) {
            return Generated.declaredEvents(chart).stream().map(event -> Suggestion.named(event.name(), "event"));
        }
        return editor.state(site.state()).kind() == StateKind.CHOICE
                ? Stream.of(Suggestion.of("else", "when no condition holds"))
                : Stream.concat(
                        Generated.declaredEvents(chart).stream()
                                .map(event -> Suggestion.of(
                                        Names.spelled(event.name())
                                                + (event.parameters().isEmpty() ? "" : names(event.parameters())),
                                        "event")),
                        TRIGGERS.stream());
    }

    private Stream<Suggestion> variables(ChartOutline outline) {
        Stream<State> linkedRoot = outline.hasState(site.state())
                ? outline
                        .state(site.state())
                        .link()
                        .flatMap(link -> editor.project().chartWithId(link.chart()))
                        .map(Chart::root)
                        .stream()
                : Stream.empty();
        return Stream.concat(
                        outline.states().stream()
                                .filter(owner -> !site.kind().isEmpty() || outline.isWithin(site.state(), owner.id())),
                        linkedRoot)
                .flatMap(owner -> owner.variables().stream())
                .map(variable ->
                        Suggestion.of(variable.name(), variable.bagOf().isPresent() ? variable.type() : "variable"));
    }

    private Stream<Suggestion> everywhere(NameReference wanted) {
        Stream<Suggestion> values = editor.project().enums().stream()
                .filter(type -> wanted.owner().isEmpty() || type.name().equals(wanted.owner()))
                .flatMap(type -> type.values().stream().map(value -> Suggestion.of(value, type.name())));
        return !wanted.owner().isEmpty()
                ? values
                : Stream.of(
                                others.stream()
                                        .filter(other -> other.role() == NameReference.NameRole.EVENT_PARAMETER)
                                        .map(other -> Suggestion.of(other.name(), "comes with " + other.callee())),
                                values,
                                Stream.of("true", "false").map(word -> Suggestion.of(word, "")),
                                Arrays.stream(BuiltInFunction.values())
                                        .map(function ->
                                                Suggestion.call(function.usage(), function.isRandom() ? "random" : "")))
                        .flatMap(suggestions -> suggestions);
    }

    private static String names(List<Parameter> parameters) {
        return parameters.stream().map(Parameter::name).collect(Collectors.joining(", ", "(", ")"));
    }
}
