package org.playchart.diagram.routing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.chart.State;
import org.playchart.chart.StateKind;
import org.playchart.chart.Transition;
import org.playchart.diagram.shape.StateShape;
import org.playchart.diagram.shape.StateShapes;
import org.playchart.diagram.text.LabelText;
import org.playchart.diagram.text.TextBlock;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.project.ArrowRoute;
import org.playchart.project.Layout;

/**
 * An arrow that is to be routed: the {@code lane}th of the {@code lanes} that join its two states.
 *
 * @param id that of the transition, or else of the state whose initial arrow or default it is
 * @param source for an initial arrow, the state that its dot stands beside
 * @param caption a short text after the trigger, such as its key
 * @param targets none for a Back, or if they are all gone
 */
public record RouteRequest(
        ArrowRole role,
        String id,
        StateShape source,
        List<StateShape> targets,
        String label,
        String caption,
        ArrowRoute route,
        int lane,
        int lanes) {
    public enum ArrowRole {
        INITIAL,
        HISTORY_DEFAULT,
        TRANSITION,
        BACK
    }

    /** The requests of the arrows that {@linkplain #touches touch} any of the given states. */
    public static List<RouteRequest> of(
            StateShapes shapes, Set<String> states, Layout layout, Map<String, String> captions) {
        Map<List<Integer>, List<RouteRequest>> fans = new HashMap<>();
        List<RouteRequest> requests = new ArrayList<>();
        for (StateShape source : shapes.all()) {
            State state = source.state();
            boolean touched = states.contains(state.id());
            for (Transition transition : state.transitions()) {
                if (!transition.stays() && (touched || !Collections.disjoint(states, transition.targets()))) {
                    RouteRequest request = new RouteRequest(
                            transition.back() && transition.targets().isEmpty() ? ArrowRole.BACK : ArrowRole.TRANSITION,
                            transition.id(),
                            source,
                            shapes.of(transition.targets()),
                            transition.label(),
                            captions.getOrDefault(transition.id(), ""),
                            layout.route(transition.id()),
                            0,
                            1);
                    int other = request.target().order();
                    // A fork has no lane, since its other ends would tie it to arrows that are not asked for.
                    (transition.targets().size() > 1
                                    ? requests
                                    : fans.computeIfAbsent(
                                            List.of(Math.min(source.order(), other), Math.max(source.order(), other)),
                                            pair -> new ArrayList<>()))
                            .add(request);
                }
            }
            if (touched || !state.initial().targets().isEmpty() || anyIn(states, state.children())) {
                initial(source, shapes)
                        .filter(request -> request.touches(states))
                        .ifPresent(requests::add);
            }
        }
        for (List<RouteRequest> fan : fans.values()) {
            IntStream.range(0, fan.size())
                    .forEach(lane -> requests.add(fan.get(lane).inLane(lane, fan.size())));
        }
        return requests;
    }

    private static boolean anyIn(Set<String> ids, List<State> states) {
        for (State state : states) {
            if (ids.contains(state.id())) {
                return true;
            }
        }
        return false;
    }

    /** What tells an initial arrow or a default from a transition with the same id. */
    static String initialKey(String state) {
        return "\n" + state;
    }

    String key() {
        return isTransition() ? id : initialKey(id);
    }

    /** Whether it belongs to, starts at or leads to any of the states. */
    boolean touches(Set<String> states) {
        for (StateShape target : targets) {
            if (states.contains(target.state().id())) {
                return true;
            }
        }
        return states.contains(source.state().id()) || (!isTransition() && states.contains(id));
    }

    private static Optional<RouteRequest> initial(StateShape owner, StateShapes shapes) {
        State state = owner.state();
        List<StateShape> targets = shapes.of(state.initialTargets());
        if (targets.isEmpty()
                || !(state.kind() == StateKind.PLAIN || state.kind().isHistory())) {
            return Optional.empty();
        }
        String label = state.initial().actions().isBlank()
                ? ""
                : "/ " + state.initial().actions();
        // The dot stands beside the child that holds the target, so that it is clear which state it belongs to.
        StateShape source = owner.isSymbol()
                ? owner
                : state.children().stream()
                        .map(child -> shapes.of(child.id()))
                        .filter(child -> child.contains(targets.get(0)))
                        .findFirst()
                        .orElse(targets.get(0));
        return Optional.of(new RouteRequest(
                owner.isSymbol() ? ArrowRole.HISTORY_DEFAULT : ArrowRole.INITIAL,
                state.id(),
                source,
                targets,
                label,
                "",
                ArrowRoute.FREE,
                0,
                1));
    }

    public boolean isTransition() {
        return role == ArrowRole.TRANSITION || role == ArrowRole.BACK;
    }

    StateShape target() {
        return targets.isEmpty() ? source : targets.get(0);
    }

    public Stream<StateShape> ends() {
        return Stream.concat(Stream.of(source), targets.stream());
    }

    EndStates endStates() {
        return new EndStates(source, target());
    }

    Point anchor() {
        return source.box().centre().plus(target().box().centre()).times(0.5).rounded();
    }

    List<Point> bends() {
        return route.bends().stream().map(anchor()::plus).toList();
    }

    List<TextBlock> labelWrappings() {
        return label.isEmpty() && !isTransition() ? List.of() : LabelText.wrappings(LabelText.runs(label, caption));
    }

    /** All that decides its route, apart from where it is and what lies in the way. */
    List<?> form() {
        Point shift = source.box().corner().times(-1);
        return List.of(
                role,
                ends().map(end -> List.of(end.state().id(), end.box().moved(shift), end.isSymbol()))
                        .toList(),
                label,
                caption,
                route,
                lane,
                lanes);
    }

    public RouteRequest withEnds(UnaryOperator<StateShape> change) {
        return new RouteRequest(
                role,
                id,
                change.apply(source),
                targets.stream().map(change).toList(),
                label,
                caption,
                route,
                lane,
                lanes);
    }

    private RouteRequest inLane(int index, int count) {
        return new RouteRequest(role, id, source, targets, label, caption, route, index, count);
    }

    /** The gap between its states; loops come last, since any side will do for them. */
    double gap() {
        Box from = source.box();
        Box to = target().box();
        Box around = from.union(to);
        return source.contains(target()) || target().contains(source)
                ? Double.MAX_VALUE
                : Math.max(0, around.width() - from.width() - to.width())
                        + Math.max(0, around.height() - from.height() - to.height());
    }
}
