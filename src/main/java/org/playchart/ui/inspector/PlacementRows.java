package org.playchart.ui.inspector;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import org.playchart.editor.assist.EditableText;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.rooms.DoorEdits;
import org.playchart.editor.rooms.PlacementEnding;
import org.playchart.editor.stage.PlacementText;
import org.playchart.editor.stage.SceneItemDefaults;
import org.playchart.editor.stage.SceneItemEdits;
import org.playchart.editor.stage.SceneTexts;
import org.playchart.stage.ActorKind;
import org.playchart.stage.MoveType;
import org.playchart.stage.SceneItem;
import org.playchart.stage.Waypoints;
import org.playchart.ui.controls.CodeField;
import org.playchart.ui.controls.StageLabels;
import org.playchart.ui.controls.Widgets;

/** The rows of one placement: its text, and a field for each of its parts. */
record PlacementRows(InspectorForm form, SceneId scene, SceneItem item) {
    void add(EditorState start) {
        SceneItemEdits itemEdits = new SceneItemEdits(scene, item);
        form.add(form.named("Placement", form.code("Rock(x=100, y=200)", new SceneTexts(scene).line(item))));
        ActorKind kind = itemEdits.placed(start).orElse(null);
        if (kind == null) {
            return;
        }
        form.row(
                "Actor",
                Widgets.row(
                        InspectorForm.stretched(form.named(
                                "Actor",
                                form.nameChoice(
                                        editor -> new SceneItemDefaults(editor, scene).placeable(),
                                        editor -> itemEdits
                                                .placement(editor)
                                                .map(PlacementText::kind)
                                                .orElse(""),
                                        (editor, other) -> itemEdits.changePlacement(
                                                editor, placed -> placed.withKind(StageEdits.kind(editor, other)))))),
                        Widgets.smallButton(
                                "Edit its kind",
                                () -> itemEdits
                                        .placed(form.bench().session().current())
                                        .ifPresent(now -> form.bench().focus().open(new SceneId(now.name(), ""))))));
        DoorEdits door = new DoorEdits(scene, item.index());
        if (door.isDoorway(start)) {
            new DoorRows(form).addTo(door);
        }
        form.row(
                "Only if",
                form.codeWithSuggestions(
                        "Only if",
                        "A condition: it is there while that holds",
                        new SceneTexts(scene)
                                .inside(
                                        item,
                                        line -> PlacementEnding.of(line).onlyIf(),
                                        (line, text) ->
                                                PlacementEnding.changed(line, ending -> ending.withOnlyIf(text)))));
        if (!StageEdits.kind(start, scene.kind()).chart().isEmpty()) {
            form.row(
                    "",
                    Widgets.row(option(
                            "Stays gone once destroyed",
                            ending -> !ending.staysGone().isEmpty(),
                            PlacementEnding::withStaysGone)));
        }
        form.row(
                "How many",
                form.code(
                        "1, or a grid such as 8 by 4",
                        part(
                                PlacementText::count,
                                (placed, count) -> new SceneItemDefaults(
                                                form.bench().session().current(), scene)
                                        .spread(placed, count))));
        for (String axis : List.of("x", "y")) {
            CodeField field = form.code("", value(axis));
            form.onRead(editor -> field.setPromptText(positionPrompt(editor, axis)));
            form.row(StageLabels.capitalised(axis), field);
        }
        for (String name : List.of("angle", "speed", "vx", "vy")) {
            // A starting velocity would make what follows a path drift off it.
            if (!followsPath(kind) || !value(name).read().apply(start).isEmpty() || name.equals("angle")) {
                form.halfRow(StageLabels.capitalised(name), form.code("0", value(name)));
            }
        }
        for (ActorKind.Prop prop : kind.props()) {
            CodeField field = form.named(prop.name(), form.code(prop.initial(), value(prop.name())));
            form.row(
                    prop.name(),
                    prop.type().equals(Waypoints.TYPE)
                            ? Widgets.row(
                                    Widgets.smallButton("Draw its path", form.services()::drawPath),
                                    InspectorForm.stretched(field))
                            : field);
        }
        Label hint = Widgets.paragraph(
                "With several, x and y can use index, column and row: 40 + column * 60.",
                Styles.TEXT_MUTED,
                Styles.TEXT_SMALL);
        form.add(hint);
        form.onRead(editor -> Widgets.show(
                hint,
                itemEdits
                        .placement(editor)
                        .filter(placed -> !placed.count().isEmpty())
                        .isPresent()));
        if (!StageEdits.game(start).name().equals(scene.kind())) {
            form.add(option("Moves with " + scene.kind(), PlacementEnding::attached, PlacementEnding::withAttached));
        }
        if (door.isPossible(start) && !door.isDoorway(start)) {
            new DoorRows(form).addTo(door);
        }
    }

    private static boolean followsPath(ActorKind kind) {
        return kind.base().move().stream().anyMatch(move -> move.type() == MoveType.GO);
    }

    /** What a blank coordinate means, which also tells what a typed one is measured from. */
    private String positionPrompt(EditorState editor, String axis) {
        if (StageEdits.game(editor).name().equals(scene.kind())) {
            return "0";
        }
        return PlacementEnding.of(new SceneTexts(scene).line(item).read().apply(editor))
                        .attached()
                ? "0, measured from " + scene.kind()
                : "Where " + scene.kind() + " is. Beside it: " + axis + " + 20";
    }

    private CheckBox option(
            String name, Predicate<PlacementEnding> read, BiFunction<PlacementEnding, Boolean, PlacementEnding> write) {
        EditableText line = new SceneTexts(scene).line(item);
        return form.checkBox(
                name,
                editor -> read.test(PlacementEnding.of(line.read().apply(editor))),
                (editor, ticked) -> line.write()
                        .apply(
                                editor,
                                PlacementEnding.changed(
                                        line.read().apply(editor), ending -> write.apply(ending, ticked))));
    }

    private EditableText value(String name) {
        return part(placed -> placed.value(name), (placed, text) -> placed.with(name, text));
    }

    private EditableText part(
            Function<PlacementText, String> read, BiFunction<PlacementText, String, PlacementText> write) {
        return new SceneTexts(scene)
                .inside(
                        item,
                        line -> PlacementText.of(line).map(read).orElse(""),
                        (line, text) -> PlacementText.of(line)
                                .map(placed -> write.apply(placed, text).text())
                                .orElse(line));
    }
}
