package org.playchart.editor.advice;

import java.util.function.UnaryOperator;
import org.playchart.editor.edit.Draft;

/** One way to mend a text: the text to have instead, and what to declare with it. */
public record Fix(String title, String text, UnaryOperator<Draft> declare) {
    public Draft apply(Draft draft, Phrase phrase) {
        return declare.apply(phrase.write().apply(draft, text)).select(draft.selection());
    }
}
