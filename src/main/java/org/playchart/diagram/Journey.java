package org.playchart.diagram;

/** The two states that an arrow joins, which decide what it may pass through. */
record Journey(Figure source, Figure target) {
    boolean passesInside(Figure figure) {
        return surrounds(figure, source) || surrounds(figure, target);
    }

    boolean staysInside(Figure figure) {
        return figure.holds(source) && figure.holds(target);
    }

    boolean endsAt(Figure figure) {
        return figure.order() == source.order() || figure.order() == target.order();
    }

    private static boolean surrounds(Figure outer, Figure inner) {
        return outer.order() != inner.order() && outer.holds(inner);
    }
}
