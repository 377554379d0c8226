package org.playchart.editor.assist;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Parameter;
import org.playchart.chart.State;
import org.playchart.editor.edit.DeclarationEdits;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.ParameterEdits;
import org.playchart.editor.edit.Playthrough;
import org.playchart.editor.edit.TypeChoices;
import org.playchart.editor.edit.VariableEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.references.Declaration;
import org.playchart.editor.references.NameReference;
import org.playchart.editor.references.NameResolver;
import org.playchart.editor.references.TextSite;
import org.playchart.language.LabelException;
import org.playchart.language.Names;
import org.playchart.language.Quotes;
import org.playchart.language.Span;
import org.playchart.language.Type;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.ExpressionParser;

/** Finds fixes for an unknown name: correct its spelling, or declare it. */
record TextFixFinder(EditableText field, EditorState editor, String text) {
    private static final Pattern GUESS = Pattern.compile("Did you mean \"(.*)\"\\?$");

    private static final Pattern ASSIGNED = Pattern.compile("\\s*[-+*/]?=(?!=)");

    List<TextFix> at(int start, int end, LabelException mistake) {
        Optional<NameReference> wrongName = field.references(editor, text).stream()
                .filter(reference ->
                        reference.span().start() == start && reference.span().end() == end)
                .findFirst();
        Stream<TextFix> guesses = GUESS.matcher(mistake.getMessage())
                .results()
                .filter(unused -> wrongName.isPresent())
                .map(match -> guess(
                        start, end, Names.isWord(match.group(1)) ? match.group(1) : Quotes.quote(match.group(1))));
        return Stream.concat(
                        Stream.concat(wiring(start), guesses),
                        wrongName.stream()
                                .flatMap(this::declarations)
                                .filter(fix -> removesError(fix.declare(), start, end)))
                .toList();
    }

    /** For what only the stage knows. It is no help where the text would change that, as in {@code vx = 0}. */
    private Stream<TextFix> wiring(int start) {
        List<Span> terms =
                field.site().apply(editor).kind().isEmpty() ? InputWiring.terms(editor, field, text) : List.of();
        return terms.stream()
                .filter(term -> term.start() <= start
                        && start < term.end()
                        && !ASSIGNED.matcher(text.substring(term.end())).lookingAt())
                .map(term -> new TextFix(
                        "Wire " + term.text() + " from the stage",
                        text,
                        changed -> InputWiring.write(changed, field, text)));
    }

    TextFix guess(int start, int end, String spelling) {
        return new TextFix(
                "Did you mean " + spelling + "?",
                text.substring(0, start) + spelling + text.substring(end),
                UnaryOperator.identity());
    }

    private Stream<TextFix> declarations(NameReference reference) {
        String name = reference.name();
        TextSite site = field.site().apply(editor);
        NameResolver resolver = new NameResolver(editor.project());
        // Moving a variable of this very state could take away the one whose starting value is being typed.
        Optional<Declaration> elsewhere = resolver.declaration(reference, site)
                .filter(found -> found.category() == Declaration.Category.VARIABLE
                        && found.chart().equals(editor.chart().id()))
                .filter(found -> !found.state().equals(site.state()));
        if (elsewhere.isPresent()) {
            return moves(name, elsewhere.get());
        }
        return switch (reference.role()) {
            case VALUE ->
                Stream.of(
                                items(reference),
                                variables(reference, site),
                                Stream.of(new TextFix(
                                        "Declare " + name + " as an input from the game",
                                        text,
                                        withBestType(
                                                TypeChoices.names(editor),
                                                (changed, type) -> DeclarationEdits.addInput(changed, name, type)))))
                        .flatMap(fixes -> fixes);
            case EVENT ->
                Stream.of(new TextFix(
                        "Declare the event " + name,
                        text,
                        withParameters(
                                reference,
                                (changed, parameters) -> DeclarationEdits.addEvent(changed, name, parameters))));
            case COMMAND ->
                Stream.of(new TextFix(
                        "Declare the command " + name,
                        text,
                        withParameters(
                                reference,
                                (changed, parameters) -> DeclarationEdits.addCommand(changed, name, parameters))));
            case EVENT_PARAMETER ->
                resolver
                        .declaration(
                                new NameReference(
                                        reference.span(), reference.callee(), NameReference.NameRole.EVENT, "", ""),
                                site)
                        .stream()
                        .map(event -> new TextFix(
                                "Let " + reference.callee() + " carry " + name,
                                text,
                                changed -> ParameterEdits.add(changed, event, name)));
            default -> Stream.empty();
        };
    }

    private Stream<TextFix> items(NameReference reference) {
        return new BagSuggestions(editor, text.substring(0, reference.span().start()))
                .items().stream()
                        .filter(type -> Names.isWord(reference.name()))
                        .map(type -> new TextFix(
                                "Add " + reference.name() + " to " + type.name(),
                                text,
                                changed -> DeclarationEdits.addValue(
                                        changed,
                                        Declaration.of(
                                                Declaration.Category.ENUM,
                                                changed.chart(),
                                                editor.project().enums().indexOf(type)),
                                        reference.name())));
    }

