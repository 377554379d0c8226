package org.playchart.check;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Kind;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.language.Operator;
import org.playchart.language.Term;
import org.playchart.machine.Edge;
import org.playchart.machine.Expressions;
import org.playchart.machine.Machine;
import org.playchart.machine.Memory;
import org.playchart.machine.Node;
import org.playchart.machine.Slot;
import org.playchart.machine.Statement;

/** A counter of the whole chart that nothing ever sets, in a chart that can be played again. */
public final class NeverReset {
    public static final String RULE = "never-reset";

    private static final Set<Operator> LOW = EnumSet.of(Operator.AT_MOST, Operator.LESS, Operator.EQUAL);
    private static final Set<Operator> HIGH = EnumSet.of(Operator.AT_LEAST, Operator.GREATER, Operator.EQUAL);

    private final Machine machine;
    private final Roads roads;
    private final Slot counter;
    private final List<Expressions.Deed> deeds;
    /** Where it is first counted, and where the chart starts. */
    private final Node home;

    private final Node start;

    private NeverReset(Machine machine, Roads roads, Slot counter, List<Expressions.Deed> deeds) {
        this.machine = machine;
        this.roads = roads;
        this.counter = counter;
        this.deeds = deeds;
        home = deeds.get(0).state();
        start = machine.root().initialTargets().stream().findFirst().orElse(machine.root());
    }

    /** Each is placed on the arrow that begins the new run, with the variable's name as its part. */
    static Stream<Problem> in(Machine machine, Expressions expressions) {
        Set<Slot> lasting = Set.copyOf(machine.root().variables());
        Map<Slot, List<Expressions.Deed>> changes = new LinkedHashMap<>();
        for (Expressions.Deed deed : expressions.deeds()) {
            if (deed.statement() instanceof Statement.Assign assign && lasting.contains(assign.variable())) {
                changes.computeIfAbsent(assign.variable(), variable -> new ArrayList<>())
                        .add(deed);
            }
        }
        changes.values()
                .removeIf(deeds ->
                        !deeds.stream().allMatch(deed -> counts(deed, Operator.PLUS) || counts(deed, Operator.MINUS)));
        if (changes.isEmpty()) {
            return Stream.empty();
        }
        Roads roads = new Roads(machine.outline());
        return changes.entrySet().stream()
                .flatMap(
                        counter -> new NeverReset(machine, roads, counter.getKey(), counter.getValue())
                                .newRun().stream()
                                        .map(
                                                arrow -> Problem.warning(
                                                        RULE,
                                                        Place.of(arrow.transition(), machine.outline())
                                                                .at(counter.getKey()
                                                                        .name()),
                                                        "A new run begins here, but "
                                                                + counter.getKey()
                                                                        .name()
                                                                + " keeps its value from the last one. Reset it, or give it to the state that holds one run")));
    }

    private static boolean counts(Expressions.Deed deed, Operator way) {
        Statement.Assign assign = (Statement.Assign) deed.statement();
        return assign.value() instanceof Term.Binary<Memory> sum
                && sum.operator() == way
                && sum.left().equals(assign.variable());
    }

    /** The way back from the state in which the counter has run out or, for one that goes one way, to the start from an ending. */
    private Optional<Edge> newRun() {
        boolean rises = deeds.stream().anyMatch(deed -> counts(deed, Operator.PLUS));
        boolean falls = deeds.stream().anyMatch(deed -> counts(deed, Operator.MINUS));
        boolean gathers = !home.isRoot()
                && deeds.stream()
                        .allMatch(deed ->
                                deed.edge() != null && deed.edge().targets().isEmpty());
        Set<Node> spent = targets(edge -> falls && runsOut(edge));
        Set<Node> endings = targets(edge -> rises != falls
                && !start.contains(home)
                && ((gathers && (edge.source().contains(home) || edge.source().kind() == Kind.CHOICE))
                        || (rises && tests(edge, HIGH))));
        return machine.edges().stream()
                .filter(edge -> spent.contains(edge.source())
                        || (endings.contains(edge.source()) && edge.targets().contains(start)))
                .filter(edge -> edge.targets().stream()
                        .anyMatch(target -> !target.equals(edge.source())
                                && (home.isRoot() || roads.goRound(target.id(), home.id()))))
                .findFirst();
    }

    /** Those of some arrows, but for states in which the counter is changed. */
    private Set<Node> targets(Predicate<Edge> arrows) {
        return machine.edges().stream()
                .filter(arrows)
                .flatMap(edge -> edge.targets().stream())
                .filter(target -> deeds.stream().noneMatch(deed -> target.contains(deed.state())))
                .collect(Collectors.toSet());
    }

    /** Also by being what happens when an earlier arrow finds none left. */
    private boolean runsOut(Edge edge) {
        return tests(edge, LOW)
                || (edge.guard() == null
                        && edge.source().edges().stream()
                                .anyMatch(other -> other.cause().equals(edge.cause())
                                        && tests(other, HIGH)
                                        && !tests(other, LOW)));
    }

    private boolean tests(Edge edge, Set<Operator> operators) {
        Edge.Guard guard = edge.guard();
        return guard != null
                && guard.condition() instanceof Term.Binary<Memory> test
                && test.left().equals(counter)
                && operators.contains(test.operator());
    }
}
