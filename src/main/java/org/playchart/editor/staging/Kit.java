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

    Kit fitted(Draft draft, String state) {
        return new Kit(new Namesakes(draft, state).settled(source));
    }

    /** The kind that the kit is about. */
    String subject() {
        return actors().get(0).name();
    }

    Kit changeScene(UnaryOperator<Scene> change) {
        return new Kit(StageEdits.changeScene(
                source, new SceneId(StageEdits.game(source).name(), ""), change));
    }

    /** The draft must show the main chart. {@code state} is empty for the base scene. */
    Draft into(Draft draft, String state) {
        String game = StageEdits.game(draft).name();
        Namesakes namesakes = new Namesakes(draft, state);
        Draft kit = withOwnPlayer(
                KindEdits.renamed(
                        namesakes.settled(source), StageEdits.game(source).name(), game),
                namesakes);
        Draft grown = declared(draft, kit, namesakes.home());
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

    /** A kit that needs a player brings one along. The project's own takes its place, or stays where it already is. */
    private static Draft withOwnPlayer(Draft kit, Namesakes project) {
        Optional<ActorKind> brought = new Kit(kit)
                .actors().stream()
                        .skip(1)
                        .filter(kind -> kind.tags().contains(PLAYER))
                        .findFirst();
        Optional<ActorKind> own = player(project.draft());
        if (brought.isEmpty() || own.isEmpty()) {
            return kit;
        }
        ActorKind game = StageEdits.game(project.draft());
        List<String> levels = game.scenes().keySet().stream()
                .filter(level -> game.scene(level).place().stream()
                        .flatMap(line -> PlacementText.of(line).stream())
                        .anyMatch(placed -> placed.kind().equals(own.get().name())))
                .toList();
        return levels.isEmpty() || levels.stream().anyMatch(project::isNear)
                ? KindEdits.remove(kit, brought.get().name())
                : KindEdits.renamed(kit, brought.get().name(), own.get().name());
    }

    private List<ActorKind> actors() {
        return StageEdits.kinds(source).stream().skip(1).toList();
    }

    /** An action is added if its event or its variable is new, and where that variable lives. */
    private static Draft declared(Draft draft, Draft kit, String owner) {
        Draft declared = Adopting.declare(draft, kit, owner);
        for (Transition action : kit.chart().root().transitions()) {
            String event = new Causes(action.id()).event(kit).orElseThrow().name();
            Optional<String> keeper = keeper(draft, action);
            if (keeper.isEmpty()
                    || draft.chart().events().stream()
                            .noneMatch(known -> known.name().equals(event))) {
                Draft added = TransitionEdits.add(declared, keeper.orElse(owner), List.of());
                declared = TransitionEdits.setLabel(
                        added, added.selection().transitions().get(0), action.label());
            }
        }
        return declared;
    }

    /** The state that has a variable which the action names. */
    private static Optional<String> keeper(Draft draft, Transition action) {
        List<String> words = Mention.in(action.label(), Grammar.LABEL).stream()
                .map(Mention::name)
                .toList();
        return draft.outline().states().stream()
                .filter(each -> each.variables().stream().anyMatch(variable -> words.contains(variable.name())))
                .findFirst()
                .map(State::id);
    }
}
