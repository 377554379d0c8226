package org.playchart.stage.rooms;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.playchart.chart.StateKind;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledTransition;
import org.playchart.compiler.CompiledTrigger;
import org.playchart.compiler.OverlayMove;
import org.playchart.geometry.Point;

/** The states of the main chart that doors connect, and where a traveller is put in each. Only the compiler adds doors. */
public final class Rooms {
    private final Map<CompiledEvent, List<CompiledDoor>> doors = new HashMap<>();
    private final Set<CompiledState> rooms = new HashSet<>();
    private final Map<CompiledState, Point> firstSpots = new HashMap<>();

    /** The names of the kinds that go through doors. */
    public final Set<String> travellers = new LinkedHashSet<>();

    public void add(CompiledDoor door) {
        doors.computeIfAbsent(door.event, event -> new ArrayList<>()).add(door);
        travellers.addAll(door.travellers);
        for (CompiledTransition transition : door.transitions) {
            CompiledState domain = transition.domain();
            if (domain == null
                    || transition.overlayMove() instanceof OverlayMove.Open
                    || transition.targets().isEmpty()) {
                continue;
            }
            // A door may stand in a phase of its room, which is no room itself.
            CompiledState target = transition.targets().get(0);
            CompiledState around = door.scene.commonAncestor(target);
            if (!around.equals(door.scene)) {
                rooms.add(around.childToward(door.scene));
            }
            CompiledState room = around.equals(target) ? target : around.childToward(target);
            door.spot.ifPresent(spot -> {
                rooms.add(room);
                firstSpots.putIfAbsent(room, spot);
            });
        }
    }

    public boolean isRoom(CompiledState state) {
        return rooms.contains(state);
    }

    /** The doors that can fire the transition. */
    public List<CompiledDoor> doorsOf(CompiledTransition transition) {
        return doors.isEmpty() || !(transition.trigger() instanceof CompiledTrigger.Events waiting)
                ? List.of()
                : waiting.events().stream()
                        .flatMap(event -> doors.getOrDefault(event, List.of()).stream())
                        .filter(door -> door.transitions.stream().anyMatch(own -> own.index() == transition.index()))
                        .toList();
    }

    /** For a traveller that comes by no door, and that {@code home} places. Empty if he belongs where he was placed. */
    public Optional<Point> entrance(CompiledState room, CompiledState home, CompiledChart chart) {
        List<CompiledState> entries = chart.transitions().stream()
                .filter(transition -> !home.contains(transition.source()))
                .flatMap(transition -> transition.targets().stream())
                .filter(target -> home.contains(target)
                        && target.overlay() == null
                        && !target.kind().isHistory())
                .toList();
        boolean usual =
                entries.isEmpty() || entries.contains(home) || !Collections.disjoint(entries, home.initialTargets());
        return Optional.ofNullable(firstSpots.get(room))
                .filter(spot -> !firstRoom(usual ? home : entries.get(0)).equals(Optional.of(room)));
    }

    /** The first room that play comes to from a state, through any title screen or introduction. */
    private Optional<CompiledState> firstRoom(CompiledState entered) {
        Set<CompiledState> seen = new HashSet<>();
        for (Deque<CompiledState> next = new ArrayDeque<>(List.of(entered)); !next.isEmpty(); ) {
            CompiledState state = next.remove();
            for (CompiledState outer = state; !outer.isRoot(); outer = outer.parent()) {
                if (rooms.contains(outer)) {
                    return Optional.of(outer);
                }
            }
            if (seen.add(state)) {
                next.addAll(state.kind() == StateKind.PARALLEL ? state.children() : state.initialTargets());
                if (state.isLeaf()) {
                    state.transitions().forEach(transition -> next.addAll(transition.targets()));
                }
            }
        }
        return Optional.empty();
    }
}
