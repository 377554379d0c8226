package org.playchart.editor.staging;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.playchart.language.LabelParts;

/** A rule in the parts that drop-downs show. With no {@code trigger}, the argument is all that was typed before the guard. */
public record RuleText(String trigger, String argument, String guard, List<Effect> effects) {
    public static final List<String> TRIGGERS =
            List.of("start", "press", "release", "click", "touch", "when", "every", "call");
    public static final List<String> VERBS = List.of("send", "spawn", "destroy", "sound", "", "let", "reseed");
    private static final Pattern CALL = Pattern.compile("(?s)(\\w+)\\s*(?:\\((.*)\\))?");

    /** One with no verb sets a value. */
    public record Effect(String verb, String rest) {
        static Effect of(String text) {
            String verb = text.split("\\b(?<=\\w)", 2)[0];
            return VERBS.contains(verb)
                    ? new Effect(verb, text.substring(verb.length()).strip())
                    : new Effect("", text);
        }

        public String text() {
            return (verb + (verb.equals("reseed") && rest.startsWith("(") ? "" : " ") + rest).strip();
        }
    }

    public static RuleText of(String rule) {
        LabelParts parts = LabelParts.of(LabelParts.onOneLine(rule));
        String head = parts.trigger().strip();
        Matcher call = CALL.matcher(head);
        boolean known = call.matches()
                && TRIGGERS.contains(call.group(1))
                && Pieces.of(head, ",").size() == 1;
        return new RuleText(
                known ? call.group(1) : "",
                known ? Objects.requireNonNullElse(call.group(2), "").strip() : head,
                parts.guard().strip().replaceAll("^\\[|]$", ""),
                Pieces.of(parts.actions().replaceFirst("^/", ""), ";").stream()
                        .map(Effect::of)
                        .toList());
    }

    public String text() {
        return (trigger.isEmpty() || argument.isEmpty() ? trigger + argument : trigger + "(" + argument + ")")
                + (guard.isEmpty() ? "" : " [" + guard + "]") + " / "
                + effects.stream()
                        .map(Effect::text)
                        .filter(effect -> !effect.isEmpty())
                        .collect(Collectors.joining("; "));
    }

    public RuleText withTrigger(String trigger, String argument) {
        return new RuleText(trigger, argument, guard, effects);
    }

    public RuleText withGuard(String guard) {
        return new RuleText(trigger, argument, guard, effects);
    }

    public RuleText withEffects(List<Effect> effects) {
        return new RuleText(trigger, argument, guard, effects);
    }
}
