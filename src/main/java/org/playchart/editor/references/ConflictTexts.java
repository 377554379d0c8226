package org.playchart.editor.references;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.playchart.project.Conflict;

/** Changes the texts that wait in a project's conflicts along with my versions of them, which the project holds. */
final class ConflictTexts {
    private final List<Conflict> conflicts;
    private final Map<Object, List<Conflict.Part>> byMine = new HashMap<>();
    private final Map<Conflict.Part, Conflict.Part> changed = new HashMap<>();

    ConflictTexts(List<Conflict> conflicts) {
        this.conflicts = conflicts;
        for (Conflict conflict : conflicts) {
            for (Conflict.Part part : conflict.parts()) {
                if (conflict.cause() == Conflict.Cause.EDITS
                        && part.at().lastIndexOf("name") < part.at().size() - 1
                        && part.mine() instanceof String mine) {
                    byMine.computeIfAbsent(mine, unused -> new ArrayList<>()).add(part);
                }
            }
        }
    }

    /** Returns the changed text. */
    String change(TextSite site, String text, BiFunction<TextSite, String, String> change) {
        String mine = change.apply(site, text);
        for (Conflict.Part part : byMine.getOrDefault(text, List.of())) {
            if (part.theirs() instanceof String theirs) {
                changed.putIfAbsent(part, new Conflict.Part(part.at(), mine, change.apply(site, theirs)));
            }
        }
        return mine;
    }

    List<Conflict> conflicts() {
        return conflicts.stream()
                .map(old -> old.withParts(part -> changed.getOrDefault(part, part)))
                .toList();
    }
}
