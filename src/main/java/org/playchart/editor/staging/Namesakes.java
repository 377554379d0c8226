package org.playchart.editor.staging;

import java.util.function.Predicate;
import org.playchart.chart.Event;
import org.playchart.chart.Variable;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.Fresh;
import org.playchart.editor.edit.Renaming;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.words.Declaration;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Stage;

/**
 * Settles the names that a kit shares with the project that it goes into. What the project has stands for the kit's own
 * if it can do the same job, and otherwise the kit's gets another name.
 *
 * @param state where the kit goes; empty for the base scene
 */
record Namesakes(Draft draft, String state) {
    Draft settled(Draft kit) {
        Draft settled = kit;
        for (ActorKind kind : StageEdits.kinds(kit).stream().skip(1).toList()) {
            settled = KindEdits.renamed(settled, kind.name(), first(kind.name(), "", name -> serves(name, kind)));
        }
        for (int index = 0; index < kit.chart().events().size(); index++) {
            Event event = kit.chart().events().get(index);
            settled = Renaming.declaration(
                    settled,
                    Declaration.of(Declaration.Sort.EVENT, kit.chart(), index),
                    first(event.name(), "_", name -> serves(name, event)));
        }
        for (int index = 0; index < kit.chart().root().variables().size(); index++) {
            Variable variable = kit.chart().root().variables().get(index);
            settled = Renaming.declaration(
                    settled,
                    Declaration.variable(kit.chart(), kit.chart().id(), index),
                    first(variable.name(), "", name -> serves(name, variable)));
        }
        return settled;
    }

    /** Whether the other state belongs to the same game as this one, and not to another level beside it. */
    boolean isNear(String other) {
        return state.isEmpty()
                || other.isEmpty()
                || draft.isRoot(other)
                || draft.outline().isWithin(other, top(state));
    }

    /** Variables go to the outermost state, so that a pause keeps them and a new run does not. */
    String home() {
        return state.isEmpty() || !draft.state(top(state)).kind().holdsStates()
                ? draft.chart().id()
                : top(state);
    }

    private String top(String inner) {
        return draft.isRoot(draft.parentOf(inner)) ? inner : top(draft.parentOf(inner));
    }

    private boolean serves(String name, ActorKind wanted) {
        Stage stage = StageEdits.stage(draft.project());
        return stage.kind(name)
                .map(own -> !own.equals(StageEdits.game(draft))
                        && (own.body() != null || wanted.body() == null)
                        && wanted.tags().stream()
                                .allMatch(tag -> own.tags().contains(tag)
                                        || stage.kind(tag).isPresent())
                        && wanted.props().stream()
                                .allMatch(prop -> own.props().stream()
                                        .anyMatch(has -> has.name().equals(prop.name())
                                                && has.type().equals(prop.type()))))
                .orElseGet(() -> Fresh.kindName(name, draft).equals(name));
    }

    private boolean serves(String name, Event wanted) {
        return draft.chart().events().stream()
                .filter(own -> own.name().equals(name))
                .allMatch(own -> wanted.parameters().stream()
                        .allMatch(parameter -> own.parameters().stream()
                                .anyMatch(has -> has.name().equals(parameter.name())
                                        && has.type().equals(parameter.type()))));
    }

    private boolean serves(String name, Variable wanted) {
        return draft.chart().inputs().stream().noneMatch(input -> input.name().equals(name))
                && draft.outline().states().stream()
                        .allMatch(owner -> owner.variables().stream()
                                .filter(own -> own.name().equals(name))
                                .allMatch(own -> isNear(owner.id())
                                        && (own.type().equals(wanted.type())
                                                || own.type().equals("num"))));
    }

    private static String first(String wanted, String joint, Predicate<String> serves) {
        return Fresh.names(wanted, joint).filter(serves).findFirst().orElseThrow();
    }
}
