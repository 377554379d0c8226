package org.playchart.editor.advice;

import java.util.List;
import java.util.Optional;
import org.playchart.chart.Event;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.Lists;
import org.playchart.editor.words.Mention;
import org.playchart.editor.words.Site;
import org.playchart.language.LabelException;
import org.playchart.language.Names;
import org.playchart.language.Span;

/** What is wrong or doubtful in a text, where in it, and what would mend it. */
public record Advice(boolean error, String message, int start, int end, List<Fix> fixes) {
    /** For a text as it would be if it were written now. */
    public static Optional<Advice> on(Phrase phrase, Draft draft, String text) {
        return mistake(phrase, phrase.write().apply(draft, text))
                .flatMap(mistake -> located(mistake, phrase, draft, text))
                .or(() -> nearMiss(phrase, draft, text)
                        .filter(unused -> phrase.site().apply(draft).kind().isEmpty()));
    }

    static Optional<LabelException> mistake(Phrase phrase, Draft written) {
        Site site = phrase.site().apply(written);
        return site.kind().isEmpty()
                ? written.project().compile(written.chart()).mistakeAt(site.place())
                : written.project().compileStage().flatMap(stage -> stage.mistakeAt(site.place()));
    }

    /** Nothing if the mistake lies in another part of a longer text. */
    private static Optional<Advice> located(LabelException mistake, Phrase phrase, Draft draft, String text) {
        Span span = mistake.span();
        String typed = text.strip();
        int inSource = span.source().indexOf(phrase.opening() + typed)
                + phrase.opening().length();
        boolean whole = span.text().equals(span.source());
        if (inSource < phrase.opening().length() || (whole && phrase.opening().isEmpty())) {
            return Optional.of(new Advice(
                            true,
                            mistake.getMessage(),
                            0,
                            text.length(),
                            new Fixes(phrase, draft, text).at(0, text.length(), mistake)))
                    .filter(unused -> !typed.isEmpty() || phrase.opening().isEmpty());
        }
        if (span.end() < inSource || span.start() > inSource + typed.length() || whole || typed.isEmpty()) {
            return Optional.empty();
        }
        int shift = text.indexOf(typed) - inSource;
        int end = Math.max(1, Math.min(text.length(), span.end() + shift));
        int start = Math.max(0, Math.min(end - 1, span.start() + shift));
        return Optional.of(new Advice(
                true, mistake.getMessage(), start, end, new Fixes(phrase, draft, text).at(start, end, mistake)));
    }

    /** A new event is declared as it is typed, so a slip of the finger would go unnoticed. */
    private static Optional<Advice> nearMiss(Phrase phrase, Draft draft, String text) {
        List<String> events = draft.chart().events().stream().map(Event::name).toList();
        List<String> replaced = phrase.mentions(draft, phrase.read().apply(draft)).stream()
                .map(Mention::name)
                .toList();
        return phrase.mentions(draft, text).stream()
                .filter(mention -> mention.role() == Mention.Role.EVENT
                        && mention.owner().isEmpty()
                        && !events.contains(mention.name()))
                .flatMap(mention -> Names.nearest(mention.name(), Lists.without(events, replaced::contains)).stream()
                        .map(guess -> {
                            Span span = mention.span();
                            return new Advice(
                                    false,
                                    mention.name() + " will be a new event",
                                    span.start(),
                                    span.end(),
                                    List.of(new Fixes(phrase, draft, text)
                                            .guess(span.start(), span.end(), Names.spelled(guess))));
                        }))
                .findFirst();
    }
}
