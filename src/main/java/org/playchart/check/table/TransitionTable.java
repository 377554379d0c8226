package org.playchart.check.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.Generated;
import org.playchart.chart.State;
import org.playchart.chart.StateKind;
import org.playchart.chart.Transition;
import org.playchart.check.StateGraph;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledTransition;
import org.playchart.language.syntax.Label;
import org.playchart.language.syntax.LabelParts;
import org.playchart.language.syntax.Trigger;
import org.playchart.project.Project;
import org.playchart.stage.KeyNames;

/** What each event does in each state. It reads labels as they were typed, so it works on a chart with mistakes. */
public final class TransitionTable {
    /**
     * A column's events, in the order they are tried: one event, or those of a key. Empty for the column of eventless
     * transitions.
     */
    public record Column(String title, List<String> events) {}

    /** Where a transition's source is, relative to the row's state. */
    public enum Origin {
        OWN,
        /** In an ancestor. */
        INHERITED,
        /** In the chart that the state runs. */
        LINKED,
        /** In another region, so it applies only while its source is active too. */
        OTHER_REGION
    }

    /**
     * One transition that a cell shows.
     *
     * @param drawnIn the table's chart, or one that it links
     * @param source the transition's or, for one of a linked chart, the state that runs that
     */
    public record Reaction(
            Transition transition,
            ChartOutline drawnIn,
            State source,
            Origin origin,
            String event,
            boolean guarded,
            boolean oneWay) {
        /** Whether it applies only while some other state is active too. */
        boolean isElsewhere() {
            return origin == Origin.LINKED || origin == Origin.OTHER_REGION;
        }

        Reaction from(Origin other) {
            return new Reaction(transition, drawnIn, source, other, event, guarded, oneWay);
        }
    }

    public static final String ANY = "any";

    /** What a cell has in place of a target for an arrow that closes its overlay. */
    public static final String BACK = "back";

    private final ChartOutline outline;
    private final StateGraph graph;
    private final List<State> rows;
    private final List<Column> columns = new ArrayList<>();
    private final Map<String, List<String>> triggers = new HashMap<>();
    private final Map<String, List<Reaction>> byEvent = new HashMap<>();

    /** With {@code keys}, which gives the keys of each event by its id, the columns are those keys. */
    public TransitionTable(Project project, ChartOutline whole, Optional<Map<String, List<String>>> keys) {
        outline = Generated.isIn(whole.chart()) ? new ChartOutline(Generated.removedFrom(whole.chart())) : whole;
        graph = new StateGraph(outline);
        rows = outline.states().stream()
                .filter(state -> !state.kind().isHistory()
                        && (!state.id().equals(outline.chart().id())
                                || !state.transitions().isEmpty()))
                .toList();
        for (State state : outline.states()) {
            for (Transition transition : state.transitions()) {
                triggers.put(transition.id(), events(transition.label()));
                events(transition.label())
                        .forEach(event -> byEvent.computeIfAbsent(event, name -> new ArrayList<>())
                                .add(reaction(transition, Origin.OWN, event)));
            }
        }
        Map<String, String> events = new LinkedHashMap<>();
        outline.chart().events().forEach(event -> events.put(event.id(), event.name()));
        if (outline.chart().linkedCharts().findAny().isPresent()) {
            for (CompiledEvent event : project.compile().chart(whole.chart()).events()) {
                if (event.isGenerated()) {
                    continue;
                }
                events.putIfAbsent(event.id(), event.name());
                event.transitions().stream()
                        .filter(transition -> transition.use().host().isPresent())
                        .forEach(transition -> byEvent.computeIfAbsent(event.name(), name -> new ArrayList<>())
                                .add(linked(transition, event.name())));
            }
        }
        if (keys.isEmpty()) {
            events.values().forEach(event -> columns.add(new Column(event, List.of(event))));
            columns.add(new Column("By itself", List.of()));
            return;
        }
        Map<String, List<String>> byKey = new LinkedHashMap<>();
        keys.get()
                .forEach((id, bound) -> Stream.ofNullable(events.get(id))
                        .forEach(event -> bound.forEach(
                                key -> byKey.computeIfAbsent(KeyNames.named(key).orElse(key), name -> new ArrayList<>())
                                        .add(event))));
        byKey.forEach((key, sent) -> columns.add(new Column(key, List.copyOf(sent))));
    }

