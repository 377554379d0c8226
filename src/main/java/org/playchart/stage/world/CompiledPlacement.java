package org.playchart.stage.world;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.playchart.chart.Place;
import org.playchart.compiler.CompiledEvent;
import org.playchart.geometry.Point;
import org.playchart.language.Value;
import org.playchart.language.evaluation.SeededRandom;
import org.playchart.language.evaluation.Term;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.stage.body.Side;
import org.playchart.stage.body.Vectors;
import org.playchart.stage.rooms.CompiledDoor;

/**
 * How many actors of a kind to create, and with what values: {@code 3 Rock(x=roll(0, 600), size=2)}, or a grid, {@code
 * 8 by 4 Brick(x=column * 60, y=row * 20)}.
 */
public record CompiledPlacement(
        CompiledKind kind,
        Term<EvaluationContext> count,
        Term<EvaluationContext> rows,
        Map<String, Term<EvaluationContext>> values,
        boolean attached,
        Set<Integer> leftOut,
        String text,
        Place where,
        Options options) {
    /** {@code condition} must hold for its actors to be there. */
    public record Options(
            Optional<Term<EvaluationContext>> condition, Optional<CompiledDoor> door, Optional<Memory> memory) {
        public static final Options NONE = new Options(Optional.empty(), Optional.empty(), Optional.empty());
    }

    /** For each actor, the flag that says that it is gone. The event sets the flag whose name it is given. */
    public record Memory(CompiledEvent event, List<String> names, List<Term<EvaluationContext>> flags) {}

    /** The name of the kind that a line of {@code place} asks for, if it can be read that far. */
    public static Optional<String> kindIn(String text) {
        return Optional.of(PlacementSyntax.read(text).tree().kindName()).filter(name -> !name.isEmpty());
    }

    static CompiledPlacement one(CompiledKind kind, Point at) {
        Term<EvaluationContext> one = new Term.Constant<>(Value.of(1));
        return new CompiledPlacement(
                kind,
                one,
                one,
                Map.of("x", new Term.Constant<>(Value.of(at.x())), "y", new Term.Constant<>(Value.of(at.y()))),
                false,
                Set.of(),
                "",
                new Place.InProject(kind.name()),
                Options.NONE);
    }

    /** Creates the actors in a scene, by default at the position of the context's actor. */
    public void perform(EvaluationContext context, OpenScene home) {
        perform(context, home, -1);
    }

    /** {@code line} is its index among the scene's placements. */
    void perform(EvaluationContext context, OpenScene home, int line) {
        double columns = Math.max(0, count.number(context));
        double wanted = columns * rows.number(context);
        for (int index = 0; index < wanted; index++) {

            EvaluationContext counted = context.with("index", Value.of(index))
                    .with("column", Value.of(index % columns))
                    .with("row", Value.of(Math.floor(index / columns)));
            double seed = context.random().roll(0, (double) SeededRandom.MODULUS);
            if (leftOut.contains(index) || isGone(index, context)) {
                // It still takes its random numbers, so that the others stay where they were.
                values.forEach((name, term) -> counted.value(term, name));
                continue;
            }
            Actor actor = context.world().actors.add(this, home, seed);
            actor.index = index;
            actor.columns = (int) columns;
            actor.placementIndex = line;
            values.forEach((name, term) -> actor.props.put(name, asDeclared(name, counted.value(term, name))));
            actor.moveTo(new Point(
                    take(actor, "x", context.self().at().x()),
                    take(actor, "y", context.self().at().y())));
            actor.rememberPosition();
            actor.pose.facing = context.self().isGame() ? Side.DOWN : context.self().pose.facing;
            actor.startPosition = actor.at();
            actor.angle = take(actor, "angle", 0);
            actor.setVelocity(Vectors.heading(actor.angle, take(actor, "speed", 0))
                    .plus(new Point(take(actor, "vx", 0), take(actor, "vy", 0))));
            context.world().effects.startLater(actor, where);
        }
    }

    boolean isWanted(EvaluationContext context) {
        return context.self().kind.equals(context.world().previewed)
                || options.condition.map(condition -> condition.holds(context)).orElse(true);
    }

    private boolean isGone(int index, EvaluationContext context) {
        return options.memory
                .filter(memory -> memory.flags.get(index).holds(context))
                .isPresent();
    }

    /** A whole number that is given to a prop for any number has the prop's type, as it has after loading. */
    private Value asDeclared(String prop, Value value) {
        Value initial = kind.props.get(prop);
        return initial == null || initial.type().equals(value.type())
                ? value
                : initial.type().adopt(value).orElse(value);
    }

    private static double take(Actor actor, String name, double fallback) {
        Value given = actor.props.remove(name);
        return given == null ? fallback : given.number();
    }
}
