package org.playchart.chart;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.language.syntax.LabelParts;

/**
 * Where a new game begins, judged by the shape of the drawing, which may have errors and no variables yet.
 *
 * @param holdsGame whether the game is played inside the state. If not, it is the first room or the title screen of a
 *     chart with no such state
 */
public record GameStart(State state, boolean holdsGame) {
    private static final Pattern NEW_GAME =
            Pattern.compile("(?i)(?<!\\p{L})(again|(re)?start|retry|replay|reset|new)(?!\\p{L})");

    public static Optional<GameStart> of(ChartOutline outline) {
        long size = size(outline.chart().root()) - 1;
        return outline.states().stream()
                .skip(1)
                .filter(state -> 3 * size(state) >= size && holdsGame(state, outline))
                .findFirst()
                .map(state -> new GameStart(state, true))
                .or(() -> start(outline.chart().root())
                        .flatMap(start -> firstRoom(start, outline)
                                .or(() -> Optional.of(start).filter(state -> isTitle(state, outline))))
                        .map(state -> new GameStart(state, false)));
    }

    /** An arrow starts it, and it has variables already or is left only for single screens such as Game Over. */
    private static boolean holdsGame(State state, ChartOutline outline) {
        State parent = outline.parent(state.id()).orElseThrow();
        if (!state.kind().holdsStates()
                || state.overlay()
                || parent.kind() == StateKind.PARALLEL
                || outline.ancestors(state.id()).stream().anyMatch(State::overlay)) {
            return false;
        }
        // A first state that arrows only point into holds the title screen as well as the game.
        boolean first = start(parent).equals(Optional.of(state));
        boolean started = targetsFromOutside(state, outline)
                .anyMatch(target -> !first || target.id().equals(state.id()));
        boolean playGoesOn = parent.children().stream()
                .filter(other -> !other.id().equals(state.id())
                        && size(other) > 1
                        && !start(parent).equals(Optional.of(other)))
                .anyMatch(other -> leadsInto(state, other, outline));
        return started && (!Generated.declaredVariables(state).isEmpty() || (size(state) > 1 && !playGoesOn));
    }

    /** A single state that the title screen leads to, and that the others lead back to only by a word such as AGAIN. */
    private static Optional<State> firstRoom(State title, ChartOutline outline) {
        return outline.chart().root().children().stream()
                .filter(room -> size(title) == 1
                        && size(room) == 1
                        && room.kind() == StateKind.PLAIN
                        && !room.id().equals(title.id())
                        && leadsInto(title, room, outline))
                .filter(room -> {
                    Map<Boolean, List<Transition>> fromTitle = outline.transitionsInto(room.id()).stream()
                            .collect(Collectors.partitioningBy(transition ->
                                    outline.source(transition.id()).id().equals(title.id())));
                    List<Transition> returns = fromTitle.getOrDefault(false, List.of());
                    return !returns.isEmpty()
                            && returns.stream().allMatch(GameStart::startsAgain)
                            && (!leadsInto(room, title, outline)
                                    || fromTitle.getOrDefault(true, List.of()).stream()
                                            .allMatch(GameStart::startsAgain));
                })
                .findFirst();
    }

    private static boolean startsAgain(Transition transition) {
        return NEW_GAME.matcher(LabelParts.of(transition.label()).trigger()).find();
    }

    /** The game comes back to it from a state that it does not lead to, which is not so of a first room. */
    private static boolean isTitle(State start, ChartOutline outline) {
        return start.kind() == StateKind.PLAIN
                && size(start) == 1
                && outline.chart().root().children().stream()
                        .anyMatch(other -> !other.id().equals(start.id())
                                && leadsInto(other, start, outline)
                                && !leadsInto(start, other, outline));
    }

    public static Optional<State> start(State parent) {
        List<String> targets = parent.initial().targets();
        return parent.children().stream()
                .filter(child -> targets.isEmpty()
                        ? !child.overlay() && !child.kind().isHistory()
                        : child.subtree().stream().anyMatch(inner -> targets.contains(inner.id())))
                .findFirst();
    }

    /** With the states inside it, apart from overlays. */
    private static long size(State state) {
        return state.overlay()
                ? 0
                : 1 + state.children().stream().mapToLong(GameStart::size).sum();
    }

    private static boolean leadsInto(State from, State to, ChartOutline outline) {
        return from.subtree().stream()
                .flatMap(GameStart::targets)
                .anyMatch(target -> outline.isWithin(target, to.id()));
    }

    public static Stream<State> targetsFromOutside(State state, ChartOutline outline) {
        return outline.states().stream()
                .filter(source -> !outline.isWithin(source.id(), state.id()))
                .flatMap(GameStart::targets)
                .filter(target -> outline.isWithin(target, state.id()))
                .map(outline::state);
    }

    private static Stream<String> targets(State source) {
        return source.transitions().stream().flatMap(transition -> transition.targets().stream());
    }
}
