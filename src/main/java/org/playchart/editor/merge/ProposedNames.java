package org.playchart.editor.merge;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.model.Lists;
import org.playchart.language.Names;
import org.playchart.language.Type;

/** The names that the editor has made up on one side. Another thing that has such a name on the other side is another thing. */
final class ProposedNames {
    private final ProjectTree side;
    private final Map<String, List<DoorLine>> doors;

    /** The yes-or-no variables that came with a kind, as a key's does. */
    private final Set<String> flags;

    /** The new states that each event opens which came with a kind, as a sign's does. */
    private final Map<String, Set<String>> opened = new HashMap<>();

    ProposedNames(ProjectTree base, ProjectTree side) {
        this.side = side;
        doors = DoorLine.in(side).stream().collect(Collectors.groupingBy(DoorLine::event));
        Set<String> inKinds = Lists.without(side.items(ProjectTree.KINDS), base::has).stream()
                .flatMap(this::words)
                .collect(Collectors.toSet());
        flags = Lists.without(side.all(ProjectTree.VARIABLES), base::has).stream()
                .filter(variable -> side.text(variable, "type").equals(Type.BOOL.name()))
                .map(variable -> side.text(variable, ProjectTree.NAME))
                .filter(inKinds::contains)
                .collect(Collectors.toSet());
        Set<String> known = base.all("events").stream()
                .map(event -> side.text(event, ProjectTree.NAME))
                .collect(Collectors.toSet());
        for (List<String> arrow : Lists.without(side.all(ProjectTree.ARROWS), base::has)) {
            List<String> targets = Lists.without(
                    Nodes.texts(side.field(arrow, "to")), id -> base.has(ProjectTree.state(arrow.get(1), id)));
            DoorLine.events(side, arrow).stream()
                    .filter(event -> !targets.isEmpty() && inKinds.contains(event) && !known.contains(event))
                    .forEach(event -> opened.computeIfAbsent(event, unused -> new HashSet<>())
                            .addAll(targets));
        }
    }

    boolean includes(List<String> thing) {
        return side.isGenerated(thing)
                || !doorsOf(thing).isEmpty()
                || !openedBy(thing).isEmpty()
                || (ProjectTree.is(ProjectTree.VARIABLES, thing) && flags.contains(side.text(thing, ProjectTree.NAME)))
                || (ProjectTree.isKind(thing)
                        && words(thing).anyMatch(word -> flags.contains(word) || opened.containsKey(word)));
    }

    /** None unless the thing is an event. */
    List<DoorLine> doorsOf(List<String> thing) {
        return ProjectTree.is("events", thing) ? doorsFiring(side.text(thing, ProjectTree.NAME)) : List.of();
    }

    /** None unless the thing is an event. */
    Set<String> openedBy(List<String> thing) {
        return ProjectTree.is("events", thing)
                ? opened.getOrDefault(side.text(thing, ProjectTree.NAME), Set.of())
                : Set.of();
    }

    List<DoorLine> doorsFiring(String event) {
        return doors.getOrDefault(event, List.of());
    }

    private Stream<String> words(List<String> kind) {
        return Names.WORD
                .matcher(Nodes.text(side.field(kind, "rules")))
                .results()
                .map(MatchResult::group);
    }
}
