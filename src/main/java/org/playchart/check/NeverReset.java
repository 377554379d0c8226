package org.playchart.check;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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

/** A counter of the whole chart that goes one way only, in a chart that can be played again. */
public final class NeverReset {
    public static final String RULE = "never-reset";

    private static final Set<Operator> RUNNING_OUT = EnumSet.of(Operator.AT_MOST, Operator.LESS, Operator.EQUAL);

    private final Machine machine;
    private final Roads roads;

    private NeverReset(Machine machine) {
        this.machine = machine;
        roads = new Roads(machine.outline());
    }

    /** Each is placed on the arrow that begins the new run, with the variable's name as its part. */
    static Stream<Problem> in(Machine machine, Expressions expressions) {
        Map<Slot, List<Expressions.Deed>> changes = new LinkedHashMap<>();
        for (Expressions.Deed deed : expressions.deeds()) {
            if (deed.statement() instanceof Statement.Assign assign
                    && machine.root().variables().contains(assign.variable())) {
                changes.computeIfAbsent(assign.variable(), variable -> new ArrayList<>())
                        .add(deed);
            }
        }
        changes.values()
                .removeIf(deeds -> Stream.of(Operator.PLUS, Operator.MINUS)
                        .noneMatch(way -> deeds.stream().allMatch(deed -> counts(deed, way))));
        if (changes.isEmpty()) {
            return Stream.empty();
        }
        NeverReset rule = new NeverReset(machine);
        return changes.entrySet().stream()
                .flatMap(
                        counter -> rule.newRun(counter.getKey(), counter.getValue()).stream()
                                .map(
                                        arrow -> Problem.warning(
                                                RULE,
                                                Place.of(arrow.transition(), machine.outline())
                                                        .at(counter.getKey().name()),
                                                "A new run begins here, but "
                                                        + counter.getKey().name()
                                                        + " keeps its value from the last one. Reset it, or give it to the state that holds one run")));
    }

    private static boolean counts(Expressions.Deed deed, Operator way) {
        Statement.Assign assign = (Statement.Assign) deed.statement();
        return assign.value() instanceof Term.Binary<Memory> sum
                && sum.operator() == way
                && sum.left().equals(assign.variable());
    }

    /**
     * The way back from the state in which the counter has run out; or, for one that grows during a stay in some state, the
     * way back to the start from an ending.
     */
    private Optional<Edge> newRun(Slot counter, List<Expressions.Deed> deeds) {
        Node home = deeds.get(0).state();
        Node start = machine.root().initialTargets().stream().findFirst().orElse(machine.root());
        boolean gathers = !home.isRoot()
                && !start.contains(home)
                && deeds.stream()
                        .allMatch(deed ->
                                deed.edge() != null && deed.edge().targets().isEmpty());
        Set<Node> endings = machine.edges().stream()
                .filter(edge -> counts(deeds.get(0), Operator.MINUS) && runsOut(counter, edge))
                .flatMap(edge -> edge.targets().stream())
                .filter(ending -> !ending.contains(home))
                .collect(Collectors.toSet());
        Set<Node> next = machine.edges().stream()
                .filter(edge -> edge.source().contains(home) || edge.source().kind() == Kind.CHOICE)
                .flatMap(edge -> edge.targets().stream())
                .collect(Collectors.toSet());
        return machine.edges().stream()
                .filter(edge -> edge.targets().stream()
                        .anyMatch(target -> !target.equals(edge.source())
                                && (home.isRoot() || roads.goRound(target.id(), home.id()))))
                .filter(edge -> endings.contains(edge.source())
                        || (gathers
                                && edge.targets().contains(start)
                                && !edge.source().contains(home)
                                && next.contains(edge.source())))
                .findFirst();
    }

    private static boolean runsOut(Slot counter, Edge edge) {
        Edge.Guard guard = edge.guard();
        return guard != null
                && guard.condition() instanceof Term.Binary<Memory> test
                && test.left().equals(counter)
                && RUNNING_OUT.contains(test.operator());
    }
}
