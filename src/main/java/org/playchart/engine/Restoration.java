package org.playchart.engine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.chart.Kind;
import org.playchart.language.Dice;
import org.playchart.language.Value;
import org.playchart.machine.Edge;
import org.playchart.machine.Machine;
import org.playchart.machine.Node;
import org.playchart.machine.Slot;
import org.playchart.machine.Statement;

/** Fills a store from a snapshot, which may be of an earlier version of the chart. It runs no action. */
final class Restoration {
    final Store store;
    /** What could not be carried over, in a designer's words. */
    final List<String> losses = new ArrayList<>();
    /** The starting values of the active variables that the snapshot has nothing for. */
    final List<Statement.Assign> resets = new ArrayList<>();
    /** The timers of the active states that the snapshot does not know. */
    final List<Edge> newTimers = new ArrayList<>();
    /** The active states that lack an active child or region. */
    final List<Node> hollow = new ArrayList<>();

    /** States that are active only because an active one now lies inside them. */
    private final Set<Node> newcomers = new HashSet<>();

    private final Snapshot snapshot;
    private final Machine machine;

    Restoration(Snapshot snapshot, Machine machine, Listener listener) {
        this.snapshot = snapshot;
        this.machine = machine;
        store = new Store(machine, listener);
        store.dice = new Dice(snapshot.dice());
        store.rigged = snapshot.rigged();
        store.stream = snapshot.stream();
        store.halt = snapshot.halt();
        store.clocks.pass(snapshot.time());
        if (!snapshot.isOf(machine)) {
            losses.add("it was saved from a different chart");
        }
        states();
        snapshot.history()
                .forEach((id, ids) -> machine.stateWithId(id)
                        .filter(state -> state.kind().isHistory())
                        .ifPresent(history -> remember(history, ids)));
        clocks();
        values();
        snapshot.pending().forEach(this::post);
    }

    /** The restored timers whose delay is not as it was typed in an earlier version of the chart. */
    Stream<Edge> retimedSince(Machine old) {
        Map<String, String> triggers = old.timers().stream().collect(Collectors.toMap(Edge::id, Edge::trigger));
        return store.states.all().stream()
                .flatMap(state -> state.timers().stream())
                .filter(timer -> !newTimers.contains(timer) && !timer.trigger().equals(triggers.get(timer.id())));
    }

    private void states() {
        store.clocks.activate(machine.root());
        for (Snapshot.Leaf leaf : snapshot.active()) {
            Optional<Node> state = machine.stateWithId(leaf.id());
            if (state.isEmpty() || !activate(state.get())) {
                losses.add("the active state " + leaf.name() + " has been " + (state.isEmpty() ? "deleted" : "moved"));
            }
        }
        // Where a state is gone, the chart stays as near to it as it can.
        for (String id : snapshot.around()) {
            machine.stateWithId(id)
                    .filter(state -> !activate(state))
                    .ifPresent(state -> losses.add("an active state has been moved out of " + state.name()));
        }
        Set<String> known = new HashSet<>(snapshot.around());
        snapshot.active().forEach(leaf -> known.add(leaf.id()));
        store.states.all().stream().filter(state -> !known.contains(state.id())).forEach(newcomers::add);
        for (Node state : store.states.all()) {
            if (state.isCompound()
                    ? store.states.activeChild(state) == null
                    : !state.children().stream().allMatch(store::isActive)) {
                hollow.add(state);
                losses.add("the states inside " + state.name() + " have changed");
            }
        }
    }

    /** With its ancestors, unless another state is in the way. */
    private boolean activate(Node state) {
        if (store.isActive(state)) {
            return true;
        }
        Node parent = state.parent();
        if (state.kind().isHistory()
                || !activate(parent)
                || (parent.isCompound() && store.states.activeChild(parent) != null)) {
            return false;
        }
        store.clocks.activate(state);
        return true;
    }

    private void remember(Node history, List<String> ids) {
        List<Node> remembered = ids.stream()
                .flatMap(id -> machine.stateWithId(id).stream())
                .filter(state -> history.parent().contains(state.parent())
                        && !state.isRoot()
                        && !state.kind().isHistory())
                .toList();
        boolean together = IntStream.range(1, remembered.size())
                .allMatch(i ->
                        remembered.get(i - 1).commonAncestor(remembered.get(i)).kind() == Kind.PARALLEL);
        if (together && remembered.size() == ids.size()) {
            store.states.remember(history, remembered);
        } else {
            losses.add("a state that " + history.name() + " remembers has been deleted or moved");
        }
    }

    private void clocks() {
        snapshot.clocks()
                .forEach((id, millis) -> machine.stateWithId(id).ifPresent(state -> store.clocks.set(state, millis)));
        newcomers.forEach(state -> store.clocks.set(state, 0));
        for (Node state : store.states.all()) {
            for (Edge timer : state.timers()) {
                Long deadline = snapshot.deadlines().get(timer.id());
                if (deadline == null
                        || (deadline == Snapshot.SPENT && Clocks.timer(timer).repeats())) {
                    newTimers.add(timer);
                } else if (deadline == Snapshot.SPENT) {
                    store.clocks.spend(timer);
                } else {
                    store.clocks.setDeadline(timer, deadline);
                }
            }
        }
    }

    private void values() {
        Set<Slot> missing = new HashSet<>();
        for (Slot slot : machine.slots()) {
            Optional<Value> value =
                    Optional.ofNullable(snapshot.values().get(slot.key())).flatMap(slot.type()::adopt);
            value.ifPresentOrElse(fitting -> store.put(slot, fitting), () -> missing.add(slot));
        }
        for (Node state : store.states.all()) {
            for (Statement.Assign reset : state.resets()) {
                Slot variable = reset.variable();
                if (newcomers.contains(state)) {
                    resets.add(reset);
                } else if (missing.contains(variable)) {
                    resets.add(reset);
                    if (snapshot.values().containsKey(variable.key())) {
                        losses.add("the value of " + variable.name() + " is no longer "
                                + variable.type().described());
                    }
                }
            }
        }
    }

    private void post(Snapshot.Pending pending) {
        machine.eventWithId(pending.event())
                .ifPresentOrElse(
                        event -> store.mail.sendAt(
                                Math.max(pending.due(), snapshot.time()), event, event.adopt(pending.arguments())),
                        () -> losses.add("an event that was on its way has been deleted"));
    }
}
