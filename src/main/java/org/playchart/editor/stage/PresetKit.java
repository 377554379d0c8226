package org.playchart.editor.stage;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.chart.Event;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.editor.clipboard.DeclarationMerger;
import org.playchart.editor.edit.ChartEdits;
import org.playchart.editor.edit.DeclarationEdits;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.references.Declaration;
import org.playchart.editor.references.Grammar;
import org.playchart.editor.references.NameReference;
import org.playchart.editor.references.Usages;
import org.playchart.editor.rooms.Door;
import org.playchart.geometry.Point;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;
import org.playchart.project.generated.StageDeclarations;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Scene;
import org.playchart.stage.Stage;

/**
 * The bundled project behind a preset. Its base scene, kinds, declarations and root actions are merged into the open
 * one.
 */
record PresetKit(EditorState source) {

    private static final double HUD_ROW = 32;

    static PresetKit load(String name) {
        String file = "/org/playchart/presets/" + name + ProjectFile.EXTENSION;
        try (InputStream stream = Objects.requireNonNull(PresetKit.class.getResourceAsStream(file), file)) {
            return new PresetKit(
                    EditorState.of(StageDeclarations.removed(ProjectFile.parse(stream.readAllBytes(), file))));
        } catch (IOException | FileProblem damage) {
            throw new IllegalStateException("The program's own file is damaged", damage);
        }
    }

    PresetKit withEventRenamed(String old, String name) {
        Declaration event = Declaration.of(
                Declaration.Category.EVENT,
                source.chart(),
                source.chart().events().stream().map(Event::name).toList().indexOf(old));
        return new PresetKit(DeclarationEdits.changeEvent(
                source.with(Usages.renamed(source.project(), event, name)),
                event,
                known -> new Event(known.id(), name, known.parameters(), false)));
    }

    /** For a kit with one variable. */
    PresetKit withVariableNamed(String name) {
        return new PresetKit(RenameEdits.declaration(
                source, Declaration.variable(source.chart(), source.chart().id(), 0), name));
    }

    /** Renames the kinds whose names the project already uses, so that they are added and not reused. */
    PresetKit withUniqueKinds(EditorState editor) {
        EditorState apart = source;
        for (ActorKind kind : actors()) {
            apart = KindEdits.renamed(apart, kind.name(), FreshNames.kindName(kind.name(), editor));
        }
        return new PresetKit(apart);
    }

    PresetKit fitted(EditorState editor, String state) {
        return new PresetKit(new NameClashResolver(editor, state).resolve(source));
    }

    String mainKind() {
        return actors().get(0).name();
    }

    PresetKit changeScene(UnaryOperator<Scene> change) {
        return new PresetKit(StageEdits.changeScene(
                source, new SceneId(StageEdits.game(source).name(), ""), change));
    }

    /** It goes to the kind that runs the chart on the canvas. {@code state} is empty for the base scene. */
    EditorState into(EditorState editor, String state) {
        String game = StageEdits.game(editor).name();
        NameClashResolver clashes = new NameClashResolver(editor, state);
        EditorState kit = withOwnPlayer(
                KindEdits.renamed(
                        clashes.resolve(source), StageEdits.game(source).name(), game),
                clashes);
        EditorState grown = new PresetKit(kit).withKindsIn(declared(editor, kit, clashes.variableOwner()));
        return StageEdits.append(
                        grown,
                        new SceneId(
                                StageEdits.runner(editor).map(ActorKind::name).orElse(game), state),
                        StageEdits.game(kit).base())
                .select(editor.selection());
    }

    /** Adds the kinds that the project lacks, each with a copy of its chart. */
    EditorState withKindsIn(EditorState editor) {
        Stage stage = StageEdits.stage(editor.project());
        EditorState grown = editor;
        for (ActorKind kind :
                Lists.without(actors(), each -> stage.kind(each.name()).isPresent())) {
            ActorKind added = kind.withTags(
                    Lists.without(kind.tags(), tag -> stage.kind(tag).isPresent()));
            Chart own = source.project().chartWithId(kind.chart()).orElse(null);
            if (own != null) {
                Project project = grown.project();
                Chart copy = ChartEdits.withId(
                        own.withRoot(own.root().withName(FreshNames.chartName(kind.name(), project))),
                        FreshNames.id("chart"));
                grown = grown.with(project.withCharts(Lists.plus(project.charts(), copy))
                        .withLayout(copy, source.project().layout(own)));
                added = added.withChart(copy.id());
            }
            grown = StageEdits.addKind(grown, added);
        }
        return grown;
    }

