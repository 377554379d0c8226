package org.playchart.exporter.java;

import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** Puts any text into Java source so that it stays text, whatever encoding the compiler assumes. */
final class Escapes {
    /** A class file holds 65,535 bytes of one constant, at up to three bytes a character. */
    private static final int LONGEST_LITERAL = 20_000;

    private Escapes() {}

    static String identifier(String name) {
        return mapped(name, Escapes::ascii);
    }

    static String literal(String text) {
        if (text.length() > LONGEST_LITERAL) {
            return literal(text.substring(0, LONGEST_LITERAL)) + ".concat(" + literal(text.substring(LONGEST_LITERAL))
                    + ")";
        }
        return '"'
                + mapped(text, sign -> switch (sign) {
                    case '"', '\\' -> "\\" + (char) sign;
                    case '\n' -> "\\n";
                    case '\r' -> "\\r";
                    case '\t' -> "\\t";
                    default -> ascii(sign);
                })
                + '"';
    }

    /** The compiler reads escapes even in comments, so a backslash is doubled. */
    static String lineComment(String text) {
        return mapped(text, sign -> sign == '\\' ? "\\\\" : sign < ' ' ? " " : ascii(sign));
    }

    static String javadoc(String text) {
        return text.codePoints()
                .mapToObj(sign -> sign < ' '
                        ? " "
                        : sign > '~' || "&<>@\\".indexOf(sign) >= 0 ? "&#" + sign + ";" : Character.toString(sign))
                .collect(Collectors.joining())
                .replace("*/", "*&#47;");
    }

    private static String ascii(int sign) {
        return sign >= ' ' && sign <= '~' ? Character.toString(sign) : "\\u%04x".formatted(sign);
    }

    private static String mapped(String text, IntFunction<String> escape) {
        return text.chars().mapToObj(escape).collect(Collectors.joining());
    }
}
