package org.playchart.ui.inspector;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.editor.StageFocus;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.stage.RuleText;
import org.playchart.editor.stage.SceneItemDefaults;
import org.playchart.editor.stage.SceneItemEdits;
import org.playchart.editor.stage.SceneTexts;
import org.playchart.language.syntax.RuleTrigger;
import org.playchart.stage.ActorKind;
import org.playchart.stage.LookType;
import org.playchart.stage.MoveType;
import org.playchart.stage.Scene;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;
import org.playchart.ui.controls.StageLabels;
import org.playchart.ui.controls.Widgets;

/** The form of a scene: its looks, moves, placements and rules. The selected item expands into its own rows. */
record SceneForm(InspectorForm form, SceneId scene) {
    static String title(EditorState editor, SceneId scene) {
        return scene.state().isEmpty()
                ? scene.kind() + ", at all times"
                : "While in " + editor.state(scene.state()).name();
    }

    /** All that decides which rows the form has. */
    static List<?> structure(EditorState editor, SceneId scene, Optional<SceneItem> picked) {
        Scene items = StageEdits.scene(editor, scene);
        return List.of(
                Arrays.stream(SceneSection.values())
                        .map(section -> section.of(items).size())
                        .toList(),
                ActorKindForm.structure(editor, scene),
                ClipRows.applies(editor, scene),
                MusicRows.structure(items.music()),
                DialogueRows.speakers(editor, scene),
                picked,
                picked.map(item -> switch (item.section()) {
                    case SHOW, MOVE ->
                        List.of(new SceneTexts(scene).part(editor, item).type());
                    case PLACE ->
                        List.of(new SceneItemEdits(scene, item).placed(editor).map(ActorKind::props));
                    case REACT -> RuleRows.structure(RuleText.of(items.rules().get(item.index())));
                }));
    }

    void fill(EditorState start) {
        if (form.services().brush().isInHand()) {
            new TileRows(form, scene).fill(start);
            return;
        }
        new DialogueRows(form, scene).add(start);
        new TileRows(form, scene).addSummary(start);
        boolean game = StageEdits.game(start).name().equals(scene.kind());
        for (SceneSection section : SceneSection.values()) {
            List<?> items = section.of(StageEdits.scene(start, scene));
            if (section != SceneSection.MOVE || !game || !items.isEmpty()) {
                String name = StageLabels.capitalised(section.name().toLowerCase(Locale.ROOT));
                form.section(name, Widgets.menuButton(Feather.PLUS, "Add to " + name, () -> addMenuItems(section)));
                IntStream.range(0, items.size())
                        .forEach(index -> item(start, new SceneItem(section, index), items.size()));
            }
            if (section == SceneSection.SHOW && ClipRows.applies(start, scene)) {
                new ClipRows(form, scene).add();
            }
        }
        new MusicRows(form, scene).add(start);
        if (scene.state().isEmpty()) {
            new ActorKindForm(form, scene).fill(start);
        }
    }

    private List<MenuItem> addMenuItems(SceneSection section) {
        SceneItemDefaults defaults =
                new SceneItemDefaults(form.bench().session().current(), scene);
        StageFocus focus = form.bench().focus();
        return switch (section) {
            case SHOW ->
                Arrays.stream(LookType.values())
                        .map(look -> Widgets.item(
                                StageLabels.name(look), () -> form.services().addLook(look)))
                        .toList();
            case MOVE ->
                Arrays.stream(MoveType.values())
                        .map(move -> Widgets.item(
                                StageLabels.name(move),
                                () -> focus.add(Scene.EMPTY.withMove(List.of(defaults.move(move))))))
                        .toList();
            case PLACE -> form.services().placementItems();
            case REACT ->
                Arrays.stream(RuleTrigger.values())
                        .map(trigger -> Widgets.item(
                                StageLabels.trigger(trigger),
                                () -> focus.add(Scene.EMPTY.withRules(
                                        List.of(defaults.rule(trigger).text())))))
                        .toList();
        };
    }

    private void item(EditorState start, SceneItem item, int count) {
        StageFocus focus = form.bench().focus();
        boolean picked = focus.item().equals(Optional.of(item));
        boolean part = item.section() == SceneSection.SHOW || item.section() == SceneSection.MOVE;
        Button summary = Widgets.button(
                "",
                part
                        ? StageLabels.icon(
                                new SceneTexts(scene).part(start, item).type())
                        : item.section() == SceneSection.PLACE ? Feather.USER : Feather.ZAP,
                () -> focus.pick(Optional.of(item).filter(unused -> !picked)));
        summary.getStyleClass().setAll("scene-item");
        form.onRead(editor -> Widgets.markChosen(
                summary, focus.selection().stream().anyMatch(pick -> pick.item().equals(item))));
        form.onRead(editor -> summary.setText((part
                        ? ActorPartRows.summary(new SceneTexts(scene).part(editor, item))
                        : new SceneTexts(scene).line(item).line(editor))
                .replaceAll("\\s+", " ")));
        HBox row = Widgets.row(InspectorForm.stretched(summary));
        form.add(row);
        if (picked) {
            row.getChildren()
                    .addAll(
                            moveButton(item, Feather.ARROW_UP, "Move up", -1, count),
                            moveButton(item, Feather.ARROW_DOWN, "Move down", 1, count),
                            Widgets.iconButton(Feather.TRASH_2, "Remove", focus::delete));
            form.indented(() -> {
                switch (item.section()) {
                    case SHOW, MOVE -> new ActorPartRows(form, scene, item).add(start);
                    case PLACE -> new PlacementRows(form, scene, item).add(start);
                    case REACT -> new RuleRows(form, scene, item).add(start);
                }
            });
        }
    }

    private Button moveButton(SceneItem item, Ikon icon, String name, int step, int count) {
        Button button = Widgets.iconButton(icon, name, () -> {
            form.edit(editor -> StageEdits.reorder(editor, scene, item, step));
            form.bench().focus().pick(Optional.of(new SceneItem(item.section(), item.index() + step)));
        });
        button.setDisable(item.index() + step < 0 || item.index() + step >= count);
        return button;
    }
}
