package org.playchart.stage;

import java.util.HashMap;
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

    public String text(String attribute) {
        return form.attributes().stream()
                .filter(each -> each.name().equals(attribute))
                .findFirst()
                .map(this::text)
                .orElse("");
    }

    /** A blank text leaves the attribute to its default. */
    public Part<F> with(String attribute, String text) {
        Map<String, String> changed = new HashMap<>(texts);
        changed.compute(attribute, (name, old) -> text.isBlank() ? null : text);
        return new Part<>(form, changed);
    }
}
