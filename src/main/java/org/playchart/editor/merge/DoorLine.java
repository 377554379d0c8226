package org.playchart.editor.merge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.model.Lists;
import org.playchart.editor.rooms.PlacementEnding;
import org.playchart.editor.stage.PlacementText;
import org.playchart.language.syntax.Label;
import org.playchart.language.syntax.PlacementSyntax;

/** A placement that is a door, in the scene at a path. It fires its arrow by an event that the editor has named. */
record DoorLine(List<String> scene, String text, String event) {
    static Optional<DoorLine> of(List<String> scene, String line) {
        return Optional.ofNullable(PlacementSyntax.read(line).tree().options().door())
                .map(door -> new DoorLine(scene, line, door.event().name()));
    }

    static List<DoorLine> in(ProjectTree tree) {
        List<DoorLine> doors = new ArrayList<>();
        for (List<String> scene : tree.scenes()) {
            for (String line : Nodes.texts(tree.field(scene, "place"))) {
                of(scene, line).ifPresent(doors::add);
            }
        }
        return doors;
    }

    static List<DoorLine> firing(ProjectTree tree, List<String> arrow) {
        return Lists.without(in(tree), door -> door.arrows(tree).noneMatch(arrow::equals));
    }

    /** Whether the tree has an actor of its kind at its spot, even one that leads nowhere. */
    boolean standsIn(ProjectTree tree) {
        return Nodes.list(tree.get(list())).stream().map(DoorLine::spot).anyMatch(spot(text)::equals);
    }

    /** Its line with nothing on where it leads. */
    String withoutWay() {
        return PlacementEnding.changed(text, ending -> ending.withDoor(""));
    }

    String chart(ProjectTree tree) {
        return tree.text(scene.subList(0, 3), "chart");
    }

    List<String> list() {
        return Nodes.within(scene, "place");
    }

    /** Those of its room that wait for its event. */
    Stream<List<String>> arrows(ProjectTree tree) {
        String chart = chart(tree);
        return Nodes.texts(tree.field(
                        ProjectTree.state(chart, Nodes.step(scene, 0)), ProjectTree.orderOf(ProjectTree.ARROWS)))
                .stream()
                .map(id -> List.of(ProjectTree.CHARTS, chart, ProjectTree.ARROWS, id))
                .filter(arrow -> events(tree, arrow).contains(event));
    }

    /** The names of the events that an arrow waits for. */
    static List<String> events(ProjectTree tree, List<String> arrow) {
        return Label.read(tree.text(arrow, "label")).tree().events().stream()
                .map(trigger -> trigger.name().name())
                .toList();
    }

    /** A placement's kind and position. */
    static String spot(Object line) {
        return PlacementText.of(line.toString())
                .map(placed -> placed.kind() + " at " + placed.value("x") + ", " + placed.value("y"))
                .orElse("");
    }
}