    /** The events that a label waits for; {@code any} counts as one. None for a timer, a condition or {@code done}. */
    public static List<String> events(String label) {
        return Label.read(label).tree().triggers().stream()
                .map(trigger -> trigger instanceof Trigger.Event event
                        ? event.name().name()
                        : trigger instanceof Trigger.Any ? ANY : "")
                .filter(name -> !name.isEmpty())
                .toList();
    }

    public ChartOutline outline() {
        return outline;
    }

    /** In document order. The chart itself has a row if it has transitions. */
    public List<State> rows() {
        return rows;
    }

    public List<Column> columns() {
        return Collections.unmodifiableList(columns);
    }

    /** In the order they are tried, up to the first unguarded one; empty if nothing happens. */
    public List<Reaction> cell(State state, Column column) {
        List<Reaction> reactions = new ArrayList<>();
        if (column.events.isEmpty()) {
            state.transitions().stream()
                    .filter(transition -> waitsFor(transition).isEmpty())
                    .forEach(transition -> reactions.add(reaction(transition, Origin.OWN, "")));
        }
        List<State> stateAndAncestors = Stream.concat(Stream.of(state), outline.ancestors(state.id()).stream())
                .toList();
        boolean finished = state.kind() == StateKind.FINAL && stateAndAncestors.size() == 2;
        for (String event : finished || state.kind() == StateKind.CHOICE ? List.<String>of() : column.events) {
            byEvent.getOrDefault(event, List.of()).stream()
                    .filter(inner ->
                            inner.origin == Origin.LINKED && inner.source.id().equals(state.id()))
                    .forEach(reactions::add);
            for (State source : stateAndAncestors) {
                for (Transition transition : source.transitions()) {
                    if ((waitsFor(transition).contains(event)
                                    || waitsFor(transition).contains(ANY))
                            && isEnabledIn(stateAndAncestors, source, transition)
                            && reactions.stream().allMatch(earlier -> earlier.guarded || earlier.isElsewhere())) {
                        reactions.add(reaction(
                                transition, source.id().equals(state.id()) ? Origin.OWN : Origin.INHERITED, event));
                    }
                }
            }
            if (reactions.stream().allMatch(Reaction::isElsewhere)) {
                inOtherRegions(stateAndAncestors, event)
                        .forEach(other -> reactions.add(other.from(Origin.OTHER_REGION)));
            }
        }
        return reactions;
    }

    /** As a cell shows it, such as {@code → Over [lives <= 1] / lives = 0}. */
    public String text(Reaction reaction, Column column) {
        LabelParts parts = LabelParts.of(Label.read(reaction.transition.label()).onOneLine());
        ChartOutline home = reaction.drawnIn;
        String targets = reaction.transition.back()
                ? BACK
                : reaction.transition.targets().stream()
                        .map(id -> home.hasState(id) ? home.state(id).name() : "?")
                        .collect(Collectors.joining(", "));
        return Stream.of(
                        column.events.isEmpty()
                                ? parts.trigger()
                                : column.events.equals(List.of(column.title)) ? "" : reaction.event,
                        targets.isEmpty() ? (parts.actions().isBlank() ? "stays" : "") : "→ " + targets,
                        parts.guard(),
                        parts.actions())
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
    }

    /** All that a cell says, in words. */
    public String sentence(State state, Column column) {
        String what = cell(state, column).stream()
                .map(reaction -> textWithRemark(reaction, column))
                .collect(Collectors.joining(column.events.isEmpty() ? "; " : "; otherwise "));
        return "In " + state.name() + ", " + (column.events.isEmpty() ? "by itself" : column.title) + ": "
                + (!what.isEmpty()
                        ? what
                        : state.children().stream().allMatch(State::overlay)
                                ? "nothing happens"
                                : "it is up to the states inside");
    }

