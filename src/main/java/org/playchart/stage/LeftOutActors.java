package org.playchart.stage;

import java.util.Collection;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.playchart.language.LabelException;
import org.playchart.language.Span;

/** The actors that a row or a grid leaves out, by their {@code index}, as in {@code except="3, 17"}. */
public final class LeftOutActors {
    /** The name of the value that lists them. */
    public static final String VALUE = "except";

    private LeftOutActors() {}

    public static SortedSet<Integer> parse(String text, Span span) {
        SortedSet<Integer> members = new TreeSet<>();
        for (String part : text.split(",", -1)) {
            if (part.strip().matches("[0-9]{1,9}")) {
                members.add(Integer.parseInt(part.strip()));
            } else if (!part.isBlank()) {
                throw new LabelException("List the actors to leave out, counted from 0, such as \"3, 17\"", span);
            }
        }
        return members;
    }

    public static String text(Collection<Integer> members) {
        return members.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }
}
