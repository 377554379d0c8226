package org.playchart.diagram;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.chart.Kind;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.project.Course;
import org.playchart.project.Layout;

/**
 * An arrow that is to be routed: the {@code lane}th of the {@code lanes} that join its two states.
 *
 * @param id that of the transition, or else of the state whose initial arrow or default it is
 * @param source for an initial arrow, the state that its dot stands beside
 * @param caption a few signs after the label, such as its key
 * @param targets none if they are all gone
 */
record Wish(
        Role role,
        String id,
        Figure source,
        List<Figure> targets,
        String label,
        String caption,
        Course course,
        int lane,
        int lanes) {
    enum Role {
        INITIAL,
        DEFAULT,
        TRANSITION
    }

    /** Those of a whole chart in the order to route them: the shortest first, and initial arrows last. */
    static List<Wish> of(Figures figures, Layout layout, Map<String, String> captions) {
        Map<Set<Integer>, List<Wish>> fans = new LinkedHashMap<>();
        for (Figure source : figures.all()) {
            for (Transition arrow : source.state().transitions()) {
                if (!arrow.targets().isEmpty()) {
                    Wish wish = new Wish(
                            Role.TRANSITION,
                            arrow.id(),
                            source,
                            figures.of(arrow.targets()),
                            arrow.label(),
                            captions.getOrDefault(arrow.id(), ""),
                            layout.course(arrow.id()),
                            0,
                            1);
                    fans.computeIfAbsent(
                                    Set.copyOf(List.of(
                                            source.order(), wish.target().order())),
                                    pair -> new ArrayList<>())
                            .add(wish);
                }
            }
        }
        return Stream.concat(
                        fans.values().stream()
                                .sorted(Comparator.comparingDouble(
                                        fan -> fan.get(0).length()))
                                .flatMap(fan -> IntStream.range(0, fan.size())
                                        .mapToObj(lane -> fan.get(lane).inLane(lane, fan.size()))),
                        figures.all().stream().flatMap(owner -> initial(owner, figures).stream()))
                .toList();
    }

    private static Optional<Wish> initial(Figure owner, Figures figures) {
        State state = owner.state();
        List<Figure> targets = figures.of(state.initialTargets());
        if (targets.isEmpty() || !(state.kind() == Kind.PLAIN || state.kind().isHistory())) {
            return Optional.empty();
        }
        String label = state.initial().actions().isBlank()
                ? ""
                : "/ " + state.initial().actions();
        // The dot stands beside the child that holds the target, so that it is plain whose start it is.
        Figure source = owner.isSymbol()
                ? owner
                : state.children().stream()
                        .map(child -> figures.of(child.id()))
                        .filter(child -> child.holds(targets.get(0)))
                        .findFirst()
                        .orElse(targets.get(0));
        return Optional.of(new Wish(
                owner.isSymbol() ? Role.DEFAULT : Role.INITIAL,
                state.id(),
                source,
                targets,
                label,
                "",
                Course.FREE,
                0,
                1));
    }

    boolean isTransition() {
        return role == Role.TRANSITION;
    }

    Figure target() {
        return targets.isEmpty() ? source : targets.get(0);
    }

    Stream<Figure> ends() {
        return Stream.concat(Stream.of(source), targets.stream());
    }

    Journey journey() {
        return new Journey(source, target());
    }

    Point anchor() {
        return source.box().centre().plus(target().box().centre()).times(0.5).rounded();
    }

    List<Point> bends() {
        return course.bends().stream().map(anchor()::plus).toList();
    }

    List<Text> shapes() {
        return label.isEmpty() && !isTransition() ? List.of() : LabelText.shapes(LabelText.runs(label, caption));
    }

    /** All that decides its route, apart from what lies in the way. */
    List<?> terms() {
        return List.of(role, id, ends().map(Figure::box).toList(), label, caption, course, lane, lanes);
    }

    Wish withEnds(UnaryOperator<Figure> change) {
        return new Wish(
                role,
                id,
                change.apply(source),
                targets.stream().map(change).toList(),
                label,
                caption,
                course,
                lane,
                lanes);
    }

    private Wish inLane(int index, int count) {
        return new Wish(role, id, source, targets, label, caption, course, index, count);
    }

    /** The gap between its states; loops come last, since any side will do for them. */
    private double length() {
        Box from = source.box();
        Box to = target().box();
        Box around = from.union(to);
        return source.holds(target()) || target().holds(source)
                ? Double.MAX_VALUE
                : Math.max(0, around.width() - from.width() - to.width())
                        + Math.max(0, around.height() - from.height() - to.height());
    }
}
