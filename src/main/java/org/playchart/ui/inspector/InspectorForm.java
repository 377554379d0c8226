package org.playchart.ui.inspector;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.chart.State;
import org.playchart.diagram.text.FontFace;
import org.playchart.editor.EditorSession;
import org.playchart.editor.Workbench;
import org.playchart.editor.assist.EditableText;
import org.playchart.editor.model.EditorState;
import org.playchart.ui.controls.CodeField;
import org.playchart.ui.controls.KeyCaptureButton;
import org.playchart.ui.controls.StageServices;
import org.playchart.ui.controls.Widgets;

/** Rows of controls, each reading its value from the editor's state and writing back as one undo step. */
final class InspectorForm extends VBox {
    private static final double NAME_WIDTH = 72;

    private final Workbench bench;
    private final EditorSession session;
    private final List<CodeField> codeFields = new ArrayList<>();
    private final List<Consumer<EditorState>> readers = new ArrayList<>();
    private final StageServices services;
    private Pane target = this;
    private @Nullable HBox halfFilled;
    private boolean attached = true;
    private boolean reading;

    InspectorForm(Workbench bench, StageServices services) {
        super(8);
        this.services = services;
        this.bench = bench;
        this.session = bench.session();
        getStyleClass().add("form");
    }

    Workbench bench() {
        return bench;
    }

    StageServices services() {
        return services;
    }

    void read(EditorState editor) {
        reading = true;
        try {
            readers.forEach(reader -> reader.accept(editor));
        } finally {
            reading = false;
        }
    }

    /** After this, neither a field that loses the focus nor a button that is let go acts: what it was about may be gone. */
    void detach() {
        attached = false;
        setDisable(true);
        codeFields.forEach(field -> field.edit(null));
    }

    void edit(UnaryOperator<EditorState> edit) {
        if (attached && !reading) {
            session.edit(edit);
        }
    }

    void onRead(Consumer<EditorState> reader) {
        readers.add(reader);
    }

    void add(Node node) {
        halfFilled = null;
        target.getChildren().add(node);
    }

    /** Indents the rows that the given code adds. */
    void indented(Runnable rows) {
        VBox group = new VBox(6);
        group.getStyleClass().add("group");
        add(group);
        target = group;
        rows.run();
        target = this;
    }

    /** A short row, which shares its line with the next. */
    void halfRow(String name, Region control) {
        HBox line = halfFilled;
        if (line == null) {
            row(name, control);
            halfFilled = (HBox) control.getParent();
        } else {
            Label label = Widgets.label(name, Styles.TEXT_MUTED, "second-name");
            line.getChildren().addAll(label, stretched(named(name, control)));
            halfFilled = null;
        }
    }

    <T extends Node> T named(String name, T control) {
        control.setAccessibleText(name);
        return control;
    }

    /** A choice among names. The current value is listed even if it is not an option. */
    ComboBox<String> nameChoice(
            Function<EditorState, List<String>> options,
            Function<EditorState, String> read,
            BiFunction<EditorState, String, EditorState> write) {
        return choice(
                editor -> Stream.concat(options.apply(editor).stream(), Stream.of(read.apply(editor)))
                        .filter(option -> !option.isEmpty())
                        .distinct()
                        .toList(),
                option -> option,
                read,
                (editor, option) -> option.equals(read.apply(editor)) ? editor : write.apply(editor, option));
    }

    KeyCaptureButton keyButton(Function<EditorState, String> read, BiFunction<EditorState, String, EditorState> write) {
        KeyCaptureButton button = new KeyCaptureButton(key -> edit(editor -> write.apply(editor, key)));
        onRead(editor -> button.show(read.apply(editor)));
        return button;
    }

    void row(String name, Region control) {
        Label label = Widgets.label(name, Styles.TEXT_MUTED);
        label.setMinWidth(NAME_WIDTH);
        label.setLabelFor(control);
        if (control.getAccessibleText() == null) {
            control.setAccessibleText(name);
        }
        add(Widgets.row(label, stretched(control)));
    }

