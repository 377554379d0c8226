package org.playchart.stage.simulation;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.playchart.language.ExpressionParser;
import org.playchart.language.Span;
import org.playchart.machine.Machine;
import org.playchart.stage.Body;
import org.playchart.stage.Form;
import org.playchart.stage.Part;
import org.playchart.stage.Scene;

/** Compiles the body, keys, inputs and scenes of one kind. */
final class KindCompiler {
    private final KindPlan kind;
    private final Cast cast;
    private final Mistakes mistakes;

    KindCompiler(KindPlan kind, Cast cast, Mistakes mistakes) {
        this.kind = kind;
        this.cast = cast;
        this.mistakes = mistakes;
    }

    void compile() {
        StageScope scope = new StageScope(cast, kind, null);
        Part<Body> body = kind.source.body();
        if (body != null) {
            kind.body = new Settings<>(body, scope, kind.name() + ", body", mistakes);
        }
        kind.source.keys().forEach(this::keys);
        kind.source.inputs().forEach((id, text) -> input(id, text, scope));
        kind.base = scene(kind.source.base(), scope, kind.name());
        kind.source
                .scenes()
                .forEach((id, scene) -> inChart("state", id, machine -> machine.stateWithId(id))
                        .ifPresent(state -> kind.scenes.put(
                                state,
                                scene(
                                        scene,
                                        new StageScope(cast, kind, state),
                                        kind.name() + " while " + state.name()))));
    }

    private void keys(String id, List<String> keys) {
        inChart(
                        "event",
                        id,
                        machine -> machine.events().stream()
                                .filter(event -> event.id().equals(id))
                                .findFirst())
                .ifPresent(event -> mistakes.attempt(
                                kind.name() + ", keys of " + event.name(),
                                () -> keys.stream()
                                        .map(key -> Sensors.key(key, Span.whole(key)))
                                        .toList())
                        .ifPresent(named -> kind.keys.put(event, named)));
    }

    private void input(String id, String text, StageScope scope) {
        inChart(
                        "input",
                        id,
                        machine -> machine.chart().inputs().stream()
                                .filter(input -> input.id().equals(id))
                                .findFirst()
                                .flatMap(input -> machine.input(input.name())))
                .ifPresent(slot -> mistakes.attempt(
                                kind.name() + ", input " + slot.name(),
                                () -> scope.term(ExpressionParser.parse(text), slot.type()))
                        .ifPresent(term -> kind.inputs.put(slot, term)));
    }

    /** What is tied to something that the chart no longer has does no harm, so the game still plays. */
    private <T> Optional<T> inChart(String what, String id, Function<Machine, Optional<T>> finder) {
        Optional<T> found = Optional.ofNullable(kind.machine).flatMap(finder);
        if (found.isEmpty()) {
            mistakes.warning(
                    kind.name(),
                    "The stage has something for the " + what + " \"" + id + "\", but the chart of " + kind.name()
                            + " has no such " + what);
        }
        return found;
    }

    private ScenePlan scene(Scene scene, StageScope scope, String where) {
        return new ScenePlan(
                parts(scene.show(), scope, where + ", look "),
                parts(scene.move(), scope, where + ", move "),
                lines(scene.place(), where + ", place ", (text, place) -> Placement.parse(text, scope, place)),
                lines(scene.rules(), where + ", rule ", (text, place) -> new RuleCompiler(text, scope, place).rules())
                        .stream()
                        .flatMap(List::stream)
                        .toList());
    }

    private <F extends Form> List<Settings<F>> parts(List<Part<F>> parts, StageScope scope, String where) {
        return IntStream.range(0, parts.size())
                .mapToObj(index -> new Settings<>(parts.get(index), scope, where + (index + 1), mistakes))
                .toList();
    }

    private <T> List<T> lines(List<String> texts, String where, BiFunction<String, String, T> compiler) {
        return texts.stream()
                .flatMap(text -> {
                    String place = where + "“" + text + "”";
                    return mistakes.attempt(place, () -> compiler.apply(text, place)).stream();
                })
                .toList();
    }
}
