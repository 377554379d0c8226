package org.playchart.importer.godot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One part of a scene file: a heading in brackets with its attributes, and the properties below it. Values stay as typed. */
record Section(int line, String sort, Map<String, String> attributes, Map<String, String> properties) {
    private static final String STRING = "\"(?:[^\"\\\\]++|\\\\.)*+\"";
    private static final Pattern ATTRIBUTE =
            Pattern.compile("(?<!\\w)(\\w++)=(" + STRING + "|\\w++\\([^()]*+\\)|[^\\s\\]]++)", Pattern.DOTALL);
    private static final Pattern QUOTED = Pattern.compile(STRING, Pattern.DOTALL);

    static List<Section> in(String text) {
        List<Section> sections = new ArrayList<>();
        int line = 1;
        for (int start = 0; start < text.length(); ) {
            int end = statementEnd(text, start);
            String statement = text.substring(start, end).strip();
            int sign = statement.indexOf('=');
            if (statement.startsWith("[")) {
                Map<String, String> attributes = new HashMap<>();
                ATTRIBUTE.matcher(statement).results().forEach(found -> attributes.put(found.group(1), found.group(2)));
                sections.add(new Section(line, statement.substring(1).split("\\W", 2)[0], attributes, new HashMap<>()));
            } else if (sign > 0 && !sections.isEmpty()) {
                sections.get(sections.size() - 1)
                        .properties
                        .put(
                                statement.substring(0, sign).strip(),
                                statement.substring(sign + 1).strip());
            }
            line += 1
                    + (int) text.substring(start, end)
                            .chars()
                            .filter(each -> each == '\n')
                            .count();
            start = end + 1;
        }
        return sections;
    }

    String attribute(String name) {
        return texts(attributes.getOrDefault(name, "")).findFirst().orElse("");
    }

    /** The text in its quotes, as in {@code NodePath("Idle")} or {@code &"jump"}, or else the value itself. */
    String property(String name) {
        return texts(properties.getOrDefault(name, "")).findFirst().orElse("");
    }

    /** All the texts in a value; or the value itself, without a constructor's name. */
    static Stream<String> texts(String value) {
        return value.contains("\"")
                ? QUOTED.matcher(value)
                        .results()
                        .map(found -> found.group()
                                .substring(1, found.group().length() - 1)
                                .replaceAll("\\\\([\"\\\\])", "$1")
                                .replace("\r", ""))
                : Stream.of(value.replaceAll("^\\w+\\(|\\)$", "").strip());
    }

    /** The line break that is in no text. A comment, which begins with a semicolon, has none. */
    private static int statementEnd(String text, int start) {
        boolean quoted = false;
        int at = start;
        for (; at < text.length() && (quoted || text.charAt(at) != '\n'); at++) {
            if (quoted && text.charAt(at) == '\\') {
                at++;
            } else if (text.charAt(at) == '"' && text.charAt(start) != ';') {
                quoted = !quoted;
            }
        }
        return Math.min(at, text.length());
    }
}
