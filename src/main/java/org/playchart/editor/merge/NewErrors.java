package org.playchart.editor.merge;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.editor.compare.NodeForm;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.compare.Referents;
import org.playchart.project.Conflict;
import org.playchart.project.Project;
import org.playchart.project.generated.StageDeclarations;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;

/** Finds the errors that neither side has alone, as when one makes a state final and the other draws an arrow from it. */
final class NewErrors {
    private static final Map<SceneSection, String> SECTIONS = Map.of(
            SceneSection.SHOW,
            "show",
            SceneSection.MOVE,
            "move",
            SceneSection.PLACE,
            "place",
            SceneSection.REACT,
            "rules");

    private NewErrors() {}

    /** One conflict for each thing with such an error, with the values in which the sides differ there. */
    static List<Conflict> in(Project merged, Versions versions, List<Project> sides) {
        List<Problem> errors = errors(merged);
        if (errors.isEmpty()) {
            return List.of();
        }
        Set<String> known = sides.stream()
                .flatMap(side -> errors(StageDeclarations.updated(side)).stream())
                .flatMap(error -> Stream.of(error.key(), error.message()))
                .collect(Collectors.toSet());
        Referents names = new Referents(merged);
        Map<List<String>, Conflict> conflicts = new LinkedHashMap<>();
        for (Problem error : errors) {
            if (!known.contains(error.key()) && !known.contains(error.message())) {
                conflicts.computeIfAbsent(
                        path(error.place(), names),
                        path -> new Conflict(
                                Conflict.Cause.ERROR, error.described(), parts(path, names.tree(), versions)));
            }
        }
        return List.copyOf(conflicts.values());
    }

    private static List<Problem> errors(Project project) {
        return project.compile().problems().filter(Problem::isError).toList();
    }

    private static List<String> path(Place place, Referents names) {
        if (place instanceof Place.AtTransition arrow) {
            return List.of(ProjectTree.CHARTS, arrow.chart(), ProjectTree.ARROWS, arrow.transition());
        } else if (place instanceof Place.InChart state) {
            return ProjectTree.state(state.chart(), state.state());
        } else if (place instanceof Place.OnStage scene) {
            List<String> kind = Nodes.within(ProjectTree.KINDS, names.kindId(scene));
            List<String> path = scene.state().isEmpty() ? kind : Nodes.within(kind, "while", scene.state());
            return SceneItem.at(scene)
                    .map(item ->
                            Nodes.within(path, SECTIONS.getOrDefault(item.section(), ""), String.valueOf(item.index())))
                    .orElse(path);
        }
        return List.of();
    }

    /** The first part only gives the place, unless a side lacks what is there. */
    private static List<Conflict.Part> parts(List<String> path, ProjectTree merged, Versions versions) {
        Object value = merged.get(path);
        boolean isItem = merged.get(Nodes.above(path, 1)) instanceof List;
        Predicate<ProjectTree> has =
                side -> isItem ? Nodes.list(side.get(Nodes.above(path, 1))).contains(value) : side.has(path);
        Object kept = isItem ? value : Deletions.KEPT;
        boolean mine = has.test(versions.mine());
        boolean theirs = has.test(versions.theirs());
        List<Conflict.Part> parts = new ArrayList<>(
                List.of(new Conflict.Part(path, mine || !theirs ? kept : null, theirs || !mine ? kept : null)));
        if (mine && theirs && !isItem) {
            Stream.concat(
                            Nodes.map(versions.mine().get(path)).keySet().stream(),
                            Nodes.map(versions.theirs().get(path)).keySet().stream())
                    .distinct()
                    .filter(key -> !key.startsWith("#") || key.equals(ProjectTree.IN))
                    .map(key -> new Conflict.Part(
                            Nodes.within(path, key),
                            versions.mine().field(path, key),
                            versions.theirs().field(path, key)))
                    .filter(part -> !Objects.equals(part.mine(), part.theirs())
                            && NodeForm.of(part.at(), false, part.mine(), part.theirs()) == NodeForm.VALUE)
                    .forEach(parts::add);
        }
        return parts;
    }
}
