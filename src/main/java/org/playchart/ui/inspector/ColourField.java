package org.playchart.ui.inspector;

import java.util.Optional;
import javafx.scene.control.ColorPicker;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import org.playchart.editor.assist.Diagnostic;
import org.playchart.editor.assist.EditableText;
import org.playchart.language.Names;
import org.playchart.ui.controls.Widgets;

/** A colour to type, in hex or by name, or to pick. */
final class ColourField {
    private ColourField() {}

    static HBox of(InspectorForm form, String name, String fallback, EditableText editable) {
        ColorPicker picker = form.named("Pick " + name, new ColorPicker());
        picker.getStyleClass().add("button");
        picker.setStyle("-fx-color-label-visible: false");
        form.onRead(editor -> picker.setValue(Color.web(
                editable.read().apply(editor).matches("#(\\p{XDigit}{3}){1,2}")
                        ? editable.read().apply(editor)
                        : fallback)));
        picker.setOnAction(event -> form.edit(editor -> editable.write().apply(editor, hex(picker.getValue()))));
        EditableText acceptingNames = new EditableText(
                editable.site(),
                editable.prefix(),
                editable.read(),
                (editor, text) -> editable.write()
                        .apply(
                                editor,
                                namedColour(text.strip())
                                        .filter(colour -> Diagnostic.on(editable, editor, text)
                                                .isPresent())
                                        .map(ColourField::hex)
                                        .orElse(text)));
        return Widgets.row(InspectorForm.stretched(form.named(name, form.code(fallback, acceptingNames))), picker);
    }

    private static Optional<Color> namedColour(String word) {
        try {
            return Optional.of(word).filter(Names::isWord).map(Color::web);
        } catch (IllegalArgumentException noColour) {
            return Optional.empty();
        }
    }

    static String hex(Color colour) {
        return "#" + colour.toString().substring(2, 8);
    }
}
