package org.playchart.editor.stage;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.playchart.chart.Chart;
import org.playchart.chart.StateKind;
import org.playchart.editor.edit.ChartEdits;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.ReplacementEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.edit.TypeChoices;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.model.Selection;
import org.playchart.editor.references.NameReference;
import org.playchart.editor.references.NameResolver;
import org.playchart.editor.references.Usages;
import org.playchart.geometry.Point;
import org.playchart.language.Names;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;
import org.playchart.stage.ActorPart;
import org.playchart.stage.BodyType;
import org.playchart.stage.LookType;
import org.playchart.stage.MoveType;
import org.playchart.stage.Scene;
import org.playchart.stage.Waypoints;

/** Adding, renaming and removing kinds of actor, and their props. */
public final class KindEdits {
    private KindEdits() {}

    /** Appends a kind that is a square with a body. */
    public static EditorState add(EditorState editor, String chart) {
        Map<String, String> size = Map.of("width", "32", "height", "32");
        String wanted = editor.project()
                .chartWithId(chart)
                .map(Chart::name)
                .filter(Names::isWord)
                .orElse("Actor");
        return StageEdits.addKind(
                editor,
                ActorKind.named(FreshNames.kindName(wanted, editor))
                        .withChart(chart)
                        .withBody(new ActorPart<>(BodyType.BOX, size))
                        .withScene(
                                "",
                                Scene.EMPTY.withShow(List.of(new ActorPart<>(LookType.RECT, size)
                                        .with("corner", "4")
                                        .with("colour", "#38bdf8")))));
    }

    /** Gives a kind a chart of its own with one state, and shows that. */
    public static EditorState giveChart(EditorState editor, String kind) {
        EditorState added = ChartEdits.add(editor);
        EditorState started = StateEdits.add(
                RenameEdits.state(added, added.chart().id(), kind),
                StateKind.PLAIN,
                added.chart().id(),
                new Point(200, 160));
        return StageEdits.setChart(
                        RenameEdits.newState(
                                started, started.selection().states().get(0), "Idle"),
                        kind,
                        added.chart().id())
                .select(Selection.NONE);
    }

    public static EditorState rename(EditorState editor, String kind, String typed) {
        String name = RenameEdits.word(typed);
        if (name.equals(kind)) {
            return editor;
        }
        if (!FreshNames.kindName(name, editor).equals(name)
                || StageEdits.stage(editor.project()).tileWords().anyMatch(name::equals)) {
            throw new EditRefusal("\"" + name + "\" already means something else in this project");
        }
        // The texts meant any tiles of the same name as well.
        return RenameEdits.requireNoNewErrors(
                editor,
                StageEdits.changeStage(
                        withChartRenamed(renamed(editor, kind, name), kind, name),
                        stage -> stage.withTiles(stage.tiles().stream()
                                .map(tile -> tile.withWordReplaced(kind, name))
                                .toList())));
    }

    /** A kind's own chart that is named after it follows, unless exported code has a class of that name. */
    private static EditorState withChartRenamed(EditorState editor, String old, String name) {
        Project project = editor.project();
        return project.chartWithId(StageEdits.kind(editor, name).chart())
                .filter(chart -> chart.name().replace(" ", "").equals(old)
                        && !chart.equals(project.mainChart())
                        && StageEdits.stage(project).running(chart.id()).size() == 1
                        && FreshNames.chartName(name, project).equals(name)
                        && !ReplacementEdits.isShipped(project))
                .map(chart -> editor.with(
                        RenameEdits.state(EditorState.of(project, chart.id(), Selection.NONE), chart.id(), name)
                                .project()))
                .orElse(editor);
    }

    /** With no checks. The word may also be a tag or the name of a tile. */
    public static EditorState renamed(EditorState editor, String kind, String name) {
        Project updated = Usages.replaced(
                editor.project(), (reference, site) -> Optional.of(name).filter(unused -> names(reference, kind)));
        return StageEdits.changeKind(editor.with(updated), kind, old -> old.withName(name));
    }

