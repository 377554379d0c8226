package org.playchart.editor.assist;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Input;
import org.playchart.editor.edit.DeclarationEdits;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.TypeChoices;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.references.Declaration;
import org.playchart.editor.references.Grammar;
import org.playchart.editor.references.NameReference;
import org.playchart.editor.references.NameResolver;
import org.playchart.editor.references.TextSite;
import org.playchart.editor.references.Usages;
import org.playchart.language.Keyword;
import org.playchart.language.LabelException;
import org.playchart.language.Names;
import org.playchart.language.Span;
import org.playchart.language.Type;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.ExpressionParser;
import org.playchart.language.syntax.StageFunction;
import org.playchart.stage.ActorKind;
import org.playchart.stage.compiler.CompiledStage;
import org.playchart.stage.compiler.KindRegistry;
import org.playchart.stage.compiler.StageScope;

/**
 * Lets the labels of the chart on the canvas use what only the stage knows, such as {@code gap(Hero)}. Each such term
 * becomes an input, to which the actors that run the chart bind it.
 */
public final class InputWiring {
    /** What {@code gap} gives when there is no such actor. */
    private static final String FAR_AWAY = "9999";

    private static final Set<StageFunction> OF_CHARTS =
            EnumSet.of(StageFunction.IN, StageFunction.TIME, StageFunction.HAS, StageFunction.AMOUNT);

    private InputWiring() {}

    /** Whether any actor runs the chart itself, and so can set its inputs. */
    public static boolean isPossible(EditorState editor) {
        return editor.project().stage().isPresent()
                && StageEdits.runner(editor).isPresent()
                && !editor.project().isOnlyLinked(editor.chart());
    }

    /** Writes a text with an input in place of each of the stage's terms. */
    public static EditorState write(EditorState before, EditableText field, String text) {
        EditorState editor = before;
        StringBuilder wired = new StringBuilder();
        int copied = 0;
        for (Span term : terms(before, field, text)) {
            editor = withInput(editor, term.text());
            wired.append(text, copied, term.start())
                    .append(inputFor(editor, term.text()).orElseThrow().name());
            copied = term.end();
        }
        return field.write().apply(editor, wired + text.substring(copied)).select(before.selection());
    }

    /** The outermost parts of a text that the stage can work out and the chart cannot, in order. */
    static List<Span> terms(EditorState editor, EditableText field, String text) {
        List<Span> terms = new ArrayList<>();
        NameResolver resolver = new NameResolver(editor.project());
        TextSite site = field.site().apply(editor);
        for (NameReference name : isPossible(editor) ? field.references(editor, text) : List.<NameReference>of()) {
            int start = name.span().start();
            if ((terms.isEmpty() || terms.get(terms.size() - 1).end() <= start)
                    && beginsTerm(editor, name)
                    && resolver.declaration(name, site).isEmpty()) {
                ExpressionParser.read(text.substring(start))
                        .tree()
                        .subtree()
                        .filter(part -> part.span().start() == 0
                                && (part instanceof Expr.Member
                                        || part instanceof Expr.Call
                                        || part instanceof Expr.Name))
                        .findFirst()
                        .map(part -> new Span(text, start, start + part.span().end()))
                        .filter(span -> typeOf(editor, span.text()).isPresent())
                        .ifPresent(terms::add);
            }
        }
        return terms;
    }

    private static boolean beginsTerm(EditorState editor, NameReference name) {
        return switch (name.role()) {
            case FUNCTION ->
                Keyword.find(StageFunction.values(), name.name())
                        .filter(function -> !OF_CHARTS.contains(function))
                        .isPresent();
            case VALUE -> name.owner().isEmpty() && namesOfActor(editor).anyMatch(name.name()::equals);
            case OWNER ->
                name.name().equals("pointer")
                        || StageEdits.stage(editor.project()).kind(name.name()).isPresent();
            default -> false;
        };
    }

    /** A condition with each bound input replaced by its binding. */
    public static String expanded(EditorState editor, String condition) {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (NameReference name : NameReference.in(condition, Grammar.EXPRESSION)) {
            Optional<String> binding = editor.chart().inputs().stream()
                    .filter(input -> name.role() == NameReference.NameRole.VALUE
                            && input.name().equals(name.name()))
                    .findFirst()
                    .flatMap(input -> binding(editor, input));
            if (binding.isPresent()) {
                text.append(condition, copied, name.span().start()).append(binding.get());
                copied = name.span().end();
            }
        }
        return text + condition.substring(copied);
    }

