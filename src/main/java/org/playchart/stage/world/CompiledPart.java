package org.playchart.stage.world;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.playchart.chart.Place;
import org.playchart.geometry.Point;
import org.playchart.language.evaluation.Term;
import org.playchart.language.text.Translator;
import org.playchart.stage.ActorPart;
import org.playchart.stage.MoveType;
import org.playchart.stage.PartType;

/** A compiled body, look or move: the value of each of its attributes, by name. */
public final class CompiledPart<F extends PartType> {
    public final Place.OnStage where;

    private final ActorPart<F> part;
    private final boolean conditional;
    private final Map<String, Term<EvaluationContext>> terms;
    private final List<Term<EvaluationContext>> coordinates;
    private final TargetGroup targets;
    private final boolean propels;
    private final String path;

    public CompiledPart(
            ActorPart<F> part,
            Place.OnStage where,
            Map<String, Term<EvaluationContext>> terms,
            List<Term<EvaluationContext>> coordinates,
            TargetGroup targets,
            String path) {
        this.part = part;
        this.where = where;
        this.terms = terms;
        this.coordinates = coordinates;
        this.targets = targets;
        this.path = path;
        conditional = isGiven("if");
        propels = form().equals(MoveType.GO)
                || form().equals(MoveType.STEER)
                || form().equals(MoveType.WALK)
                || ((form().equals(MoveType.DRIVE) || form().equals(MoveType.PUSH))
                        && (isGiven("x") || isGiven("y") || isGiven("forward")));
    }

    /** Whether it is a move that can change its actor's position. */
    public boolean propels() {
        return propels;
    }

    /** The prop that holds the path to go along, or empty. */
    public String path() {
        return path;
    }

    public F form() {
        return part.type();
    }

    public boolean isGiven(String name) {
        return part.texts().containsKey(name);
    }

    public boolean applies(EvaluationContext context) {
        return !conditional || holds("if", context);
    }

    public boolean holds(String name, EvaluationContext context) {
        return term(name).holds(context);
    }

    public double number(String name, EvaluationContext context) {
        return context.storable(term(name).number(context), name);
    }

    public String text(String name, EvaluationContext context) {
        return context.storable(term(name).text(context), name);
    }

    public String translated(String name, EvaluationContext context, Translator translator) {
        return context.storable(term(name).translated(context, translator), name);
    }

    /** The enum constant with the name of the chosen word. */
    public <E extends Enum<E>> E choice(String name, Class<E> type, EvaluationContext context) {
        return Enum.valueOf(type, text(name, context).toUpperCase(Locale.ROOT));
    }

    public List<Point> points(EvaluationContext context) {
        return IntStream.range(0, coordinates.size() / 2)
                .mapToObj(index -> new Point(coordinate(2 * index, context), coordinate(2 * index + 1, context)))
                .toList();
    }

    public List<CompiledKind> group() {
        return targets.kinds();
    }

    public TargetGroup targets() {
        return targets;
    }

    private double coordinate(int index, EvaluationContext context) {
        return context.storable(coordinates.get(index).number(context), "a point");
    }

    public Term<EvaluationContext> term(String name) {
        return Objects.requireNonNull(terms.get(name));
    }
}
