package org.playchart.ui.inspector;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.editor.character.SenseCause;
import org.playchart.editor.character.SenseEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.stage.CauseEdits;
import org.playchart.editor.stage.SceneItemDefaults;
import org.playchart.editor.stage.TransitionCause;
import org.playchart.ui.controls.KeyCaptureButton;
import org.playchart.ui.controls.Widgets;

/** The "When?" section: the kinds of trigger for a transition, and the details of the chosen one. */
record TriggerRows(InspectorForm form, CauseEdits causes) {
    void add(EditorState start) {
        TransitionCause.CauseCategory chosen = causes.read(start).category();
        SenseRows senses = new SenseRows(form, new SenseEdits(causes.transition()));
        Optional<SenseCause> sensed = senses.senses().read(start);
        HBox categories = new HBox(4);
        for (TransitionCause.CauseCategory category : TransitionCause.CauseCategory.values()) {
            Button button = Widgets.button(name(category), icon(category), () -> choose(category));
            button.getStyleClass().setAll("when-button");
            Widgets.markChosen(button, sensed.isEmpty() && category == chosen);
            categories.getChildren().add(InspectorForm.stretched(button));
        }
        form.section("When?");
        form.add(categories);
        senses.addButtons(start);
        sensed.ifPresent(cause -> senses.addDetails(start, cause.sense()));
        Function<EditorState, String> first = editor -> causes.read(editor).first();
        BiFunction<EditorState, String, EditorState> setFirst = (editor, text) -> text.isBlank()
                ? editor
                : causes.write(
                        editor,
                        new TransitionCause(
                                chosen, text.strip(), causes.read(editor).second()));
        switch (chosen) {
            case KEY -> form.row("Key", form.keyButton(first, setFirst));
            case TOUCH ->
                form.row(
                        "Actors",
                        Widgets.row(
                                InspectorForm.stretched(form.named(
                                        "First actor",
                                        form.nameChoice(
                                                editor -> Lists.without(
                                                        defaults(editor).groups(true),
                                                        name -> !defaults(editor)
                                                                .placeable()
                                                                .contains(name)),
                                                first,
                                                setFirst))),
                                Widgets.label("touches", Styles.TEXT_MUTED),
                                InspectorForm.stretched(form.named(
                                        "Second actor",
                                        form.nameChoice(
                                                editor -> defaults(editor).targets(true),
                                                editor -> causes.read(editor).second(),
                                                (editor, second) -> causes.write(
                                                        editor,
                                                        new TransitionCause(chosen, first.apply(editor), second)))))));
            case NONE_LEFT ->
                form.row("No more", form.nameChoice(editor -> defaults(editor).groups(false), first, setFirst));
            case TIME ->
                form.row(
                        "After",
                        form.text(
                                "2s",
                                first,
                                (editor, time) -> setFirst.apply(
                                        editor, time.strip().replaceFirst("^([\\d.]+)\\s*(seconds?|secs?)?$", "$1s"))));
            case CONDITION, EVENT -> {}
        }
    }

    /** Choosing a key trigger starts listening for the key at once. */
    private void choose(TransitionCause.CauseCategory category) {
        Parent scroller = form.getParent();
        form.edit(editor -> causes.choose(new SenseEdits(causes.transition()).clear(editor), category));
        scroller.getScene().getRoot().applyCss();
        if (category == TransitionCause.CauseCategory.KEY
                && scroller.lookup(".key-button") instanceof KeyCaptureButton key) {
            key.listen();
        }
    }

    private static SceneItemDefaults defaults(EditorState editor) {
        return new SceneItemDefaults(editor, new SceneId(StageEdits.game(editor).name(), ""));
    }

    private static String name(TransitionCause.CauseCategory category) {
        return switch (category) {
            case KEY -> "Key";
            case TOUCH -> "Touch";
            case NONE_LEFT -> "None left";
            case TIME -> "Time";
            case CONDITION -> "Condition";
            case EVENT -> "Event";
        };
    }

    private static Ikon icon(TransitionCause.CauseCategory category) {
        return switch (category) {
            case KEY -> Feather.COMMAND;
            case TOUCH -> Feather.CROSSHAIR;
            case NONE_LEFT -> Feather.SLASH;
            case TIME -> Feather.CLOCK;
            case CONDITION -> Feather.HELP_CIRCLE;
            case EVENT -> Feather.ZAP;
        };
    }
}
