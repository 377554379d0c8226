package org.playchart.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.language.Dice;
import org.playchart.language.Value;
import org.playchart.machine.Edge;
import org.playchart.machine.Machine;
import org.playchart.machine.Node;
import org.playchart.machine.Signal;
import org.playchart.machine.Slot;

/** Copies what an instance knows to a snapshot and back. */
final class Snapshots {
    private Snapshots() {}

    static Snapshot take(Store store) {
        Machine machine = store.machine;
        Map<String, Long> clocks = new HashMap<>();
        Map<String, List<String>> history = new HashMap<>();
        for (Node state : machine.states()) {
            if (store.millisIn(state) != 0) {
                clocks.put(state.id(), store.millisIn(state));
            }
            if (!store.states.remembered(state).isEmpty()) {
                history.put(state.id(), ids(store.states.remembered(state)));
            }
        }
        Map<String, Long> deadlines = new HashMap<>();
        for (Edge timer : machine.timers()) {
            store.clocks.deadline(timer).ifPresent(deadline -> deadlines.put(timer.id(), deadline));
        }
        Map<String, Value> values = new HashMap<>();
        savedSlots(machine, store.states).forEach(slot -> values.put(slot.key(), slot.value(store)));
        List<Snapshot.Pending> pending = store.mail.delayed().stream()
                .map(letter ->
                        new Snapshot.Pending(letter.due(), letter.signal().id(), letter.arguments()))
                .toList();
        return new Snapshot(
                store.clocks.now,
                store.dice.state(),
                store.stream,
                ids(store.states.leaves()),
                Map.copyOf(clocks),
                Map.copyOf(deadlines),
                Map.copyOf(history),
                Map.copyOf(values),
                pending,
                store.halt);
    }

    /** A store as the snapshot describes it. Throws {@link IllegalArgumentException} if that does not fit the machine. */
    static Store restore(Snapshot snapshot, Machine machine, Listener listener) {
        Store store = new Store(machine, listener);
        store.dice = new Dice(snapshot.dice());
        store.stream = snapshot.stream();
        store.halt = snapshot.halt();
        store.clocks.pass(snapshot.time());
        store.clocks.wind();
        snapshot.active().forEach(id -> activate(state(machine, id), store.states));
        require(
                isLegal(machine.root(), store.states)
                        && store.states.leaves().size() == snapshot.active().size(),
                "its active states cannot be active together");
        snapshot.clocks().forEach((id, millis) -> store.clocks.set(state(machine, id), millis));
        snapshot.history().forEach((id, ids) -> {
            Node history = state(machine, id);
            List<Node> remembered =
                    ids.stream().map(inner -> state(machine, inner)).toList();
            require(
                    history.kind().isHistory() && remembered.stream().allMatch(history.parent()::contains),
                    "what " + history.name() + " remembers has moved");
            store.states.remember(history, remembered);
        });
        machine.timers()
                .forEach(timer ->
                        store.clocks.restore(timer, snapshot.deadlines().get(timer.id())));
        for (Slot slot : savedSlots(machine, store.states)) {
            Value value = snapshot.values().get(slot.key());
            require(value != null && slot.type().accepts(value.type()), "it has no fitting value for " + slot.name());
            store.put(slot, Objects.requireNonNull(value));
        }
        Map<String, Signal> events = machine.events().stream()
                .collect(Collectors.toMap(Signal::id, event -> event, (first, second) -> first));
        for (Snapshot.Pending pending : snapshot.pending()) {
            Signal event = events.get(pending.event());
            require(
                    event != null && Store.fits(event, pending.arguments()),
                    "the event " + pending.event() + " has changed");
            store.mail.sendAt(pending.due(), Objects.requireNonNull(event), pending.arguments());
        }
        return store;
    }

    private static List<Slot> savedSlots(Machine machine, Configuration states) {
        return Stream.concat(
                        machine.inputs().stream(), states.all().stream().flatMap(state -> state.variables().stream()))
                .toList();
    }

    private static void activate(Node state, Configuration states) {
        if (!states.isActive(state)) {
            if (!state.isRoot()) {
                activate(state.parent(), states);
            }
            states.add(state);
        }
    }

    private static boolean isLegal(Node state, Configuration states) {
        List<Node> active = state.children().stream().filter(states::isActive).toList();
        return states.isActive(state)
                && active.size() == (state.isCompound() ? 1 : state.children().size())
                && active.stream().allMatch(child -> isLegal(child, states));
    }

    private static Node state(Machine machine, String id) {
        return machine.stateWithId(id).orElseThrow(() -> misfit("the state " + id + " is gone"));
    }

    private static List<String> ids(List<Node> states) {
        return states.stream().map(Node::id).toList();
    }

    private static void require(boolean fits, String reason) {
        if (!fits) {
            throw misfit(reason);
        }
    }

    private static IllegalArgumentException misfit(String reason) {
        return new IllegalArgumentException("The snapshot does not fit this chart: " + reason);
    }
}
