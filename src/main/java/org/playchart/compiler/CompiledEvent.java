package org.playchart.compiler;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.playchart.chart.Event;
import org.playchart.chart.Generated;
import org.playchart.chart.Parameter;
import org.playchart.chart.State;
import org.playchart.language.FormalParameter;
import org.playchart.language.Value;

/** What a transition can wait for: a declared event, or the {@code done} of a state. Compared by identity. */
public final class CompiledEvent {
    private final Event event;
    private final List<FormalParameter> formals;
    private final List<ValueSlot> parameters;
    private final List<Value> defaults;
    private final boolean generated;
    final List<CompiledTransition> transitions = new ArrayList<>();

    CompiledEvent(Event event, List<FormalParameter> formals, List<ValueSlot> parameters) {
        this.event = event;
        generated = event.id().contains(Generated.PREFIX);
        this.formals = formals;
        this.parameters = parameters;
        this.defaults = formals.stream()
                .map(formal -> Objects.requireNonNull(formal.fallback()))
                .toList();
    }

    static CompiledEvent done(State state) {
        return new CompiledEvent(Event.named("done(" + state.name() + ")"), List.of(), List.of());
    }

    public String id() {
        return event.id();
    }

    public String name() {
        return event.name();
    }

    /** Whether the chart that declares it has it only for its stage. */
    public boolean isGenerated() {
        return generated;
    }

    public boolean isStrict() {
        return event.strict();
    }

    public List<FormalParameter> formals() {
        return formals;
    }

    /** Where the arguments are put while the event is handled. */
    public List<ValueSlot> parameters() {
        return parameters;
    }

    public List<Value> defaults() {
        return defaults;
    }

    /** Arguments given to an earlier version of this event, with the default for each that is new or no longer fits. */
    public List<Value> adopt(CompiledEvent old, List<Value> arguments) {
        List<String> ids = old.event.parameters().stream().map(Parameter::id).toList();
        return IntStream.range(0, defaults.size())
                .mapToObj(i -> Optional.of(ids.indexOf(parameterId(i)))
                        .filter(place -> place >= 0)
                        .flatMap(place -> formals.get(i).type().adopt(arguments.get(place)))
                        .orElse(defaults.get(i)))
                .toList();
    }

    /** What a save calls the parameter at this place. */
    public String parameterId(int index) {
        return event.parameters().get(index).id();
    }

    /** The transitions that name this event, in document order; those on {@code any} are not among them. */
    public List<CompiledTransition> transitions() {
        return Collections.unmodifiableList(transitions);
    }

    @Override
    public String toString() {
        return name();
    }
}