    /** Also removes its placements. Rules that name it stay, and are reported as errors. */
    public static EditorState remove(EditorState editor, String kind) {
        return StageEdits.changeStage(
                editor,
                stage -> stage.withKinds(stage.kinds().stream()
                        .filter(other -> !other.name().equals(kind))
                        .map(other -> changeScenes(
                                other,
                                scene -> scene.withPlace(Lists.without(
                                        scene.place(),
                                        line -> PlacementText.of(line)
                                                .filter(placed -> placed.kind().equals(kind))
                                                .isPresent()))))
                        .toList()));
    }

    public static EditorState bind(EditorState editor, String kind, String input, String expression) {
        return StageEdits.changeKind(editor, kind, old -> {
            Map<String, String> inputs = new LinkedHashMap<>(old.inputs());
            inputs.compute(input, (id, before) -> expression.isBlank() ? null : expression.strip());
            return old.withInputs(inputs);
        });
    }

    public static EditorState addProp(EditorState editor, String kind, String wanted, String type) {
        return StageEdits.changeKind(
                editor,
                kind,
                old -> old.withProps(Lists.plus(
                        old.props(),
                        prop(
                                editor,
                                FreshNames.id("p"),
                                FreshNames.name(
                                        wanted,
                                        "",
                                        old.props().stream()
                                                .map(ActorKind.Prop::name)
                                                .toList()),
                                type))));
    }

    public static ActorKind.Prop prop(EditorState editor, String id, String name, String type) {
        return new ActorKind.Prop(
                id,
                name,
                type,
                type.equals(Waypoints.TYPE) ? "\"80, 0; 0, 0\"" : TypeChoices.converted(editor, "", "", type));
    }

    public static EditorState changeProp(
            EditorState editor, String kind, int index, UnaryOperator<ActorKind.Prop> change) {
        return StageEdits.changeKind(editor, kind, old -> old.withProps(Lists.changed(old.props(), index, change)));
    }

    public static EditorState renameProp(EditorState editor, String kind, int index, String typed) {
        String old = StageEdits.kind(editor, kind).props().get(index).name();
        String name = RenameEdits.word(typed);
        NameResolver resolver = new NameResolver(editor.project());
        Project updated = Usages.replaced(
                editor.project(),
                (reference, site) -> resolver.kind(reference, site)
                        .filter(owner -> owner.name().equals(kind)
                                && reference.name().equals(old)
                                && EnumSet.of(
                                                NameReference.NameRole.PROP,
                                                NameReference.NameRole.VALUE,
                                                NameReference.NameRole.KIND)
                                        .contains(reference.role()))
                        .map(owner -> name));
        return RenameEdits.requireNoNewErrors(
                editor,
                changeProp(
                        editor.with(updated),
                        kind,
                        index,
                        prop -> new ActorKind.Prop(prop.id(), name, prop.type(), prop.initial())));
    }

    /** Actors of the kind that are given no path stay where they are. */
    static EditorState addPath(EditorState editor, String kind) {
        int index = StageEdits.kind(editor, kind).props().size();
        EditorState added = changeProp(
                addProp(editor, kind, "route", Waypoints.TYPE), kind, index, prop -> prop.withInitial("\"\""));
        return StageEdits.append(
                added,
                new SceneId(kind, ""),
                Scene.EMPTY.withMove(List.of(new ActorPart<>(
                        MoveType.GO,
                        Map.of(
                                "to",
                                StageEdits.kind(added, kind).props().get(index).name(),
                                "speed",
                                "80")))));
    }

    public static ActorKind changeScenes(ActorKind kind, UnaryOperator<Scene> change) {
        ActorKind changed = kind.withScene("", change.apply(kind.base()));
        for (String state : kind.scenes().keySet()) {
            changed = changed.withScene(state, change.apply(kind.scene(state)));
        }
        return changed;
    }

    private static boolean names(NameReference reference, String kind) {
        return (reference.role() == NameReference.NameRole.KIND || reference.role() == NameReference.NameRole.OWNER)
                && reference.name().equals(kind);
    }
}