    /** Shifts its placements, so that they do not cover identical ones in that state. */
    PresetKit apartFrom(EditorState editor, String state) {
        List<String> taken = StageEdits.game(editor).scene(state).place();
        return changeScene(scene -> scene.withPlace(scene.place().stream()
                .map(line -> Stream.iterate(
                                PlacementText.of(line).orElseThrow(),
                                placed -> placed.with("x", NumberTexts.shifted(placed.value("x"), 40)))
                        .map(PlacementText::text)
                        .filter(text -> !taken.contains(text))
                        .findFirst()
                        .orElseThrow())
                .toList()));
    }

    /** Moves its looks down by rows, until they cover none that the state or one around it shows. */
    PresetKit belowOthers(EditorState editor, String state) {
        ActorKind game = StageEdits.game(editor);
        List<Point> taken = Stream.concat(
                        Stream.of("", state),
                        state.isEmpty()
                                ? Stream.empty()
                                : editor.outline().ancestors(state).stream().map(State::id))
                .flatMap(id -> positions(game.scene(id)))
                .toList();
        return changeScene(scene -> Stream.iterate(
                        scene,
                        higher -> higher.withShow(higher.show().stream()
                                .map(look -> look.with("y", NumberTexts.shifted(look.text("y"), HUD_ROW)))
                                .toList()))
                .filter(moved -> positions(moved)
                        .allMatch(own -> taken.stream().allMatch(other -> other.distanceTo(own) >= HUD_ROW - 4)))
                .findFirst()
                .orElseThrow());
    }

    private static Stream<Point> positions(Scene scene) {
        return scene.show().stream()
                .filter(look -> look.texts().containsKey("x"))
                .flatMap(look -> Door.point(look.text("x"), look.text("y")).stream());
    }

    static Optional<ActorKind> player(EditorState editor) {
        return StageEdits.kinds(editor).stream()
                .skip(1)
                .filter(ActorKind::isTaggedAsPlayer)
                .findFirst();
    }

    /** Replaces the kit's player with the project's own, or drops it if the project's is already placed there. */
    private static EditorState withOwnPlayer(EditorState kit, NameClashResolver project) {
        Optional<ActorKind> brought = new PresetKit(kit)
                .actors().stream()
                        .skip(1)
                        .filter(kind -> kind.tags().contains(ActorKind.PLAYER))
                        .findFirst();
        Optional<ActorKind> own = player(project.editor());
        if (brought.isEmpty() || own.isEmpty()) {
            return kit;
        }
        ActorKind game = StageEdits.game(project.editor());
        List<String> levels = game.scenes().keySet().stream()
                .filter(level -> game.scene(level).place().stream()
                        .flatMap(line -> PlacementText.of(line).stream())
                        .anyMatch(placed -> placed.kind().equals(own.get().name())))
                .toList();
        return levels.isEmpty() || levels.stream().anyMatch(project::isInSameLevel)
                ? KindEdits.remove(kit, brought.get().name())
                : KindEdits.renamed(kit, brought.get().name(), own.get().name());
    }

    private List<ActorKind> actors() {
        return StageEdits.kinds(source).stream().skip(1).toList();
    }

    /** An action is added if its event or its variable is new, on the state that owns the variable. */
    private static EditorState declared(EditorState editor, EditorState kit, String owner) {
        EditorState declared = DeclarationMerger.declare(editor, kit, owner);
        for (Transition action : kit.chart().root().transitions()) {
            String event = new CauseEdits(action.id()).event(kit).orElseThrow().name();
            Optional<String> declaring = variableOwner(editor, action);
            if (declaring.isEmpty()
                    || editor.chart().events().stream()
                            .noneMatch(known -> known.name().equals(event))) {
                EditorState added = TransitionEdits.add(declared, declaring.orElse(owner), List.of());
                declared = TransitionEdits.setLabel(
                        added, added.selection().transitions().get(0), action.label());
            }
        }
        return declared;
    }

    /** The state that has a variable which the action names. */
    private static Optional<String> variableOwner(EditorState editor, Transition action) {
        List<String> words = NameReference.in(action.label(), Grammar.LABEL).stream()
                .map(NameReference::name)
                .toList();
        return editor.outline().states().stream()
                .filter(each -> each.variables().stream().anyMatch(variable -> words.contains(variable.name())))
                .findFirst()
                .map(State::id);
    }
}
