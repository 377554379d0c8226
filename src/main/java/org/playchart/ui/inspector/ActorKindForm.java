package org.playchart.ui.inspector;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.chart.Chart;
import org.playchart.chart.Event;
import org.playchart.chart.Generated;
import org.playchart.chart.Input;
import org.playchart.editor.edit.ChartEdits;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.TakenOverEdits;
import org.playchart.editor.edit.TypeChoices;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.stage.KindEdits;
import org.playchart.editor.stage.SceneTexts;
import org.playchart.language.Numbers;
import org.playchart.stage.ActorKind;
import org.playchart.stage.ActorPart;
import org.playchart.stage.BodyType;
import org.playchart.stage.CombatTags;
import org.playchart.stage.Stage;
import org.playchart.stage.Waypoints;
import org.playchart.ui.controls.StageLabels;
import org.playchart.ui.controls.Widgets;

/** The rows for an actor kind's name, body, props, chart, keys and inputs. For the game itself, the field's size and background. */
record ActorKindForm(InspectorForm form, SceneId scene) {
    static List<?> structure(EditorState editor, SceneId scene) {
        ActorKind kind = StageEdits.kind(editor, scene.kind());
        return List.of(
                bodyOf(kind),
                onlyHolds(editor, scene),
                kind.props().size(),
                editor.project()
                        .chartWithId(kind.chart())
                        .map(chart -> List.of(
                                TakenOverEdits.withAll(editor.project(), chart).events(), chart.inputs())));
    }

    void fill(EditorState start) {
        if (StageEdits.game(start).name().equals(scene.kind())) {
            fieldRows();
        } else if (onlyHolds(start, scene)) {
            form.add(Widgets.paragraph(
                    "These scenes and keys come along wherever a state runs this chart. There they mean that state's own variables and events.",
                    Styles.TEXT_MUTED));
        } else {
            actorRows(start);
            propRows(start);
        }
        start.project()
                .chartWithId(kind(start).chart())
                .map(chart -> TakenOverEdits.withAll(start.project(), chart))
                .map(chart -> onlyHolds(start, scene) ? chart.withInputs(List.of()) : chart)
                .ifPresent(this::bindingRows);
    }

    /** Whether the kind is there for the scenes of a linked chart, and has no actors of its own. */
    private static boolean onlyHolds(EditorState editor, SceneId scene) {
        ActorKind kind = StageEdits.kind(editor, scene.kind());
        return kind.body() == null
                && kind.props().isEmpty()
                && editor.project()
                        .chartWithId(kind.chart())
                        .filter(editor.project()::isOnlyLinked)
                        .isPresent();
    }

    private void fieldRows() {
        form.section("The field");
        form.halfRow(
                "Width",
                form.text(
                        "",
                        editor -> Numbers.format(
                                StageEdits.stage(editor.project()).width()),
                        (editor, typed) ->
                                StageEdits.changeStage(editor, old -> old.withSize(parseSize(typed), old.height()))));
        form.halfRow(
                "Height",
                form.text(
                        "",
                        editor -> Numbers.format(
                                StageEdits.stage(editor.project()).height()),
                        (editor, typed) ->
                                StageEdits.changeStage(editor, old -> old.withSize(old.width(), parseSize(typed)))));
        form.row("Background", ColourField.of(form, "Background", "#000", new SceneTexts(scene).background()));
        form.add(form.checkBox(
                "Draw the hero and the HUD above the rest",
                editor -> !StageEdits.stage(editor.project()).placedOrder(),
                (editor, above) -> StageEdits.changeStage(editor, old -> old.withPlacedOrder(!above))));
    }

    private void actorRows(EditorState start) {
        form.section(
                "This kind of actor",
                Widgets.iconButton(
                        Feather.TRASH_2,
                        "Remove this kind",
                        () -> form.edit(editor -> KindEdits.remove(editor, scene.kind()))));
        form.row(
                "Name",
                form.text(
                        "",
                        editor -> scene.kind(),
                        (editor, name) ->
                                name.isBlank() ? editor : form.bench().focus().renameKind(editor, scene.kind(), name)));
        form.row(
                "Tags",
                form.text(
                        "Shared with other kinds: Enemy",
                        editor -> String.join(", ", kind(editor).tags()),
                        (editor, typed) -> change(
                                editor,
                                kind -> kind.withTags(Arrays.stream(typed.split(",", -1))
                                        .filter(tag -> !tag.isBlank())
                                        .map(RenameEdits::word)
                                        .distinct()
                                        .toList()))));
        form.row(
                "",
                Widgets.row(form.checkBox(
                        "Harmful: touching it costs a heart",
                        editor -> kind(editor).tags().contains(CombatTags.HARMFUL),
                        (editor, harmful) -> change(editor, kind -> {
                            List<String> others = Lists.without(kind.tags(), CombatTags.HARMFUL::equals);
                            return kind.withTags(harmful ? Lists.plus(others, CombatTags.HARMFUL) : others);
                        }))));
        form.row(
                "Body",
                form.choice(
                        editor -> List.of("", "box", "circle"),
                        word -> word.isEmpty() ? "None: it touches nothing" : StageLabels.capitalised(word),
                        editor -> bodyOf(kind(editor)),
                        (editor, word) -> word.equals(bodyOf(kind(editor)))
                                ? editor
                                : change(
                                        editor,
                                        kind -> kind.withBody(
                                                word.isEmpty()
                                                        ? null
                                                        : word.equals("box")
                                                                ? new ActorPart<>(
                                                                        BodyType.BOX,
                                                                        Map.of("width", "32", "height", "32"))
                                                                : new ActorPart<>(
                                                                        BodyType.CIRCLE, Map.of("radius", "16"))))));
        Stream.ofNullable(kind(start).body())
                .flatMap(body -> body.type().attributes().stream())
                .forEach(size -> form.halfRow(StageLabels.name(size), form.code("", new SceneTexts(scene).body(size))));
        form.row(
                "Chart",
                Widgets.row(
                        InspectorForm.stretched(form.named(
                                "Chart",
                                form.choice(
                                        editor -> Stream.concat(
                                                        Stream.of(""),
                                                        editor.project().charts().stream()
                                                                .skip(1)
                                                                .map(Chart::id))
                                                .toList(),
                                        id -> form.bench()
                                                .session()
                                                .current()
                                                .project()
                                                .chartWithId(id)
                                                .map(Chart::name)
                                                .orElse("None"),
                                        editor -> kind(editor).chart(),
                                        (editor, id) -> (id.isEmpty()
                                                ? StageEdits.setChart(editor, scene.kind(), id)
                                                : ChartEdits.show(
                                                        StageEdits.setChart(editor, scene.kind(), id), id))))),
                        Widgets.smallButton("New chart", () -> {
                            form.edit(editor -> KindEdits.giveChart(editor, scene.kind()));
                            form.bench().focus().show(false);
                        })));
    }

