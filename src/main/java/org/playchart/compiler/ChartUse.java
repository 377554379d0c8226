package org.playchart.compiler;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Chart;
import org.playchart.chart.ChartLink;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.Variable;
import org.playchart.language.evaluation.Term;

/** One copy of a chart inside a compiled chart: the chart itself, or one that a state links. Compared by identity. */
public final class ChartUse {
    private final ChartOutline outline;
    private final @Nullable CompiledState host;
    private final ChartLink link;

    /** Slots for the chart itself. For a linked one, what each input is bound to. */
    final Map<String, Term<ChartContext>> inputs = new LinkedHashMap<>();

    final Map<CompiledState, Map<String, CompiledVariable>> variables = new LinkedHashMap<>();

    String prefix = "";

    ChartUse(ChartOutline outline, @Nullable CompiledState host, ChartLink link) {
        this.outline = outline;
        this.host = host;
        this.link = link;
    }

    public Chart chart() {
        return outline.chart();
    }

    public ChartOutline outline() {
        return outline;
    }

    /** The state that runs it. The chart itself has none. */
    public Optional<CompiledState> host() {
        return Optional.ofNullable(host);
    }

    /** The state of the compiled chart's own drawing that runs it, directly or through other links. */
    public Optional<CompiledState> outermostHost() {
        return host().map(state -> state.use().outermostHost().orElse(state));
    }

    /** What the compiled chart calls one of this chart's states or transitions. The root stands for the host. */
    public String compiledId(String id) {
        return host == null ? id : id.equals(chart().id()) ? host.id() : host.id() + "/" + id;
    }

    /** The reverse of {@link #compiledId}. Empty for what lies outside this copy. */
    public Optional<String> sourceId(String compiledId) {
        return host == null
                ? Optional.of(compiledId)
                : compiledId.startsWith(host.id() + "/")
                        ? Optional.of(compiledId.substring(host.id().length() + 1))
                        : Optional.of(chart().id()).filter(root -> compiledId.equals(host.id()));
    }

    /** What stands before the names of its variables, such as {@code Wolves.}; empty for the chart itself. */
    public String prefix() {
        return prefix;
    }

    /** Words about this chart with the states that run it before them, as in {@code Wolves › Won}. */
    public String qualified(String words) {
        return host == null ? words : host.use().qualified(host.name() + " › " + words);
    }

    /** What reading one of its inputs gives. */
    public Optional<Term<ChartContext>> input(String name) {
        return Optional.ofNullable(inputs.get(name));
    }

    /** The states that lead to it, each in the chart that the one before runs. */
    public List<CompiledState> hosts() {
        return host == null
                ? List.of()
                : Stream.concat(host.use().hosts().stream(), Stream.of(host)).toList();
    }

    /** What the compiled chart calls one of this chart's events or commands. */
    public String compiledName(String name) {
        return host == null ? name : host.use().compiledName(outerName(name));
    }

    /** The slots of a variable that this chart declares in the state: one, or one for each item of a bag. */
    public List<ValueSlot> slotsOf(CompiledState state, Variable variable) {
        return Objects.requireNonNull(variablesOf(state).get(variable.name())).slots();
    }

    String outerName(String name) {
        return link.outerName(name);
    }

    ChartLink link() {
        return link;
    }

    /** From this one out to the chart itself. */
    Stream<ChartUse> outwards() {
        return Stream.concat(
                Stream.of(this), host().stream().flatMap(state -> state.use().outwards()));
    }

    Map<String, CompiledVariable> variablesOf(CompiledState state) {
        return variables.getOrDefault(state, Map.of());
    }
}
