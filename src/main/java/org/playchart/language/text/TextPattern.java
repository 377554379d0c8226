package org.playchart.language.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.playchart.language.LineBreaks;
import org.playchart.language.Quotes;

/**
 * A text as translators and games see it: words with named holes, as in <code>You have {gold} gold</code>. A brace that
 * opens no hole is doubled.
 *
 * @param words what stands before each placeholder, and after the last
 * @param placeholders their names, without the braces
 */
public record TextPattern(List<String> words, List<String> placeholders) {
    private static final Pattern BRACES = Pattern.compile("\\{\\{|\\{([^{}]*+)}");

    private static final Pattern NAME = Pattern.compile("[\\p{L}_(][^\"'“{}\\\\" + LineBreaks.CHARACTERS + "]*+");

    public TextPattern {
        words = List.copyOf(words);
        placeholders = List.copyOf(placeholders);
    }

    /** With no placeholders, whatever it holds. */
    public static TextPattern plain(String text) {
        return new TextPattern(List.of(text), List.of());
    }

    /** The reverse of {@link #toString}. Any text can be read. */
    public static TextPattern parse(String text) {
        List<String> words = new ArrayList<>();
        List<String> placeholders = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        Matcher braces = BRACES.matcher(text);
        while (braces.find()) {
            String name = braces.group(1);
            braces.appendReplacement(word, name == null ? "{" : "");
            if (name != null) {
                words.add(word.toString());
                placeholders.add(name.strip());
                word.setLength(0);
            }
        }
        words.add(braces.appendTail(word).toString());
        return new TextPattern(words, placeholders);
    }

    /** From what a designer typed. A placeholder that holds text of its own is named by a number. */
    public static TextPattern ofTemplate(String template) {
        TextPattern typed = asTyped(template);
        List<String> names = new ArrayList<>();
        int numbered = 0;
        for (String expression : typed.placeholders) {
            names.add(NAME.matcher(expression).matches() ? expression : String.valueOf(++numbered));
        }
        return new TextPattern(typed.words, names);
    }

    /** The same with each placeholder's whole expression as its name. */
    public static TextPattern asTyped(String template) {
        List<String> words = new ArrayList<>();
        List<String> expressions = new ArrayList<>();
        int start = 0;
        for (int at = 0; at < template.length(); at++) {
            if (template.charAt(at) == '\\') {
                at++;
            } else if (template.charAt(at) == '{') {
                int close = Quotes.closingBrace(template, at, template.length());
                if (close < 0) {
                    break;
                }
                words.add(Quotes.unescape(template.substring(start, at)));
                expressions.add(template.substring(at + 1, close).strip());
                at = close;
                start = close + 1;
            }
        }
        words.add(Quotes.unescape(template.substring(start)));
        return new TextPattern(words, expressions);
    }

    /** Whether there is anything to translate. */
    public boolean hasWords() {
        return !words.stream().allMatch(String::isBlank);
    }

    /** With each placeholder that {@code old} has named as it is in {@code renamed}, which has the same words. */
    public TextPattern following(TextPattern old, TextPattern renamed) {
        return new TextPattern(
                words,
                placeholders.stream()
                        .map(name -> old.placeholders.contains(name)
                                ? renamed.placeholders.get(old.placeholders.indexOf(name))
                                : name)
                        .toList());
    }

    /** What a player reads, given the text for each placeholder. */
    public String filled(UnaryOperator<String> values) {
        return joined(word -> word, values);
    }

    @Override
    public String toString() {
        return joined(word -> word.replace("{", "{{"), name -> "{" + name + "}");
    }

    private String joined(UnaryOperator<String> word, UnaryOperator<String> placeholder) {
        StringBuilder text = new StringBuilder(word.apply(words.get(0)));
        for (int i = 0; i < placeholders.size(); i++) {
            text.append(placeholder.apply(placeholders.get(i))).append(word.apply(words.get(i + 1)));
        }
        return text.toString();
    }
}