    /** The text with a remark, if there is one, such as {@code (from Run, one-way)}. */
    String textWithRemark(Reaction reaction, Column column) {
        String remark = Stream.of(
                        switch (reaction.origin) {
                            case OWN -> "";
                            case INHERITED -> "from " + reaction.source.name();
                            case LINKED -> "in " + linkedSource(reaction);
                            case OTHER_REGION -> "if also in " + reaction.source.name();
                        },
                        reaction.transition.targets().stream()
                                        .anyMatch(id -> reaction.drawnIn.hasState(id)
                                                && reaction.drawnIn.state(id).overlay())
                                ? "an overlay"
                                : "",
                        reaction.oneWay ? "one-way" : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        return text(reaction, column) + (remark.isEmpty() ? "" : " (" + remark + ")");
    }

    private static String linkedSource(Reaction reaction) {
        Chart chart = reaction.drawnIn.chart();
        String path = reaction.drawnIn.path(
                reaction.drawnIn.source(reaction.transition.id()).id());
        return chart.name() + (path.isEmpty() ? "" : " › " + path);
    }

    /** Not if an overlay around the row's state covers the source, or is the one that the transition would open. */
    private boolean isEnabledIn(List<State> stateAndAncestors, State source, Transition transition) {
        return stateAndAncestors.stream()
                .filter(State::overlay)
                .noneMatch(overlay -> transition.targets().contains(overlay.id()) || covers(overlay, source));
    }

    private boolean covers(State overlay, State other) {
        return !outline.isWithin(other.id(), overlay.id())
                && outline.parent(overlay.id())
                        .filter(parent -> outline.isWithin(other.id(), parent.id()))
                        .isPresent();
    }

    /** The transitions of other regions, unless the state freezes or covers those regions. An overlay is no region. */
    private Stream<Reaction> inOtherRegions(List<State> stateAndAncestors, String event) {
        Set<String> around = stateAndAncestors.stream().map(State::id).collect(Collectors.toSet());
        if (stateAndAncestors.stream().skip(1).noneMatch(state -> state.kind() == StateKind.PARALLEL)) {
            return Stream.empty();
        }
        return byEvent.getOrDefault(event, List.of()).stream().filter(other -> {
            String source = other.source.id();
            State common = outline.ancestors(source).stream()
                    .filter(outer -> around.contains(outer.id()))
                    .findFirst()
                    .orElse(stateAndAncestors.get(0));
            return !around.contains(source)
                    && !common.id().equals(stateAndAncestors.get(0).id())
                    && common.kind() == StateKind.PARALLEL
                    && isEnabledIn(stateAndAncestors, other.source, other.transition)
                    && common.children().stream()
                            .noneMatch(child -> child.overlay() && outline.isWithin(source, child.id()))
                    && stateAndAncestors.stream()
                            .noneMatch(state -> !state.freezes().isEmpty()
                                    && outline.isWithin(source, state.freezes())
                                    && !outline.isWithin(source, state.id()));
        });
    }

    private static Reaction linked(CompiledTransition transition, String event) {
        return new Reaction(
                transition.definition(),
                transition.use().outline(),
                transition.use().outermostHost().orElseThrow().definition(),
                Origin.LINKED,
                event,
                transition.guard() != null,
                false);
    }

    private List<String> waitsFor(Transition transition) {
        return triggers.getOrDefault(transition.id(), List.of());
    }

    private Reaction reaction(Transition transition, Origin origin, String event) {
        return new Reaction(
                transition,
                outline,
                outline.source(transition.id()),
                origin,
                event,
                !LabelParts.of(transition.label()).guard().isBlank(),
                graph.isOneWay(transition));
    }
}
