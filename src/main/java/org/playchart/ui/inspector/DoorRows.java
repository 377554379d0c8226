package org.playchart.ui.inspector;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.Transition;
import org.playchart.editor.assist.EditableText;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.rooms.Door;
import org.playchart.editor.rooms.DoorEdits;
import org.playchart.editor.rooms.DoorLocks;
import org.playchart.ui.controls.Widgets;

/** The rows that say where a door leads and what locks it, in the forms of its placement and of its arrow. */
record DoorRows(InspectorForm form) {
    void addTo(DoorEdits edits) {
        Function<EditorState, String> target = editor ->
                edits.door(editor).flatMap(door -> door.target(editor)).orElse("");
        form.row(
                "Leads to",
                form.choice(
                        editor -> Stream.concat(Stream.of(""), edits.destinations(editor).stream())
                                .toList(),
                        id -> {
                            ChartOutline outline =
                                    form.bench().session().current().outline();
                            return outline.hasState(id) ? outline.state(id).name() : "Nowhere";
                        },
                        target,
                        (editor, id) -> id.equals(target.apply(editor))
                                ? editor
                                : id.isEmpty()
                                        ? edits.door(editor)
                                                .map(door -> door.unlinked(editor))
                                                .orElse(editor)
                                        : edits.linked(editor, id)));
        lock(editor -> edits.door(editor).flatMap(door -> door.arrow(editor)).map(Transition::id));
    }

    /** In place of "When?". */
    void addTo(EditorState start, Door door, String transition) {
        form.section("When?");
        form.row("Door", Widgets.link(door.traveller() + " steps on the " + door.description(start), () -> {
            form.bench().focus().open(door.scene());
            form.bench().focus().pick(Optional.of(door.item()));
        }));
        lock(editor -> Optional.of(transition));
    }

    private void lock(Function<EditorState, Optional<String>> arrow) {
        Map<String, String> words = new HashMap<>();
        Function<EditorState, String> read = editor -> arrow.apply(editor)
                .map(id -> EditableText.guard(id).line(editor))
                .orElse("");
        ComboBox<String> locks = form.choice(
                editor -> {
                    Map<String, String> choices = arrow.apply(editor)
                            .map(id -> DoorLocks.choices(editor, id))
                            .orElse(Map.of());
                    words.putAll(choices);
                    return Stream.concat(choices.keySet().stream(), Stream.of(read.apply(editor)))
                            .distinct()
                            .toList();
                },
                condition -> words.getOrDefault(condition, condition),
                read,
                (editor, condition) -> arrow.apply(editor)
                        .map(id -> EditableText.guard(id).write().apply(editor, condition))
                        .orElse(editor));
        form.row("Lock", locks);
        Label hint = Widgets.paragraph(
                "To lock it, first put a Key from Presets in a room.", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
        form.add(hint);
        form.onRead(editor -> {
            boolean leads = arrow.apply(editor).isPresent();
            Widgets.show(locks.getParent(), leads);
            Widgets.show(hint, leads && locks.getItems().size() == 1);
        });
    }
}
