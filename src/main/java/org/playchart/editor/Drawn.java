package org.playchart.editor;

import org.playchart.diagram.Diagram;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.staging.Captions;

/** A draft and its diagram. */
public record Drawn(Draft draft, Diagram diagram) {
    /** This takes long for a large chart, and may be done on any thread. */
    public static Drawn of(Draft draft) {
        return new Drawn(draft, Diagram.of(draft.chart(), draft.layout(), Captions.of(draft)));
    }

    /** The diagram of another draft, which keeps what it can of this one. */
    Drawn followedBy(Draft next) {
        if (!draft.chart().id().equals(next.chart().id())) {
            return of(next);
        }
        boolean changed = !draft.chart().equals(next.chart())
                || !draft.layout().equals(next.layout())
                || (!draft.project().stage().equals(next.project().stage())
                        && !Captions.of(draft).equals(Captions.of(next)));
        return new Drawn(next, changed ? diagram.changed(next.chart(), next.layout(), Captions.of(next)) : diagram);
    }
}
