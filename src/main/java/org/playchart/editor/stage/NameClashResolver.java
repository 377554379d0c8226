package org.playchart.editor.stage;

import java.util.function.Predicate;
import org.playchart.chart.Event;
import org.playchart.chart.Input;
import org.playchart.chart.Variable;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.Playthrough;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.references.Declaration;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Stage;

/**
 * Resolves the names that a kit shares with the project. A compatible kind, event or variable of the project is
 * reused; otherwise the kit's is renamed.
 *
 * @param state where the kit goes; empty for the base scene
 */
record NameClashResolver(EditorState editor, String state) {
    EditorState resolve(EditorState kit) {
        EditorState settled = kit;
        for (ActorKind kind : StageEdits.kinds(kit).stream().skip(1).toList()) {
            settled = KindEdits.renamed(settled, kind.name(), first(kind.name(), "", name -> isUsable(name, kind)));
        }
        for (int index = 0; index < kit.chart().events().size(); index++) {
            Event event = kit.chart().events().get(index);
            settled = RenameEdits.declaration(
                    settled,
                    Declaration.of(Declaration.Category.EVENT, kit.chart(), index),
                    first(event.name(), "_", name -> isUsable(name, event)));
        }
        for (int index = 0; index < kit.chart().root().variables().size(); index++) {
            Variable variable = kit.chart().root().variables().get(index);
            settled = RenameEdits.declaration(
                    settled,
                    Declaration.variable(kit.chart(), kit.chart().id(), index),
                    first(variable.name(), "", name -> isUsable(name, variable)));
        }
        for (int index = 0; index < kit.chart().inputs().size(); index++) {
            Input input = kit.chart().inputs().get(index);
            settled = RenameEdits.declaration(
                    settled,
                    Declaration.of(Declaration.Category.INPUT, kit.chart(), index),
                    first(input.name(), "", name -> isUsable(name, input)));
        }
        return settled;
    }

    /** Whether the other state belongs to the same game as this one, and not to another level beside it. */
    boolean isInSameLevel(String other) {
        return state.isEmpty()
                || other.isEmpty()
                || editor.isRoot(other)
                || editor.outline().isWithin(other, top(state));
    }

    /** Variables go to the playthrough or else the outermost state, so that a pause keeps them and a new game does not. */
    String variableOwner() {
        String playthrough = Playthrough.owner(editor);
        if (!editor.isRoot(playthrough) && (state.isEmpty() || editor.outline().isWithin(state, playthrough))) {
            return playthrough;
        }
        return state.isEmpty() || !editor.state(top(state)).kind().holdsStates()
                ? editor.chart().id()
                : top(state);
    }

    private String top(String inner) {
        return editor.isRoot(editor.parentOf(inner)) ? inner : top(editor.parentOf(inner));
    }

    private boolean isUsable(String name, ActorKind wanted) {
        Stage stage = StageEdits.stage(editor.project());
        return stage.kind(name)
                .map(own -> !own.equals(StageEdits.game(editor))
                        && (own.body() != null || wanted.body() == null)
                        && wanted.tags().stream()
                                .allMatch(tag -> own.tags().contains(tag)
                                        || stage.kind(tag).isPresent())
                        && wanted.props().stream()
                                .allMatch(prop -> own.props().stream()
                                        .anyMatch(has -> has.name().equals(prop.name())
                                                && has.type().equals(prop.type()))))
                .orElseGet(() -> FreshNames.kindName(name, editor).equals(name));
    }

    private boolean isUsable(String name, Event wanted) {
        return editor.chart().events().stream()
                .filter(own -> own.name().equals(name))
                .allMatch(own -> wanted.parameters().stream()
                        .allMatch(parameter -> own.parameters().stream()
                                .anyMatch(has -> has.name().equals(parameter.name())
                                        && has.type().equals(parameter.type()))));
    }

    private boolean isUsable(String name, Variable wanted) {
        return editor.chart().inputs().stream().noneMatch(input -> input.name().equals(name))
                && editor.outline().states().stream()
                        .allMatch(owner -> owner.variables().stream()
                                .filter(own -> own.name().equals(name))
                                .allMatch(own -> isInSameLevel(owner.id())
                                        && (own.type().equals(wanted.type())
                                                || own.type().equals("num"))));
    }

    private boolean isUsable(String name, Input wanted) {
        return FreshNames.valueName(name, editor.outline()).equals(name)
                || editor.chart().inputs().stream()
                        .anyMatch(own -> own.name().equals(name) && own.type().equals(wanted.type()));
    }

    private static String first(String wanted, String separator, Predicate<String> serves) {
        return FreshNames.names(wanted, separator).filter(serves).findFirst().orElseThrow();
    }
}
