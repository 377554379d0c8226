package org.playchart.editor.edit;

import java.util.Optional;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.GameStart;
import org.playchart.chart.State;
import org.playchart.chart.Variable;
import org.playchart.compiler.CompiledBag;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.references.Declaration;

/**
 * Where a new game begins, and so where the game's variables are reset. It is judged by the shape of the drawing, which
 * may have errors and no variables yet. Only the main chart has one.
 *
 * @param holdsGame whether the game is played inside the state. If not, it is the first room or the title screen of a
 *     chart with no such state
 */
public record Playthrough(State state, boolean holdsGame) {

    public static Optional<Playthrough> of(EditorState editor) {
        if (!editor.chart().id().equals(editor.project().mainChart().id())) {
            return Optional.empty();
        }
        return GameStart.of(editor.outline()).map(start -> new Playthrough(start.state(), start.holdsGame()));
    }

    /** Whether the state is the title screen, whose own values, such as a best score, must outlast a game. */
    public boolean isTitleScreen(String id, ChartOutline outline) {
        return !holdsGame
                && GameStart.start(outline.chart().root())
                        .filter(start -> start.id().equals(id))
                        .isPresent();
    }

    /** The id of the state that a new variable belongs to. */
    public static String owner(EditorState editor) {
        return of(editor)
                .filter(Playthrough::holdsGame)
                .map(found -> found.state.id())
                .orElse(editor.chart().id());
    }

    /** Adds a variable that a new game resets. */
    public EditorState declare(EditorState editor, String name, String type) {
        return holdsGame
                ? VariableEdits.add(editor, state.id(), name, type)
                : resettingSelected(VariableEdits.add(editor, editor.chart().id(), name, type));
    }

    /** Whether an entry action of the state would run only for a new game, and not on a return through a history. */
    public boolean isOnlyEnteredAfresh(ChartOutline outline) {
        return GameStart.targetsFromOutside(state, outline)
                .noneMatch(target -> target.kind().isHistory());
    }

    /** Gives a variable to the whole chart, so that every state can read it. A new game still resets it. */
    public EditorState share(EditorState editor, Declaration variable) {
        return resettingSelected(
                VariableEdits.setOwner(editor, variable, editor.chart().id()));
    }

    /** Sets the selected variable back in its entry. */
    public EditorState resettingSelected(EditorState editor) {
        Variable variable =
                VariableEdits.of(editor, editor.selection().declaration().orElseThrow());
        String zero = variable.bagOf().isPresent() ? CompiledBag.NOTHING : TypeChoices.zero(editor, variable.type());
        String reset = variable.name() + " = " + (variable.initial().isBlank() ? zero : variable.initial());
        return editor.changeState(
                state.id(),
                old -> old.withDetails(old.details()
                        .withEntry(
                                old.details().entry().isBlank()
                                        ? reset
                                        : reset + "; " + old.details().entry())));
    }
}
