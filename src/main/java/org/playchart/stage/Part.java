package org.playchart.stage;

import java.util.Map;

/** One body, look or move: its form, and the text typed for some of that form's attributes. */
public record Part<F extends Form>(F form, Map<String, String> texts) {
    public Part {
        texts = Map.copyOf(texts);
    }

    /** What was typed for the attribute, or else its default. */
    public String text(Attribute attribute) {
        return texts.getOrDefault(attribute.name(), attribute.fallback());
    }
}
