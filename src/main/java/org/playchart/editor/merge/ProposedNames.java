package org.playchart.editor.merge;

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
    }

    boolean includes(List<String> thing) {
        return side.isGenerated(thing)
                || !doorsOf(thing).isEmpty()
                || (ProjectTree.is(ProjectTree.VARIABLES, thing) && flags.contains(side.text(thing, ProjectTree.NAME)))
                || (ProjectTree.isKind(thing) && words(thing).anyMatch(flags::contains));
    }

    /** None unless the thing is an event. */
    List<DoorLine> doorsOf(List<String> thing) {
        return ProjectTree.is("events", thing) ? doorsFiring(side.text(thing, ProjectTree.NAME)) : List.of();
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
