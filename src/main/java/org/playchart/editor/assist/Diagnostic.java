package org.playchart.editor.assist;

import java.util.List;
import java.util.Optional;
import org.playchart.chart.Event;
import org.playchart.editor.edit.DeclarationEdits;
import org.playchart.editor.edit.TakenOverEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.references.Declaration;
import org.playchart.editor.references.Grammar;
import org.playchart.editor.references.NameReference;
import org.playchart.editor.references.TextSite;
import org.playchart.language.LabelException;
import org.playchart.language.Names;
import org.playchart.language.Span;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.ExpressionParser;
import org.playchart.language.syntax.Label;
import org.playchart.language.syntax.LabelParts;
import org.playchart.language.syntax.ParseResult;
import org.playchart.language.syntax.StageFunction;
import org.playchart.project.generated.StageDeclarations;

/** An error or a warning in a text being typed, with its range and its fixes. */
public record Diagnostic(boolean error, String message, int start, int end, List<TextFix> fixes) {
    /** Checks the text as if it were committed now. */
    public static Optional<Diagnostic> on(EditableText field, EditorState editor, String text) {
        return bareSense(field, editor, text)
                .or(() -> mistake(field, field.write().apply(editor, text))
                        .flatMap(mistake -> located(mistake, field, editor, text)))
                .or(() -> likelyTypo(field, editor, text)
                        .filter(unused -> field.site().apply(editor).kind().isEmpty()));
    }

    static Optional<LabelException> mistake(EditableText field, EditorState written) {
        TextSite site = field.site().apply(written);
        return site.kind().isEmpty()
                ? written.project().compile().chart(written.chart()).mistakeAt(site.place())
                : StageDeclarations.updated(written.project())
                        .compile()
                        .stage()
                        .flatMap(stage -> stage.mistakeAt(site.place()));
    }

    /** Empty if the mistake lies in another part of a longer text. */
    private static Optional<Diagnostic> located(
            LabelException mistake, EditableText field, EditorState editor, String text) {
        Span span = mistake.span();
        String typed = text.strip();
        int inSource =
                span.source().indexOf(field.prefix() + typed) + field.prefix().length();
        boolean whole = span.text().equals(span.source());
        if (inSource < field.prefix().length() || (whole && field.prefix().isEmpty())) {
            return Optional.of(new Diagnostic(
                            true,
                            mistake.getMessage(),
                            0,
                            text.length(),
                            new TextFixFinder(field, editor, text).at(0, text.length(), mistake)))
                    .filter(unused -> !typed.isEmpty() || field.prefix().isEmpty());
        }
        if (span.end() < inSource || span.start() > inSource + typed.length() || whole || typed.isEmpty()) {
            return Optional.empty();
        }
        int shift = text.indexOf(typed) - inSource;
        int end = Math.max(1, Math.min(text.length(), span.end() + shift));
        int start = Math.max(0, Math.min(end - 1, span.start() + shift));
        return Optional.of(new Diagnostic(
                true,
                mistake.getMessage(),
                start,
                end,
                new TextFixFinder(field, editor, text).at(start, end, mistake)));
    }

    /** A condition on the stage, such as {@code gap(Hero) < 120}, that was typed where an event goes. */
    private static Optional<Diagnostic> bareSense(EditableText field, EditorState editor, String text) {
        if (field.site().apply(editor).grammar() != Grammar.LABEL
                || !field.prefix().isEmpty()) {
            return Optional.empty();
        }
        LabelParts parts = LabelParts.of(text);
        String typed = parts.trigger().strip();
        ParseResult<Expr> condition = ExpressionParser.read(typed);
        String bracketed = new LabelParts("", "[" + typed + "]", parts.actions()).text();
        List<String> events = editor.chart().events().stream().map(Event::name).toList();
        if (!parts.guard().isBlank()
                || condition.mistake().isPresent()
                || condition.tree() instanceof Expr.Name
                || InputWiring.terms(editor, field, "[" + typed + "]").isEmpty()
                || condition
                        .tree()
                        .asCall()
                        .filter(call -> StageFunction.of(call).isEmpty()
                                || events.contains(call.function().name()))
                        .isPresent()) {
            return Optional.empty();
        }
        TextFix fix = new TextFix("Wire " + typed + " from the stage", text, changed -> {
            EditorState wired = InputWiring.write(changed, field, bracketed);
            // Writing the text as it was typed may have declared an event.
            int last = wired.chart().events().size() - 1;
            return last < 0 || events.contains(wired.chart().events().get(last).name())
                    ? wired
                    : DeclarationEdits.remove(wired, Declaration.of(Declaration.Category.EVENT, wired.chart(), last));
        });
        return Optional.of(new Diagnostic(
                Label.read(text).mistake().isPresent(),
                "This is a condition, on something that only the stage knows",
                0,
                parts.trigger().length(),
                List.of(fix)));
    }

    /** Typing an event declares it, so a typo would otherwise go unnoticed. */
    private static Optional<Diagnostic> likelyTypo(EditableText field, EditorState editor, String text) {
        List<String> events = TakenOverEdits.withAll(editor.project(), editor.chart()).events().stream()
                .map(Event::name)
                .toList();
        List<String> replaced = field.references(editor, field.read().apply(editor)).stream()
                .map(NameReference::name)
                .toList();
        return field.references(editor, text).stream()
                .filter(reference -> reference.role() == NameReference.NameRole.EVENT
                        && reference.owner().isEmpty()
                        && !events.contains(reference.name()))
                .flatMap(reference ->
                        Names.nearest(reference.name(), Lists.without(events, replaced::contains)).stream()
                                .map(guess -> {
                                    Span span = reference.span();
                                    return new Diagnostic(
                                            false,
                                            reference.name() + " will be a new event",
                                            span.start(),
                                            span.end(),
                                            List.of(new TextFixFinder(field, editor, text)
                                                    .guess(span.start(), span.end(), Names.spelled(guess))));
                                }))
                .findFirst();
    }
}
