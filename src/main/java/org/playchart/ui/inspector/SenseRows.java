package org.playchart.ui.inspector;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.playchart.editor.character.Sense;
import org.playchart.editor.character.SenseCause;
import org.playchart.editor.character.SenseEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.stage.SceneItemDefaults;
import org.playchart.ui.controls.Widgets;

/** The senses under "When?", and the details of the chosen one. */
record SenseRows(InspectorForm form, SenseEdits senses) {
    private static final int PER_ROW = 5;

    void addButtons(EditorState start) {
        Optional<Sense> chosen = senses.read(start).map(SenseCause::sense);
        List<Sense> offered = senses.offered(start);
        VBox rows = new VBox(4);
        for (int first = 0; first < offered.size(); first += PER_ROW) {
            HBox row = new HBox(4);
            for (Sense sense : offered.subList(first, Math.min(offered.size(), first + PER_ROW))) {
                Button button =
                        Widgets.button(name(sense), null, () -> form.edit(editor -> senses.choose(editor, sense)));
                button.getStyleClass().setAll("when-button", "chip");
                button.setMaxWidth(Double.MAX_VALUE);
                HBox.setHgrow(button, Priority.ALWAYS);
                Widgets.markChosen(button, chosen.equals(Optional.of(sense)));
                row.getChildren().add(button);
            }
            rows.getChildren().add(row);
        }
        if (!offered.isEmpty()) {
            form.add(rows);
        }
    }

    void addDetails(EditorState start, Sense sense) {
        if (SenseEdits.isGame(start)) {
            form.row("Who", choice(editor -> defaults(editor).placeable(), SenseCause::actor, SenseCause::withActor));
        }
        switch (sense) {
            case NEAR -> kindRow("Near");
            case FAR -> kindRow("Far from");
            case SEES, LOSES_SIGHT -> kindRow("Whom");
            case AT_WALL -> detailRow("Side", editor -> List.of("ahead", "left", "right", "up"));
            case OFF_SCREEN -> detailRow("Side", editor -> List.of("any", "down", "up", "left", "right"));
            case CLIP_ENDS -> detailRow("Clip", editor -> defaults(editor).clips());
            case ON_GROUND, IN_AIR, ARRIVED -> {}
        }
        if (sense.hasDistance()) {
            form.row(
                    sense == Sense.FAR ? "Beyond" : "Within",
                    form.text(
                            "pixels",
                            editor -> cause(editor).distance(),
                            (editor, typed) -> senses.write(
                                    editor,
                                    cause(editor)
                                            .withDistance(
                                                    typed.strip().replaceFirst("(?i)(?<=\\d)\\s*(px|pixels)$", "")))));
        }
    }

    private void kindRow(String name) {
        detailRow(name, editor -> defaults(editor).targets(false));
    }

    private void detailRow(String name, Function<EditorState, List<String>> options) {
        form.row(name, choice(options, SenseCause::detail, SenseCause::withDetail));
    }

    private ComboBox<String> choice(
            Function<EditorState, List<String>> options,
            Function<SenseCause, String> read,
            BiFunction<SenseCause, String, SenseCause> change) {
        return form.nameChoice(
                options,
                editor -> read.apply(cause(editor)),
                (editor, name) -> senses.write(editor, change.apply(cause(editor), name)));
    }

    private SenseCause cause(EditorState editor) {
        return senses.read(editor).orElseThrow();
    }

    private SceneItemDefaults defaults(EditorState editor) {
        return new SceneItemDefaults(editor, new SceneId(cause(editor).actor(), ""));
    }

    private static String name(Sense sense) {
        return switch (sense) {
            case NEAR -> "Near";
            case FAR -> "Far";
            case SEES -> "Sees";
            case LOSES_SIGHT -> "Loses sight";
            case ON_GROUND -> "On ground";
            case IN_AIR -> "In the air";
            case AT_WALL -> "At a wall";
            case ARRIVED -> "Arrived";
            case OFF_SCREEN -> "Off screen";
            case CLIP_ENDS -> "Clip ends";
        };
    }
}