    private void propRows(EditorState start) {
        form.section(
                "Props: values given to each actor",
                Widgets.iconButton(
                        Feather.PLUS,
                        "Add prop",
                        () -> form.edit(editor -> KindEdits.addProp(editor, scene.kind(), "size", "num"))));
        for (int each = 0; each < kind(start).props().size(); each++) {
            int index = each;
            Function<EditorState, ActorKind.Prop> prop =
                    editor -> kind(editor).props().get(index);
            form.add(Widgets.row(
                    InspectorForm.stretched(form.named(
                            "Prop's name",
                            form.text(
                                    "",
                                    prop.andThen(ActorKind.Prop::name),
                                    (editor, name) -> KindEdits.renameProp(editor, scene.kind(), index, name)))),
                    InspectorForm.stretched(form.named(
                            "Prop's type",
                            form.choice(
                                    editor -> Lists.plus(TypeChoices.names(editor), Waypoints.TYPE),
                                    type -> StageLabels.capitalised(TypeChoices.shown(type)),
                                    prop.andThen(ActorKind.Prop::type),
                                    (editor, type) -> KindEdits.changeProp(
                                            editor,
                                            scene.kind(),
                                            index,
                                            old -> old.type().equals(type)
                                                    ? old
                                                    : KindEdits.prop(editor, old.id(), old.name(), type))))),
                    InspectorForm.stretched(form.named(
                            "Prop's default",
                            form.text(
                                    "",
                                    prop.andThen(ActorKind.Prop::initial),
                                    (editor, initial) -> KindEdits.changeProp(
                                            editor, scene.kind(), index, old -> old.withInitial(initial.strip()))))),
                    Widgets.iconButton(
                            Feather.X,
                            "Remove this prop",
                            () -> form.edit(editor ->
                                    change(editor, kind -> kind.withProps(Lists.withoutIndex(kind.props(), index)))))));
        }
    }

    private void bindingRows(Chart chart) {
        List<Input> inputs = Lists.without(chart.inputs(), input -> input.range() != null);
        if (!inputs.isEmpty()) {
            form.section("Inputs of its chart");
        }
        inputs.forEach(input -> form.row(
                input.name(),
                form.codeWithSuggestions(
                        input.name(), "For example: gap(Hero) < 100", new SceneTexts(scene).input(input.id()))));
        if (!Generated.declaredEvents(chart).isEmpty()) {
            form.section("Keys for its events");
        }
        for (Event event : Generated.declaredEvents(chart)) {
            Function<EditorState, List<String>> keys =
                    editor -> kind(editor).keys().getOrDefault(event.id(), List.of());
            form.row(
                    event.name(),
                    Widgets.row(
                            Widgets.spacer(),
                            form.named(
                                    "Keys of " + event.name(),
                                    form.keyButton(
                                            keys.andThen(bound -> String.join(", ", bound)),
                                            (editor, key) -> StageEdits.setKeys(
                                                    editor.with(TakenOverEdits.declare(
                                                            editor.project(), chart.id(), event.name())),
                                                    scene.kind(),
                                                    event.id(),
                                                    Lists.plus(keys.apply(editor), key)))),
                            Widgets.iconButton(
                                    Feather.X,
                                    "Unbind " + event.name(),
                                    () -> form.edit(editor ->
                                            StageEdits.setKeys(editor, scene.kind(), event.id(), List.of())))));
        }
    }

    private static double parseSize(String typed) {
        if (!typed.strip().matches("[1-9]\\d{0,3}") || Integer.parseInt(typed.strip()) > Stage.MAX_SIZE) {
            throw new EditRefusal("The field's width and height are whole numbers from 1 to " + Stage.MAX_SIZE);
        }
        return Integer.parseInt(typed.strip());
    }

    private static String bodyOf(ActorKind kind) {
        return Optional.ofNullable(kind.body()).map(body -> body.type().word()).orElse("");
    }

    private ActorKind kind(EditorState editor) {
        return StageEdits.kind(editor, scene.kind());
    }

    private EditorState change(EditorState editor, UnaryOperator<ActorKind> change) {
        return StageEdits.changeKind(editor, scene.kind(), change);
    }
}
