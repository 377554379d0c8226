package org.playchart.editor.edit;

import java.util.List;
import java.util.regex.Pattern;
import org.playchart.chart.Event;
import org.playchart.chart.Parameter;
import org.playchart.language.Expr;
import org.playchart.language.Label;
import org.playchart.language.LabelException;
import org.playchart.language.Names;
import org.playchart.language.Quotes;
import org.playchart.language.Trigger;
import org.playchart.project.ProjectFile;

/** Keeps the declared events in step with the labels, so that typing a new event on an arrow is all it takes. */
final class EventEdits {
    private static final Pattern PROSE = Pattern.compile(
            "(?!(?i:after|every|done|any|always|else|if|when)\\b)[\\p{L}\\p{Nd}][\\p{L}\\p{M}\\p{Nd}_ '’!?.-]*");

    private EventEdits() {}

    /** Plain words such as {@code open the door} can only be meant as an event's name. */
    static String quotedIfProse(String label) {
        return PROSE.matcher(label).matches() ? Names.spelled(label) : label;
    }

    static Draft follow(Draft draft, String oldLabel, String newLabel) {
        Draft followed = draft;
        for (Trigger.Event trigger : triggers(oldLabel)) {
            followed = forgetIfUnused(followed, trigger.name().name());
        }
        for (Trigger.Event trigger : triggers(newLabel)) {
            followed = declareIfNew(followed, trigger);
        }
        return followed;
    }

    /** A name that differs from a declared one only in case is a slip, and is left for the checker to point out. */
    private static Draft declareIfNew(Draft draft, Trigger.Event trigger) {
        List<Event> events = draft.chart().events();
        String name = trigger.name().name();
        if (name.isBlank() || events.stream().anyMatch(event -> event.name().equalsIgnoreCase(name))) {
            return draft;
        }
        List<Parameter> parameters = trigger.parameters().stream()
                .map(Expr.Name::name)
                .distinct()
                .map(parameter -> new Parameter(parameter, "int", "1"))
                .toList();
        Event event =
                new Event(Fresh.name(name, "_", events.stream().map(Event::id).toList()), name, parameters, false);
        return draft.with(draft.chart().withEvents(Lists.plus(events, event)));
    }

    /** Errs on the side of keeping: an event stays if it has settings, or its name stands anywhere else in the project. */
    private static Draft forgetIfUnused(Draft draft, String name) {
        List<Event> kept = Lists.without(
                draft.chart().events(),
                event -> event.name().equals(name) && event.parameters().isEmpty() && !event.strict());
        if (kept.size() == draft.chart().events().size()) {
            return draft;
        }
        Draft without = draft.with(draft.chart().withEvents(kept));
        Pattern use = Pattern.compile(
                "(?:(?<=\\\\[nt])|(?<![\\p{L}\\p{Nd}_]))" + Pattern.quote(name) + "(?![\\p{L}\\p{Nd}_])");
        return use.matcher(ProjectFile.text(without.project())).find()
                        || !Quotes.escape(name).equals(name)
                ? draft
                : without;
    }

    private static List<Trigger.Event> triggers(String label) {
        try {
            return Label.parse(label).triggers().stream()
                    .filter(Trigger.Event.class::isInstance)
                    .map(Trigger.Event.class::cast)
                    .toList();
        } catch (LabelException unfinished) {
            return List.of();
        }
    }
}