    /** A text that is too long for its field is shown whole below it. */
    void sentenceRow(String name, TextField field) {
        row(name, field);
        Label whole = Widgets.paragraph("", Styles.TEXT_MUTED, "whole-text");
        whole.textProperty().bind(field.textProperty().map(text -> text.replace("\\n", "\n")));
        whole.visibleProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> field.getWidth() > 0
                                && FontFace.REGULAR.width(
                                                field.getText(), field.getFont().getSize())
                                        > field.getWidth()
                                                - field.getInsets().getLeft()
                                                - field.getInsets().getRight(),
                        field.textProperty(),
                        field.widthProperty()));
        whole.managedProperty().bind(whole.visibleProperty());
        whole.setOnMouseClicked(click -> field.requestFocus());
        VBox.setMargin(whole, new Insets(0, 0, 0, NAME_WIDTH + 8));
        add(whole);
    }

    void section(String title, Node... tools) {
        HBox heading = Widgets.row(Widgets.label(title, "section-title"), Widgets.spacer());
        heading.getChildren().addAll(tools);
        heading.getStyleClass().add("section");
        add(heading);
    }

    static <T extends Region> T stretched(T control) {
        control.setMaxWidth(Double.MAX_VALUE);
        control.setMinWidth(40);
        control.setPrefWidth(80);
        HBox.setHgrow(control, Priority.ALWAYS);
        return control;
    }

    TextField text(
            String prompt, Function<EditorState, String> read, BiFunction<EditorState, String, EditorState> write) {
        TextField field = new TextField();
        field.setOnAction(event -> commit(field, read, write));
        return bound(field, prompt, read, write);
    }

    CodeField code(String prompt, EditableText editable) {
        CodeField field = new CodeField(bench, fix -> edit(editor -> fix.apply(editor, editable)));
        field.edit(editable);
        codeFields.add(field);
        field.setOnAction(event -> commit(field, editable::line, editable.write()));
        bound(field, prompt, editable::line, editable.write());
        onRead(editor -> {
            if (!field.getText().isEmpty()) {
                field.advise();
            }
        });
        return field;
    }

    /** A code field with a button that lists its completions. */
    HBox codeWithSuggestions(String name, String prompt, EditableText editable) {
        CodeField field = code(prompt, editable);
        field.setAccessibleText(name);
        Button list = Widgets.iconButton(Feather.CHEVRON_DOWN, "Show suggestions", () -> {
            field.requestFocus();
            field.end();
            field.suggest();
        });
        list.setFocusTraversable(false);
        return Widgets.row(stretched(field), list);
    }

    /** A choice among states, by id. With a text for {@code none}, the empty id is offered too. */
    ComboBox<String> stateChoice(
            Predicate<State> allowed,
            String root,
            String none,
            Function<EditorState, String> read,
            BiFunction<EditorState, String, EditorState> write) {
        ComboBox<String> box = choice(
                editor -> Stream.concat(
                                Stream.of("").filter(id -> !none.isEmpty()),
                                editor.outline().states().stream()
                                        .filter(allowed)
                                        .map(State::id))
                        .toList(),
                id -> id.isEmpty()
                        ? none
                        : session.current().isRoot(id)
                                ? root
                                : session.current().outline().hasState(id)
                                        ? session.current().outline().path(id).replace("/", " › ")
                                        : id,
                read,
                write);
        box.getStyleClass().add("state-choice");
        return box;
    }

    TextArea textArea(
            String prompt, Function<EditorState, String> read, BiFunction<EditorState, String, EditorState> write) {
        TextArea area = new TextArea();
        area.setWrapText(true);
        area.setPrefRowCount(2);
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB && !event.isControlDown()) {
                // A text area gives up the focus only to Ctrl+Tab.
                event.consume();
                area.fireEvent(new KeyEvent(
                        KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, event.isShiftDown(), true, false, false));
            }
        });
        return bound(area, prompt, read, write);
    }

    CheckBox checkBox(String name, Predicate<EditorState> read, BiFunction<EditorState, Boolean, EditorState> write) {
        CheckBox box = new CheckBox(name);
        onRead(editor -> box.setSelected(read.test(editor)));
        box.setOnAction(event -> edit(editor -> write.apply(editor, box.isSelected())));
        return box;
    }

    <T> ComboBox<T> choice(
            Function<EditorState, List<T>> options,
            Function<T, String> shown,
            Function<EditorState, T> read,
            BiFunction<EditorState, T, EditorState> write) {
        ComboBox<T> box = Widgets.choices(shown);
        onRead(editor -> {
            List<T> current = options.apply(editor);
            if (!box.getItems().equals(current)) {
                box.getItems().setAll(current);
            }
            box.setValue(read.apply(editor));
        });
        box.setOnAction(event ->
                Optional.ofNullable(box.getValue()).ifPresent(option -> edit(editor -> write.apply(editor, option))));
        return box;
    }

    private <T extends TextInputControl> T bound(
            T field,
            String prompt,
            Function<EditorState, String> read,
            BiFunction<EditorState, String, EditorState> write) {
        field.setPromptText(prompt);
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            // With nothing typed since the last edit, Ctrl+Z undoes in the project.
            if (event.getCode() == KeyCode.Z
                    && event.isShortcutDown()
                    && field.getText().equals(field.getUserData())) {
                event.consume();
                if (event.isShiftDown()) {
                    session.redo();
                } else {
                    session.undo();
                }
            }
        });
        onRead(editor -> show(field, read.apply(editor)));
        field.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                commit(field, read, write);
            }
        });
        return field;
    }

    /** Only what was typed is written, since a field drops line breaks and other characters from the text it is given. */
    private void commit(
            TextInputControl field,
            Function<EditorState, String> read,
            BiFunction<EditorState, String, EditorState> write) {
        if (attached && !field.getText().equals(field.getUserData())) {
            String typed = field.getText();
            edit(editor -> write.apply(editor, typed));
            if (attached) {
                show(field, read.apply(session.current()));
            }
        }
    }

    private static void show(TextInputControl field, String text) {
        String shown = field instanceof TextArea ? text : Widgets.oneLine(text);
        if (!field.getText().equals(shown)) {
            field.setText(shown);
        }
        field.setUserData(field.getText());
    }
}
