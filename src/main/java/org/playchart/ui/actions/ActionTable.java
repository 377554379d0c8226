package org.playchart.ui.actions;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ContextMenu;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.editor.model.Selection;
import org.playchart.editor.scene.StageInput;
import org.playchart.ui.dialogs.QuickPicker;

/** All of the editor's actions. The menus, the toolbar, the command palette and the list of shortcuts read it. */
public record ActionTable(
        FileActions file,
        EditActions edit,
        AddActions add,
        ArrangeActions arrange,
        StageActions stage,
        ViewActions view,
        PanelActions panels,
        PlayActions play,
        DebugActions debug,
        RecordingActions recording,
        Runnable showManual,
        ActionControls controls,
        QuickPicker picker) {
    List<ActionMenu> menus() {
        ActionMenu help = new ActionMenu(
                "Help",
                List.of(List.of(
                        UiAction.of("Manual", showManual)
                                .icon(Feather.BOOK_OPEN)
                                .keys("F1")
                                .anywhere(),
                        UiAction.of("All commands…", this::openPalette)
                                .icon(Feather.COMMAND)
                                .keys("Shortcut+K")
                                .inBothViews(),
                        UiAction.of(
                                        "Mouse and keys",
                                        () -> ShortcutsDialog.show(
                                                menus(), picker.getScene().getWindow()))
                                .icon(Feather.HELP_CIRCLE)
                                .keys("Shift+F1")
                                .anywhere())));
        return List.of(
                file.menu(),
                edit.menu(),
                add.menu(),
                arrange.menu(),
                stage.menu(),
                panels.addedTo(view.menu()),
                play.menu(debug, recording),
                debug.menu(recording),
                help);
    }

    /** Lists only the actions that apply to the selection or, with none, to the chart. */
    public ContextMenu contextMenu(Selection selection) {
        List<List<UiAction>> groups = selection.isEmpty()
                ? List.of(
                        view.inAndOut, add.shapes, add.toChart, edit.clipboard, List.of(arrange.layOutChart, view.fit))
                : List.of(
                        view.inAndOut,
                        edit.changes,
                        debug.onSelection,
                        List.of(stage.putGame),
                        add.fromState,
                        arrange.grouping,
                        arrange.display,
                        arrange.aligning,
                        List.of(arrange.layOutState),
                        edit.clipboard);
        return enabled(groups);
    }

    /** The same for the stage's canvas, opened at that point. */
    public ContextMenu stageMenu(StageInput input) {
        List<UiAction> onSelection = stage.onSelection(input);
        return enabled(
                edit.clipboard.get(0).isEnabled()
                        ? List.of(onSelection, arrange.aligning, edit.clipboard)
                        : List.of(stage.looks, edit.clipboard, edit.selecting, List.of(view.fit)));
    }

    private ContextMenu enabled(List<List<UiAction>> groups) {
        return controls.contextMenu(new ActionMenu(
                "",
                groups.stream()
                        .map(group -> group.stream().filter(UiAction::isEnabled).toList())
                        .filter(group -> !group.isEmpty())
                        .toList()));
    }

    private void openPalette() {
        picker.open(
                "What do you want to do?",
                Stream.concat(menus().stream(), Stream.of(stage.presetMenu()))
                        .flatMap(ActionMenu::actions)
                        .filter(controls::isEnabled)
                        .map(action -> new QuickPicker.PickerOption(action.name(), action.keysText(), action.handler()))
                        .toList());
    }
}
