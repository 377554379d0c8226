package org.playchart.ui.window;

import java.util.List;
import java.util.stream.Stream;

/** A menu's verbs, in groups that are parted by lines. */
record VerbMenu(String name, List<List<Verb>> groups) {
    Stream<Verb> verbs() {
        return groups.stream().flatMap(List::stream);
    }
}
