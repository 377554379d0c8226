package org.playchart.editor.gesture;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.playchart.diagram.Diagram;
import org.playchart.editor.Session;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.NoteEdits;
import org.playchart.editor.edit.Renaming;
import org.playchart.editor.edit.Selection;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.geometry.Box;

/** Text to be typed in place on the canvas. */
public sealed interface Typing {
    Box box(Diagram diagram);

    String text(Draft draft);

    Draft apply(Draft draft, String typed);

    /** Whether this finishes the edit just made, and so is undone with it. */
    boolean finishesEdit();

    /** Keeps the text, and gives what to type next. */
    default Optional<Typing> commit(Session session, String typed) {
        return commit(session, draft -> apply(draft, typed));
    }

    default Optional<Typing> commit(Session session, UnaryOperator<Draft> edit) {
        if (finishesEdit()) {
            session.amend(edit);
        } else {
            session.edit(edit);
        }
        return next();
    }

    default Optional<Typing> next() {
        return Optional.empty();
    }

    /** The name, label or text of the one thing that is selected. */
    static Optional<Typing> ofSelection(Selection selection, boolean finishesEdit) {
        return selection
                .onlyState()
                .<Typing>map(id -> new StateName(id, finishesEdit))
                .or(() -> selection.onlyTransition().map(id -> new TransitionLabel(id, finishesEdit)))
                .or(() -> selection.onlyNote().map(id -> new NoteText(id, finishesEdit)));
    }

    record StateName(String state, boolean finishesEdit) implements Typing {
        @Override
        public Box box(Diagram diagram) {
            return diagram.title(state);
        }

        @Override
        public String text(Draft draft) {
            return draft.state(state).name();
        }

        @Override
        public Draft apply(Draft draft, String typed) {
            return finishesEdit ? Renaming.newState(draft, state, typed) : Renaming.state(draft, state, typed);
        }
    }

    record TransitionLabel(String transition, boolean finishesEdit) implements Typing {
        @Override
        public Box box(Diagram diagram) {
            return diagram.labelBox(transition);
        }

        @Override
        public String text(Draft draft) {
            return draft.outline().transition(transition).label();
        }

        @Override
        public Draft apply(Draft draft, String typed) {
            return TransitionEdits.setLabel(draft, transition, typed);
        }
    }

    record NoteText(String note, boolean finishesEdit) implements Typing {
        @Override
        public Box box(Diagram diagram) {
            return diagram.noteBox(note);
        }

        @Override
        public String text(Draft draft) {
            return draft.layout().note(note).orElseThrow().text();
        }

        @Override
        public Draft apply(Draft draft, String typed) {
            return NoteEdits.write(draft, note, typed);
        }
    }

    /** The name of a state made together with the arrow to it, whose label is asked for next. */
    record NextStateName(String state, String transition) implements Typing {
        @Override
        public Box box(Diagram diagram) {
            return diagram.title(state);
        }

        @Override
        public String text(Draft draft) {
            return draft.state(state).name();
        }

        @Override
        public Draft apply(Draft draft, String typed) {
            return TransitionEdits.proposeAgain(Renaming.newState(draft, state, typed), transition)
                    .select(Selection.ofTransition(transition));
        }

        @Override
        public boolean finishesEdit() {
            return true;
        }

        @Override
        public Optional<Typing> next() {
            return Optional.of(new TransitionLabel(transition, true));
        }
    }
}
