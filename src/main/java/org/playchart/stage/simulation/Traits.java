package org.playchart.stage.simulation;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.language.Expr;
import org.playchart.language.LabelException;
import org.playchart.language.Names;
import org.playchart.language.Term;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.machine.Node;
import org.playchart.machine.Slot;

/** What can be read of an actor by name: its props, then its chart's variables and inputs, then what every actor has. */
final class Traits {
    static final List<String> NAMES =
            List.of("x", "y", "vx", "vy", "angle", "speed", "age", "arrived", "hovered", "state", "says");

    private Traits() {}

    static List<String> names(KindPlan kind) {
        return Stream.of(kind.props.keySet().stream(), slots(kind).map(Slot::name), NAMES.stream())
                .flatMap(names -> names)
                .toList();
    }

    static Term<Cue> named(KindPlan kind, Expr.Name name) {
        return find(kind, null, name)
                .orElseThrow(() -> new LabelException(
                        Names.unknown(name.name(), "something that " + kind.name() + " has", names(kind)),
                        name.span()));
    }

    /** As it is seen from the scene of the given state. */
    static Optional<Term<Cue>> find(KindPlan kind, @Nullable Node state, Expr.Name name) {
        Value prop = kind.props.get(name.name());
        if (prop != null) {
            return Optional.of(new Reading(prop.type(), cue -> cue.self().props.getOrDefault(name.name(), prop)));
        }
        Optional<Slot> slot = variable(kind, state, name);
        slot.ifPresent(found -> kind.slotsRead.add(found.key()));
        return slot.map(Reading::ofChart).or(() -> Optional.ofNullable(common(kind, state, name)));
    }

    private static Stream<Slot> slots(KindPlan kind) {
        return Stream.ofNullable(kind.machine)
                .flatMap(machine -> machine.slots().stream())
                .filter(slot -> slot.role() != Slot.Role.PARAMETER);
    }

    /** The variable that a label on the state would see, or else the only one of that name in the chart. */
    private static Optional<Slot> variable(KindPlan kind, @Nullable Node state, Expr.Name name) {
        return Optional.ofNullable(kind.machine)
                .flatMap(machine -> machine.visible(name.name(), state == null ? machine.root() : state))
                .or(() -> {
                    List<Slot> alike = slots(kind)
                            .filter(slot -> slot.name().equals(name.name()))
                            .toList();
                    if (alike.size() > 1) {
                        throw new LabelException(
                                "Several states of " + kind.name() + " have a variable " + name.name()
                                        + ". Give them different names",
                                name.span());
                    }
                    return alike.stream().findFirst();
                });
    }

    private static @Nullable Term<Cue> common(KindPlan kind, @Nullable Node state, Expr.Name name) {
        return switch (name.name()) {
            case "x" -> number(actor -> actor.at().x());
            case "y" -> number(actor -> actor.at().y());
            case "vx" -> number(actor -> actor.velocity().x());
            case "vy" -> number(actor -> actor.velocity().y());
            case "angle" -> number(actor -> actor.angle);
            case "speed" -> number(actor -> Vectors.length(actor.velocity()));
            case "age" -> number(actor -> actor.age / 1000.0);
            case "arrived" -> Reading.truth(cue -> cue.self().arrived);
            case "hovered" -> {
                kind.readsPointer = true;
                yield Reading.truth(
                        cue -> cue.self().covers(cue.world().controls.pointer()));
            }
            case "says" -> {
                kind.machine(name.span());
                yield new Reading(
                        Type.TEXT,
                        cue -> Value.of(String.join("\n", cue.self().chart().says())));
            }
            case "state" -> leafInside(state == null ? kind.machine(name.span()).root() : state);
            default -> null;
        };
    }

    private static Term<Cue> number(ToDoubleFunction<Actor> reader) {
        return Reading.number(Type.NUM, cue -> reader.applyAsDouble(cue.self()));
    }

    private static Term<Cue> leafInside(Node state) {
        return new Reading(
                Type.TEXT,
                cue -> Value.of(cue.self().chart().activeLeaves().stream()
                        .filter(state::contains)
                        .findFirst()
                        .map(Node::name)
                        .orElse("")));
    }
}
