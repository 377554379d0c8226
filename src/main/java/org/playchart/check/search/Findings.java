package org.playchart.check.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.engine.Verdict;
import org.playchart.language.Names;
import org.playchart.machine.Edge;
import org.playchart.machine.Machine;
import org.playchart.machine.Node;

/** Reads what is wrong with a chart off one exploration. */
final class Findings {
    private static final int MOST_OF_A_RULE = 20;
    private static final int MOST_NAMED = 6;

    private final Subject subject;
    private final Exploration found;
    private final Mover mover;
    private final List<Finding> findings = new ArrayList<>();

    /** Whether some finding's way, played with true clocks, led elsewhere. */
    boolean doubtful;

    Findings(Subject subject, Exploration found) {
        this.subject = subject;
        this.found = found;
        mover = found.mover;
    }

    List<Finding> all() {
        return List.copyOf(findings);
    }

    Findings faults() {
        found.faults.entrySet().stream()
                .limit(MOST_OF_A_RULE)
                .forEach(fault -> tell(
                        fault.getValue(), told -> Problem.warning("fault", lastPlace(), fault.getKey() + after(told))));
        return this;
    }

    Findings mishaps() {
        found.halts.entrySet().stream()
                .limit(MOST_OF_A_RULE)
                .forEach(halt -> tell(
                        halt.getValue(),
                        told -> Problem.error(
                                "endless-loop", lastPlace(), "The run can halt" + after(told) + ". " + halt.getKey())));
        found.broken.entrySet().stream()
                .limit(MOST_OF_A_RULE)
                .forEach(broken -> tell(broken.getValue(), told -> {
                    Node state = broken.getKey();
                    Edge.Guard claim = Objects.requireNonNull(state.claim());
                    String facts = Verdict.facts(claim.condition(), mover.chart.view());
                    return Problem.error(
                            "broken-claim",
                            Place.of(state.state()),
                            "“" + claim.text() + "” can be false"
                                    + (facts.isEmpty()
                                            ? ""
                                            : ". After " + told.length() + (told.length() == 1 ? " step, " : " steps, ")
                                                    + facts));
                }));
        softLocks();
        return this;
    }

    /** The exploration must be exhaustive. */
    Findings absences() {
        Machine machine = subject.machine;
        List<Edge> idle = machine.edges().stream()
                .filter(edge -> found.entered.contains(edge.source()) && !found.taken.containsKey(edge.id()))
                .toList();
        Map<String, Integer> nearest = NearMisses.of(idle, found);
        Map<Integer, Optional<List<String>>> scripts = new HashMap<>();
        Function<Integer, Optional<List<String>>> script = situation -> scripts.computeIfAbsent(
                situation,
                at -> scripts.size() >= MOST_OF_A_RULE
                        ? Optional.empty()
                        : Optional.of(new Retelling(mover, found.situations.way(at)).script(subject, false)));
        Map<Node, Integer> doorsteps = new HashMap<>();
        for (Edge edge : idle) {
            int situation = nearest.getOrDefault(edge.id(), 0);
            edge.targets().forEach(target -> doorsteps.putIfAbsent(target, situation));
            findings.add(new Finding(
                    Problem.warning(
                            "never-taken",
                            Place.of(edge.transition(), machine.outline()),
                            "This arrow is never taken, however the game is played" + nearMiss(edge, situation)),
                    script.apply(situation)));
        }
        for (Node state : machine.states()) {
            doorsteps.putIfAbsent(state, doorsteps.getOrDefault(state.parent(), 0));
            if (!found.entered.contains(state) && !state.kind().isHistory()) {
                findings.add(new Finding(
                        Problem.warning(
                                "unreachable",
                                Place.of(state.state()),
                                "Play never gets here, as no arrow that leads here is ever taken"),
                        script.apply(doorsteps.getOrDefault(state, 0))));
            }
        }
        return this;
    }

    private String nearMiss(Edge edge, int situation) {
        Edge.Guard guard = edge.guard();
        found.load(situation);
        boolean plain = guard != null
                && mover.chart.isActive(edge.source())
                && NearMisses.readsOnlyTheSituation(guard)
                && !guard.condition().holds(mover.chart.view());
        return guard != null && plain ? ". At best, " + Verdict.facts(guard.condition(), mover.chart.view()) : "";
    }

    private void softLocks() {
        List<Node> goals = subject.machine.states().stream()
                .filter(state -> state.state().details().goal())
                .toList();
        int count = found.situations.count();
        BitSet hopeful = (BitSet) found.open.clone();
        hopeful.set(found.links.count(), count);
        (goals.isEmpty() ? List.of(found.changing, found.finished, found.halted) : List.of(found.goals))
                .forEach(hopeful::or);
        BitSet free = found.links.reversed(count).spread(hopeful, any -> true);
        // What follows a goal is no loss, and of a trap only the way in is worth telling.
        BitSet locked = found.links.spread(found.first, at -> free.get(at) && !found.goals.get(at));
        List.of(free, found.finished, found.halted).forEach(locked::andNot);
        Set<List<Node>> seen = new HashSet<>();
        for (int at = locked.nextSetBit(0); at >= 0 && seen.size() < MOST_OF_A_RULE; at = locked.nextSetBit(at + 1)) {
            found.load(at);
            if (seen.add(mover.chart.activeLeaves())
                    && !mover.chart.activeLeaves().isEmpty()) {
                tell(
                        found.situations.way(at),
                        at,
                        told -> Problem.warning(
                                "soft-lock",
                                firstLeaf(),
                                "Play can get stuck" + after(told) + ". In " + situation() + ", "
                                        + (goals.isEmpty()
                                                ? "the active states can never change again"
                                                : names(goals, "or") + " can no longer be reached")));
            }
        }
    }

    private void tell(Exploration.Move move, Function<Retelling, Problem> problem) {
        tell(found.way(move), move.to(), problem);
    }

    private void tell(List<int[]> way, int situation, Function<Retelling, Problem> problem) {
        Retelling told = new Retelling(mover, way);
        if (found.situations.is(situation, mover.key)) {
            findings.add(new Finding(problem.apply(told), Optional.of(told.script(subject, false))));
        } else {
            doubtful = true;
        }
    }

    private String situation() {
        List<String> values = mover.packer.variables(mover.chart.activeStates()).stream()
                .limit(MOST_NAMED)
                .map(variable ->
                        variable.name() + " = " + mover.chart.value(variable).spelled())
                .toList();
        return names(mover.chart.activeLeaves(), "and")
                + (values.isEmpty() ? "" : " with " + Names.listed(values, "and"));
    }

    private Place lastPlace() {
        return mover.taken.isEmpty()
                ? firstLeaf()
                : Place.of(mover.taken.get(mover.taken.size() - 1).transition(), subject.machine.outline());
    }

    /** That which the last move entered, if any. */
    private Place firstLeaf() {
        List<Node> leaves = mover.chart.activeLeaves();
        return Place.of(Stream.concat(leaves.stream().filter(mover.entered::contains), leaves.stream())
                .findFirst()
                .orElse(subject.machine.root())
                .state());
    }

    private static String after(Retelling told) {
        return told.lastEvent().map(event -> " after " + event).orElse("");
    }

    private static String names(List<Node> states, String joint) {
        return Names.listed(states.stream().limit(MOST_NAMED).map(Node::name).toList(), joint);
    }
}
