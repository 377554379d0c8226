package org.playchart.ui.actions;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.editor.StageFocus;
import org.playchart.editor.Workbench;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.PickedItem;
import org.playchart.editor.presets.PresetCommand;
import org.playchart.editor.scene.PointsTool;
import org.playchart.editor.scene.SelectionCommands;
import org.playchart.editor.scene.StageInput;
import org.playchart.editor.stage.GameGenre;
import org.playchart.editor.stage.Preset;
import org.playchart.editor.tiles.PaintMode;
import org.playchart.stage.LookType;
import org.playchart.system.KeyNotation;
import org.playchart.ui.canvas.StageCanvas;
import org.playchart.ui.controls.StageLabels;
import org.playchart.ui.controls.StageServices;
import org.playchart.ui.controls.Widgets;

/** The actions that switch between chart and stage, and add to a scene. */
public final class StageActions {
    final UiAction toggle;
    final UiAction putGame;
    final List<UiAction> looks;
    private final UiAction path;
    private final List<UiAction> painting;
    private final UiAction snap;
    private final UiAction editKind;
    private final SelectionCommands commands;
    private final List<UiAction> presets;
    private final Workbench bench;

    public StageActions(Workbench bench, StageCanvas canvas, StageServices services) {
        this.bench = bench;
        StageFocus focus = bench.focus();
        toggle = UiAction.of("Switch between chart and stage", () -> focus.show(!focus.isShown()))
                .icon(Feather.IMAGE)
                .keys("Shortcut+T")
                .inBothViews();
        putGame = UiAction.of(
                        "Put a game in this state…",
                        () -> services.putGameIn(editor().selection().states().get(0)))
                .icon(Feather.GIFT)
                .keys("G")
                .inBothViews()
                .when(() -> editor().selection()
                        .onlyState()
                        .filter(id -> GameGenre.fits(editor(), id))
                        .isPresent());
        looks = Stream.of(
                        LookType.TEXT, LookType.RECT, LookType.CIRCLE, LookType.POLYGON, LookType.IMAGE, LookType.FILL)
                .map(look -> onStage(
                                look == LookType.POLYGON
                                        ? "Draw a polygon"
                                        : "Add " + StageLabels.name(look).toLowerCase(Locale.ROOT),
                                () -> {
                                    if (look == LookType.POLYGON) {
                                        canvas.use(PointsTool.polygon(bench.session(), focus));
                                    } else {
                                        canvas.addLook(look);
                                    }
                                },
                                () -> true)
                        .icon(StageLabels.icon(look)))
                .toList();
        path = onStage(
                        "Draw a path for this actor",
                        services::drawPath,
                        () -> PointsTool.path(bench.session(), focus).isPresent())
                .icon(Feather.TRENDING_UP);
        snap = onStage("Snap actors to the tiles", () -> focus.snapToTiles(!focus.snapsToTiles()), () -> true)
                .icon(Feather.HASH)
                .explained(KeyNotation.hint("On or off. A drag with Alt never snaps"));
        editKind = onStage(
                        "Edit its kind",
                        () -> canvas.confirm(Optional.empty()),
                        () -> focus.itemEdits()
                                .flatMap(item -> item.placed(editor()))
                                .isPresent())
                .icon(Feather.EDIT_2);
        commands = canvas.commands();
        painting = Arrays.stream(PaintMode.values())
                .map(mode -> onStage(
                        "Paint tiles: " + mode.title,
                        () -> {
                            canvas.requestFocus();
                            canvas.brush().take(mode);
                        },
                        () -> true))
                .toList();
        presets = Arrays.stream(Preset.values())
                .map(preset -> UiAction.of(
                                preset.title,
                                () -> new PresetCommand(bench.session(), bench.focus(), bench.view()).apply(preset))
                        .inBothViews()
                        .when(() ->
                                preset.fits(editor()) && editor().selection().size() <= 1))
                .toList();
    }

    public List<Button> buttons(ActionControls controls) {
        Button snapping = controls.button(snap);
        bench.focus().watch(() -> Widgets.markChosen(snapping, bench.focus().snapsToTiles()));
        return Lists.plus(Lists.plus(looks, path).stream().map(controls::button).toList(), snapping);
    }

    /** For the context menu of what is selected, opened at that point. */
    List<UiAction> onSelection(StageInput input) {
        List<UiAction> actions = new ArrayList<>(List.of(editKind, path));
        commands.memberAt(input).ifPresent(member -> {
            Runnable select = () -> bench.focus().select(List.of(member));
            BooleanSupplier inRow = () -> bench.focus().selection().contains(PickedItem.whole(member.item()));
            actions.add(onStage("Select just this one", select, inRow).icon(Feather.MOUSE_POINTER));
            actions.add(onStage(
                            "Delete just this one",
                            () -> {
                                select.run();
                                commands.delete();
                            },
                            inRow)
                    .icon(Feather.MINUS_SQUARE));
        });
        return actions;
    }

    ActionMenu menu() {
        return new ActionMenu(
                "Stage", List.of(List.of(toggle, putGame), looks, painting, List.of(editKind, path, snap)));
    }

    public ActionMenu presetMenu() {
        int screens = List.of(Preset.values()).indexOf(Preset.TOP_DOWN_HERO);

        int arcade = List.of(Preset.values()).indexOf(Preset.SHIP);
        int actors = List.of(Preset.values()).indexOf(Preset.DOOR);
        return new ActionMenu(
                "Presets",
                List.of(
                        presets.subList(0, screens),
                        presets.subList(screens, arcade),
                        presets.subList(actors, presets.size()),
                        presets.subList(arcade, actors)));
    }

    private UiAction onStage(String name, Runnable action, BooleanSupplier condition) {
        return UiAction.of(name, action)
                .inBothViews()
                .when(() -> bench.focus().isShown() && bench.focus().scene().isPresent() && condition.getAsBoolean());
    }

    private EditorState editor() {
        return bench.session().current();
    }
}
