package org.playchart.editor.compare;

import java.util.List;
import java.util.Map;
import org.playchart.chart.Place;
import org.playchart.stage.SceneSection;
import org.playchart.stage.tiles.Cell;

/**
 * Where a change or a conflict shows.
 *
 * @param note the id of a sticky note of the place's chart, or empty
 * @param layer the name of a layer of tiles of the place's scene, or empty
 * @param cells those of that layer that are meant
 */
public record Spot(Place place, String note, String layer, List<Cell> cells) {
    private static final Map<String, SceneSection> SECTIONS = Map.of(
            "show",
            SceneSection.SHOW,
            "move",
            SceneSection.MOVE,
            "place",
            SceneSection.PLACE,
            "rules",
            SceneSection.REACT);
    private static final Map<String, Place.AtDeclaration.Subject> SUBJECTS = Map.of(
            "events",
            Place.AtDeclaration.Subject.EVENT,
            "inputs",
            Place.AtDeclaration.Subject.INPUT,
            "commands",
            Place.AtDeclaration.Subject.COMMAND,
            ProjectTree.VARIABLES,
            Place.AtDeclaration.Subject.VARIABLE);

    public Spot {
        cells = List.copyOf(cells);
    }

    /** The innermost place on the path that the tree has. */
    public static Spot of(ProjectTree tree, List<String> path, String words) {
        List<String> found = path;
        while (!tree.has(found)) {
            found = Nodes.above(found, 1);
        }
        if (found.size() > 1
                && found.get(0).equals(ProjectTree.CHARTS)
                && !found.get(1).isEmpty()) {
            return new Spot(inChart(tree, found, words), noteOn(found), "", List.of());
        } else if (found.size() > 2
                && ProjectTree.isKind(found.subList(0, 3))
                && !found.get(2).isEmpty()) {
            return onStage(tree, found, words);
        }
        return new Spot(new Place.InProject(words), "", "", List.of());
    }

    /** The id of the sticky note that the path leads to or into, or empty. */
    static String noteOn(List<String> path) {
        return path.size() > 4 && path.subList(2, 4).equals(List.of("layout", "notes")) ? path.get(4) : "";
    }

    public Spot withCells(List<Cell> others) {
        return new Spot(place, note, layer, others);
    }

    private static Place inChart(ProjectTree tree, List<String> path, String words) {
        String chart = path.get(1);
        if (path.size() < 4 || !(tree.get(path.subList(0, 4)) instanceof Map)) {
            return new Place.AtState(chart, chart, words);
        }
        List<String> thing = path.subList(0, 4);
        String id = thing.get(3);
        String owner = Nodes.step(tree.owner(thing), 0);
        Place.AtDeclaration.Subject subject = SUBJECTS.get(thing.get(2));
        if (subject != null) {
            return new Place.AtDeclaration(
                    chart,
                    owner,
                    subject,
                    switch (subject) {
                        case COMMAND -> tree.text(thing, ProjectTree.NAME);
                        case VARIABLE -> tree.text(thing, "id");
                        case EVENT, INPUT -> id;
                    },
                    words);
        }
        return ProjectTree.is(ProjectTree.ARROWS, thing)
                ? new Place.AtTransition(chart, owner, id, "", words)
                : new Place.AtState(chart, ProjectTree.is(ProjectTree.STATES, thing) ? id : chart, words);
    }

    private static Spot onStage(ProjectTree tree, List<String> path, String words) {
        boolean inScene = path.size() > 4 && path.get(3).equals("while");
        List<String> rest = path.subList(inScene ? 5 : 3, path.size());
        String steps = "";
        String layer = "";
        if (rest.size() > 1 && SECTIONS.containsKey(rest.get(0))) {
            steps = "/" + SECTIONS.get(rest.get(0)) + "/" + rest.get(1);
        } else if (rest.size() > 1
                && rest.get(0).equals("tiles")
                && !rest.get(1).isEmpty()) {
            layer = tree.text(Nodes.above(path, rest.size() - 2), ProjectTree.NAME);
            steps = "/tiles/" + layer;
        }
        return new Spot(
                new Place.OnStage(
                        tree.text(path.subList(0, 3), ProjectTree.NAME), inScene ? path.get(4) : "", steps, words),
                "",
                layer,
                List.of());
    }
}
