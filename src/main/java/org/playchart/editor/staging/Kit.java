package org.playchart.editor.staging;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.playchart.chart.Event;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.editor.edit.Adopting;
import org.playchart.editor.edit.DeclarationEdits;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.Fresh;
import org.playchart.editor.edit.Lists;
import org.playchart.editor.edit.SceneId;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.editor.words.Declaration;
import org.playchart.editor.words.Grammar;
import org.playchart.editor.words.Mention;
import org.playchart.editor.words.Uses;
import org.playchart.project.FileProblem;
import org.playchart.project.ProjectFile;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Scene;

/**
 * A small project that expands into another: its game's base scene is added to one of that game's scenes, with its kinds,
 * declarations and the actions of its root.
 */
record Kit(Draft source) {
    private static final String PLAYER = "Player";

    static Kit load(String name) {
        String file = "/org/playchart/presets/" + name + ProjectFile.EXTENSION;
        try (InputStream stream = Objects.requireNonNull(Kit.class.getResourceAsStream(file), file)) {
            return new Kit(Draft.of(ProjectFile.parse(stream.readAllBytes(), file)));
        } catch (IOException | FileProblem damage) {
            throw new IllegalStateException("The program's own file is damaged", damage);
        }
    }

    Kit withEventRenamed(String old, String name) {
        Declaration event = Declaration.of(
                Declaration.Sort.EVENT,
                source.chart(),
                source.chart().events().stream().map(Event::name).toList().indexOf(old));
        return new Kit(DeclarationEdits.changeEvent(
                source.with(Uses.renamed(source.project(), event, name)),
                event,
                known -> new Event(known.id(), name, known.parameters(), false)));
    }

    /** With other names for the kinds that the project has already, which would else stand for its own. */
    Kit apartFrom(Draft draft) {
        Draft apart = source;
        for (ActorKind kind : actors()) {
            apart = KindEdits.renamed(apart, kind.name(), Fresh.kindName(kind.name(), draft));
        }
        return new Kit(apart);
    }

    Kit changeScene(UnaryOperator<Scene> change) {
        return new Kit(StageEdits.changeScene(
                source, new SceneId(StageEdits.game(source).name(), ""), change));
    }

    /** The draft must show the main chart. {@code state} is empty for the base scene. */
    Draft into(Draft draft, String state) {
        String game = StageEdits.game(draft).name();
        Draft kit = KindEdits.renamed(source, StageEdits.game(source).name(), game);
        for (ActorKind kind : actors()) {
            // A kit that needs a player brings one along, for a project that has none.
            if (!kind.equals(actors().get(0))
                    && kind.tags().contains(PLAYER)
                    && player(draft).isPresent()) {
                kit = KindEdits.remove(kit, kind.name());
            }
        }
        Draft grown = declared(draft, kit, state.isEmpty() ? draft.chart().id() : top(draft, state));
        for (ActorKind kind : new Kit(kit).actors()) {
            grown = StageEdits.stage(grown.project()).kind(kind.name()).isPresent()
                    ? grown
                    : StageEdits.addKind(
                            grown,
                            kind.withTags(Lists.without(
                                    kind.tags(),
                                    tag -> StageEdits.stage(draft.project())
                                            .kind(tag)
                                            .isPresent())));
        }
        return StageEdits.append(
                        grown, new SceneId(game, state), StageEdits.game(kit).base())
                .select(draft.selection());
    }

    static Optional<ActorKind> player(Draft draft) {
        return StageEdits.kinds(draft).stream()
                .skip(1)
                .filter(kind -> kind.name().equals(PLAYER) || kind.tags().contains(PLAYER))
                .findFirst();
    }

    private List<ActorKind> actors() {
        return StageEdits.kinds(source).stream().skip(1).toList();
    }

    /** An action is added only with an event that is new, and where the variables that it changes live. */
    private static Draft declared(Draft draft, Draft kit, String owner) {
        Draft declared = Adopting.declare(
                draft,
                kit,
                draft.state(owner).kind().holdsStates() ? owner : draft.chart().id());
        for (Transition action : kit.chart().root().transitions()) {
            String event = new Causes(action.id()).event(kit).orElseThrow().name();
            if (draft.chart().events().stream().noneMatch(known -> known.name().equals(event))) {
                List<String> words = Mention.in(action.label(), Grammar.LABEL).stream()
                        .map(Mention::name)
                        .toList();
                String home = declared.outline().states().stream()
                        .filter(each -> each.variables().stream().anyMatch(variable -> words.contains(variable.name())))
                        .findFirst()
                        .map(State::id)
                        .orElse(owner);
                Draft added = TransitionEdits.add(declared, home, List.of());
                declared = TransitionEdits.setLabel(
                        added, added.selection().transitions().get(0), action.label());
            }
        }
        return declared;
    }

    /** Variables go to the outermost state, so that a pause keeps them and a new run does not. */
    private static String top(Draft draft, String state) {
        return draft.isRoot(draft.parentOf(state)) ? state : top(draft, draft.parentOf(state));
    }
}