    private Stream<TextFix> variables(NameReference reference, TextSite site) {
        String name = reference.name();
        String after = text.substring(reference.span().end());
        List<String> types = new ArrayList<>(TypeChoices.ofVariable(editor));
        if (after.strip().startsWith("+=")) {
            // An item can be joined to a text too, but is more likely meant for a bag.
            types.remove(Type.TEXT.name());
            types.add(Type.TEXT.name());
        }
        List<VariablePlace> places = places(name, site);
        Stream<TextFix> bags = NewBagItem.in(editor, after).stream()
                .flatMap(item -> places.stream().flatMap(place -> {
                    UnaryOperator<EditorState> asBag =
                            changed -> place.declare().apply(item.declare(changed), item.bagType());
                    return reach(asBag) > reach(withBestType(types, place.declare()))
                            ? Stream.of(new TextFix("Declare " + name + " as a bag" + place.lifetime(), text, asBag))
                            : Stream.<TextFix>empty();
                }));
        return Stream.concat(
                bags,
                places.stream()
                        .map(place -> new TextFix(
                                "Declare " + name + place.lifetime(), text, withBestType(types, place.declare()))));
    }

    /** Where a new variable can go: how a fix's title ends, and the edit that declares it there with a type. */
    private record VariablePlace(String lifetime, BiFunction<EditorState, String, EditorState> declare) {}

    /** First one that a new game resets, and then one that lasts. */
    private List<VariablePlace> places(String name, TextSite site) {
        Optional<Playthrough> playthrough = Playthrough.of(editor);
        return Stream.concat(
                        playthrough.stream()
                                .filter(found -> !found.isTitleScreen(site.state(), editor.outline()))
                                .map(found -> new VariablePlace(
                                        resetBy(found), (changed, type) -> found.declare(changed, name, type))),
                        Stream.of(new VariablePlace(
                                playthrough.isPresent() ? ", kept from game to game" : "",
                                (changed, type) -> VariableEdits.add(
                                        changed, changed.chart().id(), name, type))))
                .toList();
    }

    /** For a variable that cannot be seen from here. One that a new game resets is first offered a place where it still does. */
    private Stream<TextFix> moves(String name, Declaration variable) {
        String title = "Move " + name + " to the whole chart";
        UnaryOperator<EditorState> toChart = changed ->
                VariableEdits.setOwner(changed, variable, changed.chart().id());
        Playthrough playthrough = Playthrough.of(editor)
                .filter(found -> !found.holdsGame()
                        || editor.outline()
                                .isWithin(variable.state(), found.state().id()))
                .orElse(null);
        if (playthrough == null) {
            return Stream.of(new TextFix(title, text, toChart));
        }
        State start = playthrough.state();
        Stream<TextFix> reset = playthrough.holdsGame()
                        && editor.outline().isWithin(field.site().apply(editor).state(), start.id())
                ? Stream.of(new TextFix(
                        "Move " + name + " to " + start.name() + ", where a new game resets it",
                        text,
                        changed -> VariableEdits.setOwner(changed, variable, start.id())))
                : Stream.of(new TextFix(
                                title + resetBy(playthrough), text, changed -> playthrough.share(changed, variable)))
                        .filter(fix -> playthrough.isOnlyEnteredAfresh(editor.outline()));
        return Stream.concat(reset, Stream.of(new TextFix(title + ", kept from game to game", text, toChart)));
    }

    private static String resetBy(Playthrough playthrough) {
        return ", reset each time " + playthrough.state().name() + " starts";
    }

    /** Declares with the type that lets the text be read farthest. */
    private UnaryOperator<EditorState> withBestType(
            List<String> types, BiFunction<EditorState, String, EditorState> declare) {
        String best = bestType(types, type -> changed -> declare.apply(changed, type));
        return changed -> declare.apply(changed, best);
    }

    /** Declares with a parameter for each argument given, each of a type that fits it. */
    private UnaryOperator<EditorState> withParameters(
            NameReference callee, BiFunction<EditorState, List<Parameter>, EditorState> declare) {
        List<Parameter> parameters = new ArrayList<>();
        for (Expr.Argument argument : ExpressionParser.leadingCall(
                        text.substring(callee.span().start()))
                .arguments()) {
            Expr.Name name =
                    argument.name() == null && argument.value() instanceof Expr.Name given ? given : argument.name();
            String free = FreshNames.name(
                    name == null ? "value" : name.name(),
                    "",
                    parameters.stream().map(Parameter::name).toList());
            parameters.add(new Parameter(
                    free,
                    bestType(
                            TypeChoices.names(editor),
                            type -> changed ->
                                    declare.apply(changed, Lists.plus(parameters, new Parameter(free, type, "")))),
                    ""));
        }
        return changed -> declare.apply(changed, parameters);
    }

    private String bestType(List<String> types, Function<String, UnaryOperator<EditorState>> declare) {
        Map<String, Integer> reach =
                types.stream().collect(Collectors.toMap(type -> type, type -> reach(declare.apply(type)), Math::max));
        return Collections.max(types, Comparator.comparing(type -> reach.getOrDefault(type, 0)));
    }

    /** How far the text can be read after a declaration. */
    private int reach(UnaryOperator<EditorState> declare) {
        return mistake(declare).map(mistake -> mistake.span().start()).orElse(Integer.MAX_VALUE);
    }

    private boolean removesError(UnaryOperator<EditorState> declare, int start, int end) {
        return mistake(declare)
                .filter(mistake -> mistake.span().text().equals(text.substring(start, end)))
                .isEmpty();
    }

    private Optional<LabelException> mistake(UnaryOperator<EditorState> declare) {
        return Diagnostic.mistake(field, declare.apply(field.write().apply(editor, text)));
    }
}
