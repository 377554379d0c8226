package org.playchart.project.generated;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.GameStart;
import org.playchart.chart.State;
import org.playchart.language.syntax.Label;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.project.Project;
import org.playchart.stage.Scene;

/** Where a chart keeps what must last for one game: through a pause and from room to room, but not into a new game. */
public final class MemoryHomes {
    private final ChartOutline chart;
    private final boolean main;
    private final Optional<GameStart> start;

    /** The states that doors leave, each with those that they lead to. */
    private final Map<String, List<String>> doors = new HashMap<>();

    private final Map<String, String> owners = new HashMap<>();

    public MemoryHomes(Project project, ChartOutline chart) {
        this.chart = chart;
        main = chart.chart().id().equals(project.mainChart().id());
        start = !main
                ? Optional.empty()
                : chart.states().stream()
                        .skip(1)
                        .filter(state -> state.details().playthrough())
                        .findFirst()
                        .map(picked -> new GameStart(picked, !picked.children().isEmpty()))
                        .or(() -> GameStart.of(chart));
        project.stage().stream()
                .flatMap(stage -> stage.running(chart.chart().id()).stream())
                .forEach(kind -> kind.scenes().forEach(this::noteDoors));
    }

    /** The id of the state that declares it for a room. */
    public String ownerFor(String room) {
        return owners.computeIfAbsent(room, this::findOwner);
    }

    /** If the owner is never entered anew, the state that a new game enters, and that must then set it back. */
    public Optional<State> resetIn(String owner) {
        return start.filter(first -> owner.equals(chart.chart().id())).stream()
                .flatMap(first -> Stream.concat(
                        Stream.of(first.state()), GameStart.start(chart.chart().root()).stream()))
                .filter(state -> !isEnteredByDoor(state.id()))
                .findFirst();
    }

    private String findOwner(String room) {
        List<State> around = chart.ancestors(room);
        Stream<State> outermost = around.size() < 2 ? Stream.empty() : Stream.of(around.get(around.size() - 2));
        return Stream.concat(start.stream().map(GameStart::state), outermost)
                .map(State::id)
                .filter(id -> main && chart.isWithin(room, id) && !isEnteredByDoor(id))
                .findFirst()
                .orElse(chart.chart().id());
    }

    private boolean isEnteredByDoor(String state) {
        return doors.entrySet().stream()
                .anyMatch(from -> !chart.isWithin(from.getKey(), state)
                        && from.getValue().stream().anyMatch(target -> chart.isWithin(target, state)));
    }

    private void noteDoors(String room, Scene scene) {
        List<String> events = scene.place().stream()
                .filter(line -> line.contains("takes"))
                .flatMap(line -> Optional.ofNullable(
                        PlacementSyntax.read(line).tree().options().door())
                        .stream())
                .map(door -> door.event().name())
                .toList();
        if (!events.isEmpty() && chart.hasState(room)) {
            doors.put(
                    room,
                    chart.state(room).transitions().stream()
                            .filter(transition -> Label.read(transition.label()).tree().events().stream()
                                    .anyMatch(event ->
                                            events.contains(event.name().name())))
                            .flatMap(transition -> transition.targets().stream())
                            .toList());
        }
    }
}
