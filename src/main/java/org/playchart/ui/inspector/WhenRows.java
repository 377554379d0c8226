package org.playchart.ui.inspector;

import atlantafx.base.theme.Styles;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.css.PseudoClass;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.Lists;
import org.playchart.editor.edit.SceneId;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.staging.Causes;
import org.playchart.editor.staging.Starters;
import org.playchart.editor.staging.When;
import org.playchart.ui.controls.KeyButton;
import org.playchart.ui.controls.Widgets;

/** When? The six things that can make an arrow fire, and the details of the one chosen. */
record WhenRows(Form form, Causes causes) {
    void add(Draft start) {
        When.Sort chosen = causes.read(start).sort();
        HBox sorts = new HBox(4);
        for (When.Sort sort : When.Sort.values()) {
            Button button = Widgets.button(name(sort), icon(sort), () -> choose(sort));
            button.getStyleClass().setAll("when-button");
            button.pseudoClassStateChanged(PseudoClass.getPseudoClass("chosen"), sort == chosen);
            sorts.getChildren().add(Form.stretched(button));
        }
        form.section("When?");
        form.add(sorts);
        Function<Draft, String> first = draft -> causes.read(draft).first();
        BiFunction<Draft, String, Draft> setFirst = (draft, text) -> text.isBlank()
                ? draft
                : causes.write(
                        draft, new When(chosen, text.strip(), causes.read(draft).second()));
        switch (chosen) {
            case KEY -> form.row("Key", form.key(first, setFirst));
            case TOUCH ->
                form.row(
                        "Actors",
                        Widgets.row(
                                Form.stretched(form.named(
                                        "First actor",
                                        form.picked(
                                                draft -> Lists.without(
                                                        starters(draft).groups(true),
                                                        name -> !starters(draft)
                                                                .placeable()
                                                                .contains(name)),
                                                first,
                                                setFirst))),
                                Widgets.label("touches", Styles.TEXT_MUTED),
                                Form.stretched(form.named(
                                        "Second actor",
                                        form.picked(
                                                draft -> starters(draft).groups(true),
                                                draft -> causes.read(draft).second(),
                                                (draft, second) -> causes.write(
                                                        draft, new When(chosen, first.apply(draft), second)))))));
            case NONE_LEFT ->
                form.row("No more", form.picked(draft -> starters(draft).groups(false), first, setFirst));
            case TIME ->
                form.row(
                        "After",
                        form.text(
                                "2s",
                                first,
                                (draft, time) -> setFirst.apply(
                                        draft, time.strip().replaceFirst("^([\\d.]+)\\s*(seconds?|secs?)?$", "$1s"))));
            case CONDITION, EVENT -> {}
        }
    }

    /** A key is asked for at once. */
    private void choose(When.Sort sort) {
        Parent scroller = form.getParent();
        form.edit(draft -> causes.choose(draft, sort));
        scroller.getScene().getRoot().applyCss();
        if (sort == When.Sort.KEY && scroller.lookup(".key-button") instanceof KeyButton key) {
            key.listen();
        }
    }

    private static Starters starters(Draft draft) {
        return new Starters(draft, new SceneId(StageEdits.game(draft).name(), ""));
    }

    private static String name(When.Sort sort) {
        return switch (sort) {
            case KEY -> "Key";
            case TOUCH -> "Touch";
            case NONE_LEFT -> "None left";
            case TIME -> "Time";
            case CONDITION -> "Condition";
            case EVENT -> "Event";
        };
    }

    private static Ikon icon(When.Sort sort) {
        return switch (sort) {
            case KEY -> Feather.COMMAND;
            case TOUCH -> Feather.CROSSHAIR;
            case NONE_LEFT -> Feather.SLASH;
            case TIME -> Feather.CLOCK;
            case CONDITION -> Feather.HELP_CIRCLE;
            case EVENT -> Feather.ZAP;
        };
    }
}
