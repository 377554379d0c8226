package org.playchart.diagram;

import java.util.List;
import java.util.stream.Stream;
import org.playchart.chart.State;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/**
 * A state in its place.
 *
 * @param order its place in document order
 * @param last the order of the last state inside it
 * @param region whether it is a region of a parallel state
 */
record Figure(
        State state,
        Box box,
        Passage title,
        List<Passage> passages,
        int order,
        int last,
        int depth,
        boolean region,
        boolean collapsed) {
    Figure moved(Point step) {
        return new Figure(
                state,
                box.moved(step),
                title.moved(step),
                passages.stream().map(passage -> passage.moved(step)).toList(),
                order,
                last,
                depth,
                region,
                collapsed);
    }

    boolean holds(Figure other) {
        return order <= other.order && other.order <= last;
    }

    boolean isSymbol() {
        return Sizes.isSymbol(state);
    }

    boolean isRoot() {
        return order == 0;
    }
    /** The title and the passages. */
    List<Passage> texts() {
        return Stream.concat(Stream.of(title), passages.stream()).toList();
    }
    /** The box with any text that stands outside it. */
    Box extent() {
        return isSymbol() || isRoot() ? texts().stream().map(Passage::box).reduce(box, Box::union) : box;
    }
}
