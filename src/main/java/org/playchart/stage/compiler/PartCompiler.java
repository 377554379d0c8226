package org.playchart.stage.compiler;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.chart.Place;
import org.playchart.language.EnumType;
import org.playchart.language.LabelException;
import org.playchart.language.Names;
import org.playchart.language.Span;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.language.evaluation.Term;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.ExpressionParser;
import org.playchart.stage.ActorPart;
import org.playchart.stage.MoveType;
import org.playchart.stage.PartAttribute;
import org.playchart.stage.PartType;
import org.playchart.stage.animation.FrameList;
import org.playchart.stage.world.CompiledPart;
import org.playchart.stage.world.EvaluationContext;
import org.playchart.stage.world.TargetGroup;

/** Compiles the attributes of one body, look or move. */
final class PartCompiler {
    private final ActorPart<?> part;
    private final Place.OnStage where;
    private final String textId;
    private final Map<String, Term<EvaluationContext>> terms = new HashMap<>();
    private List<Term<EvaluationContext>> coordinates = List.of();
    private TargetGroup group = TargetGroup.NONE;
    private String path = "";

    private PartCompiler(ActorPart<?> part, Place.OnStage where, String textId) {
        this.textId = textId;
        this.part = part;
        this.where = where;
    }

    /** Nothing if any attribute has a mistake. {@code textId} is empty unless the part is a text. */
    static <F extends PartType> Optional<CompiledPart<F>> compile(
            ActorPart<F> part, String textId, StageScope scope, Place.OnStage where, StageProblems problems) {
        PartCompiler compiler = new PartCompiler(part, where, textId);
        scope.kind().blinks |= part.type().equals(MoveType.BLINK);
        if (part.type().equals(MoveType.STEER)) {
            scope.kind().keysRead.addAll(steeringKeys(part));
        }
        if (FrameList.isRange(part.text("frame"))) {
            problems.warning(
                    where.within("frame", "frame"),
                    part.text("frame") + " is a subtraction here, and so shows one frame. To play several, add a clip");
        }
        if (Stream.of("frame", "columns", "rows")
                .allMatch(name -> part.text(name).matches("-?[0-9]{1,9}"))) {
            long frames =
                    Math.max(1, Long.parseLong(part.text("columns"))) * Math.max(1, Long.parseLong(part.text("rows")));
            long frame = Long.parseLong(part.text("frame"));
            if (frame < 0 || frame >= frames) {
                problems.warning(
                        where.within("frame", "frame"),
                        "There is no frame " + frame + ": its columns and rows give the frames 0 to " + (frames - 1));
            }
        }
        boolean valid = true;
        for (PartAttribute attribute : part.type().attributes()) {
            valid &= problems.attempt(
                            where.within(attribute.name(), attribute.name()), () -> compiler.compile(attribute, scope))
                    .isPresent();
        }
        return valid
                ? Optional.of(new CompiledPart<>(
                        part, where, compiler.terms, compiler.coordinates, compiler.group, compiler.path))
                : Optional.empty();
    }

    /** One set is enough for the buttons of a touch screen. */
    private static List<String> steeringKeys(ActorPart<?> steer) {
        List<String> keys = steer.text("keys").equals("wasd")
                ? List.of("A", "D", "W", "S")
                : List.of("Left", "Right", "Up", "Down");
        return keys.subList(
                steer.text("axis").equals("y") ? 2 : 0, steer.text("axis").equals("x") ? 2 : 4);
    }

    private PartAttribute compile(PartAttribute attribute, StageScope scope) {
        String name = attribute.name();
        String text = part.text(attribute);
        if (attribute.isRequired() && !part.texts().containsKey(name)) {
            throw new LabelException("This needs a value", Span.whole(text));
        }
        switch (attribute.syntax()) {
            case NUMBER -> terms.put(name, scope.term(ExpressionParser.parse(text), Type.NUM));
            case CONDITION -> terms.put(name, scope.term(ExpressionParser.parse(text), Type.BOOL));
            case COLOUR -> terms.put(name, HexColours.checked(scope.term(ExpressionParser.parse(text), Type.TEXT)));
            case TEMPLATE ->
                terms.put(
                        name,
                        Term.Phrase.of(textId, text, scope.term(ExpressionParser.parseTemplate(text), Type.TEXT)));
            case CHOICE ->
                terms.put(name, choice(ExpressionParser.parse(text), EnumType.of(name, attribute.choices()), scope));
            case POINTS ->
                coordinates = ExpressionParser.parsePoints(text).stream()
                        .map(coordinate -> scope.term(coordinate, Type.NUM))
                        .toList();
            case KIND -> {
                if (part.type().equals(MoveType.GO) && scope.kind().paths.contains(text.strip())) {
                    path = text.strip();
                } else {
                    group = group(ExpressionParser.parse(text), scope);
                }
            }
            case CLIP ->
                terms.put(
                        name,
                        new Term.Constant<>(
                                Value.of(ClipCompiler.checked(text.strip(), Span.whole(text), scope.kind()))));
            case FILE -> {
                terms.put(name, new Term.Constant<>(Value.of(text)));
                scope.registry().files.putIfAbsent(text, where);
            }
        }
        return attribute;
    }

    private TargetGroup group(Expr name, StageScope scope) {
        if (!part.type().equals(MoveType.SOLID)) {
            return scope.registry().targets(name);
        }
        KindRegistry.requireBody(scope.kind(), name.span());
        return scope.registry().obstacles(name);
    }

    /** A choice is one of its words, even where a variable has the same name, or a condition that picks one. */
    private static Term<EvaluationContext> choice(Expr expression, Type type, StageScope scope) {
        if (expression instanceof Expr.Conditional pick) {
            return new Term.Conditional<>(
                    type,
                    scope.term(pick.condition(), Type.BOOL),
                    choice(pick.then(), type, scope),
                    choice(pick.otherwise(), type, scope));
        }
        String word = expression.span().text();
        int index = type.values().indexOf(word.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new LabelException(
                    Names.unknown(word, "one of " + Names.listed(type.values(), "or"), type.values()),
                    expression.span());
        }
        return new Term.Constant<>(new Value(type, index, ""));
    }
}
