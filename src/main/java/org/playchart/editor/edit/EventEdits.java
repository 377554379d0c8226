package org.playchart.editor.edit;

import java.util.List;
import java.util.stream.IntStream;
import org.playchart.chart.Event;
import org.playchart.chart.Generated;
import org.playchart.chart.Parameter;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.references.Declaration;
import org.playchart.editor.references.Usages;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.Label;
import org.playchart.language.syntax.ParseResult;
import org.playchart.language.syntax.Trigger;

/** Keeps the declared events in step with the labels, so that typing a new event on a transition is all it takes. */
final class EventEdits {

    private EventEdits() {}

    static EditorState follow(EditorState editor, String oldLabel, String newLabel) {
        EditorState followed = editor;
        for (Trigger.Event trigger : triggers(oldLabel)) {
            followed = removeIfUnused(followed, trigger.name().name());
        }
        for (Trigger.Event trigger : triggers(newLabel)) {
            followed =
                    declareIfNew(TakenOverEdits.declare(followed, trigger.name().name()), trigger);
        }
        return followed;
    }

    /** A name that differs from a declared one only in case is a typo, and is left for the checker to report. */
    private static EditorState declareIfNew(EditorState editor, Trigger.Event trigger) {
        List<Event> events = Generated.declaredEvents(editor.chart());
        String name = trigger.name().name();
        if (name.isBlank() || events.stream().anyMatch(event -> event.name().equalsIgnoreCase(name))) {
            return editor;
        }
        List<Parameter> parameters = trigger.parameters().stream()
                .map(Expr.Name::name)
                .distinct()
                .map(parameter -> new Parameter(parameter, "int", "1"))
                .toList();
        return DeclarationEdits.addEvent(editor, name, parameters).select(editor.selection());
    }

    /** An event stays if it has settings or a key, or if any text of the project names it. */
    static EditorState removeIfUnused(EditorState editor, String name) {
        List<Event> events = editor.chart().events();
        return IntStream.range(0, events.size())
                .filter(index -> events.get(index).name().equals(name) && isBare(editor, events.get(index)))
                .filter(index -> !Usages.isUsed(
                        editor.project(), Declaration.of(Declaration.Category.EVENT, editor.chart(), index), name))
                .mapToObj(index -> editor.with(editor.chart().withEvents(Lists.withoutIndex(events, index))))
                .findFirst()
                .orElse(editor);
    }

    private static boolean isBare(EditorState editor, Event event) {
        return event.parameters().isEmpty()
                && !event.strict()
                && editor.project().stage().stream()
                        .flatMap(stage -> stage.kinds().stream())
                        .noneMatch(kind -> kind.chart().equals(editor.chart().id())
                                && kind.keys().containsKey(event.id()));
    }

    private static List<Trigger.Event> triggers(String label) {
        ParseResult<Label> parsed = Label.read(label);
        return parsed.mistake().isPresent() ? List.of() : parsed.tree().events();
    }
}