    /** Removes the bound inputs that an earlier condition read, and that nothing reads now. */
    public static EditorState withoutUnused(EditorState before, String condition) {
        EditorState editor = before;
        List<String> names = NameReference.in(condition, Grammar.EXPRESSION).stream()
                .map(NameReference::name)
                .toList();
        for (int index = before.chart().inputs().size() - 1; index >= 0; index--) {
            Input input = before.chart().inputs().get(index);
            Declaration declared = Declaration.of(Declaration.Category.INPUT, editor.chart(), index);
            if (names.contains(input.name())
                    && binding(editor, input).isPresent()
                    && !Usages.isUsed(editor.project(), declared, input.name())) {
                editor = DeclarationEdits.remove(editor, declared);
            }
        }
        return editor;
    }

    private static EditorState withInput(EditorState editor, String term) {
        if (inputFor(editor, term).isPresent()) {
            return editor;
        }
        // On the stage an input hides a property of the same name, so it would be bound to itself.
        String name = FreshNames.names(nameFor(term), "")
                .filter(free -> namesOfActor(editor).noneMatch(free::equals)
                        && FreshNames.valueName(free, editor.outline()).equals(free))
                .findFirst()
                .orElseThrow();
        String type = typeOf(editor, term).orElseThrow().name();
        Input input = new Input(
                FreshNames.id("i"),
                name,
                type,
                term.matches("gap\\s*\\(.*") ? FAR_AWAY : TypeChoices.zero(editor, type),
                null);
        EditorState bound =
                editor.with(editor.chart().withInputs(Lists.plus(editor.chart().inputs(), input)));
        for (ActorKind runner : runners(editor)) {
            Map<String, String> bindings = new LinkedHashMap<>(runner.inputs());
            bindings.put(input.id(), term);
            bound = StageEdits.changeKind(bound, runner.name(), kind -> kind.withInputs(bindings));
        }
        return bound;
    }

    private static Optional<Input> inputFor(EditorState editor, String term) {
        return editor.chart().inputs().stream()
                .filter(input -> binding(editor, input)
                        .filter(text -> text.replace(" ", "").equals(term.replace(" ", "")))
                        .isPresent())
                .findFirst();
    }

    private static Optional<String> binding(EditorState editor, Input input) {
        return StageEdits.runner(editor).map(runner -> runner.inputs().get(input.id()));
    }

    /** Empty if the term has a mistake on the stage too. */
    private static Optional<Type> typeOf(EditorState editor, String term) {
        KindRegistry registry = editor.project().compile().stage().orElseThrow().registry;
        try {
            return StageEdits.runner(editor)
                    .flatMap(runner -> registry.find(runner.name()))
                    .map(kind -> new StageScope(registry, kind, null)
                            .typeChecker()
                            .term(ExpressionParser.parse(term))
                            .type());
        } catch (LabelException mistake) {
            return Optional.empty();
        }
    }

    /** {@code gap(Hero)} is heroGap, and {@code sees(Hero)} is seesHero. */
    private static String nameFor(String term) {
        List<String> words = new ArrayList<>(
                Names.WORD.matcher(term).results().map(MatchResult::group).toList());
        String usual = switch (String.join(" ", words)) {
            case "blocked down" -> "onGround";
            case "blocked ahead" -> "atWall";
            case "offScreen any" -> "offScreen";
            case "arrived" -> "hasArrived";
            default -> "";
        };
        if (!usual.isEmpty()) {
            return usual;
        } else if (words.get(0).equals("gap") || words.get(0).equals("count")) {
            Collections.rotate(words, -1);
        } else if (words.size() == 1 && !term.endsWith(")")) {
            words.add(0, "own");
        }
        String joined = words.stream()
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining());
        return joined.substring(0, 1).toLowerCase(Locale.ROOT) + joined.substring(1);
    }

    private static Stream<String> namesOfActor(EditorState editor) {
        return Stream.concat(
                CompiledStage.ACTOR_PROPERTIES.stream(),
                runners(editor).stream().flatMap(kind -> kind.props().stream()).map(ActorKind.Prop::name));
    }

    private static List<ActorKind> runners(EditorState editor) {
        return StageEdits.stage(editor.project()).running(editor.chart().id());
    }
}
