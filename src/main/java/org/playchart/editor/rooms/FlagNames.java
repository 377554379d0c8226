package org.playchart.editor.rooms;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.playchart.chart.Generated;
import org.playchart.chart.State;
import org.playchart.chart.Variable;
import org.playchart.editor.edit.ReplacementEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.model.Lists;
import org.playchart.editor.references.ProjectTextWalker;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.project.Project;
import org.playchart.project.generated.StageDeclarations;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Scene;
import org.playchart.stage.Stage;
import org.playchart.stage.rooms.GoneFlags;

/** Keeps a name that the editor gave, such as {@code cellarKeyGone}, true to its room and its kind when they change. */
final class FlagNames {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");

    /** A placement that stays gone. {@code owner} is the position of the kind whose scene has it. */
    private record Line(int owner, String state, int index, String room, PlacementSyntax syntax) {
        List<String> flags() {
            return GoneFlags.declared(syntax);
        }

        boolean isNamedAfter(String room, String kind) {
            String words = (room + kind + "Gone").replaceAll("[^\\p{L}\\p{Nd}]", "");
            return flags().get(0).replaceFirst("\\d+$", "").equalsIgnoreCase(words.replaceFirst("^\\d+", ""));
        }
    }

    private FlagNames() {}

    /** The code of a game that the chart is exported to uses the names, so there they are kept. */
    static Project followed(Project before, Project after) {
        List<Line> outdated = ReplacementEdits.isShipped(after) ? List.of() : outdated(before, after);
        if (outdated.isEmpty()) {
            return after;
        }
        List<ActorKind> named = StageEdits.stage(StageDeclarations.updated(withoutNames(after, outdated)))
                .kinds();
        Map<String, String> names = new HashMap<>();
        for (Line line : outdated) {
            List<String> old = line.flags();
            List<String> fresh = GoneFlags.declared(PlacementSyntax.read(
                            named.get(line.owner).scene(line.state).place().get(line.index))
                    .tree());
            IntStream.range(0, old.size()).forEach(index -> names.put(old.get(index), fresh.get(index)));
        }
        // A test has the name in quotes too, as the value of an event.
        Project respelled = ProjectTextWalker.changed(
                after,
                (site, text) -> WORD.matcher(text).replaceAll(word -> names.getOrDefault(word.group(), word.group())));
        return StageDeclarations.updated(respelled.withCharts(respelled.charts().stream()
                .map(chart -> chart.withRoot(StateEdits.mapped(chart.root(), state -> renamed(state, names))))
                .toList()));
    }

    /** Those that were named after their room and kind, and are no longer. One that was cut and pasted has no past. */
    private static List<Line> outdated(Project before, Project after) {
        List<Line> strangers =
                Lists.without(lines(after), line -> line.isNamedAfter(line.room, line.syntax.kindName()));
        if (strangers.isEmpty()) {
            return strangers;
        }
        Map<String, Line> earlier = new HashMap<>();
        lines(before).forEach(line -> earlier.put(line.flags().get(0), line));
        return strangers.stream()
                .filter(line -> Optional.ofNullable(earlier.get(line.flags().get(0)))
                        .map(old -> old.isNamedAfter(old.room, old.syntax.kindName()))
                        .orElseGet(() -> isPasted(line, before, after)))
                .toList();
    }

    private static boolean isPasted(Line line, Project before, Project after) {
        ActorKind owner = StageEdits.stage(after).kinds().get(line.owner);
        return StageEdits.stage(before)
                        .kind(owner.name())
                        .filter(old -> old.scene(line.state).place().size() <= line.index)
                        .isPresent()
                && after.chartWithId(owner.chart()).stream()
                        .flatMap(chart -> chart.root().subtree().stream())
                        .anyMatch(room -> line.isNamedAfter(room.name(), line.syntax.kindName()));
    }

    private static List<Line> lines(Project project) {
        List<Line> lines = new ArrayList<>();
        Map<String, Map<String, String>> rooms = new HashMap<>();
        List<ActorKind> kinds = StageEdits.stage(project).kinds();
        for (int owner = 0; owner < kinds.size(); owner++) {
            ActorKind kind = kinds.get(owner);
            for (String state : Lists.plus(List.copyOf(kind.scenes().keySet()), "")) {
                List<String> place = kind.scene(state).place();
                for (int index = 0; index < place.size(); index++) {
                    String room = place.get(index).contains("gone")
                            ? rooms.computeIfAbsent(kind.chart(), chart -> roomNames(project, chart))
                                    .get(state)
                            : null;
                    if (room != null) {
                        lines.add(new Line(
                                owner,
                                state,
                                index,
                                room,
                                PlacementSyntax.read(place.get(index)).tree()));
                    }
                }
            }
        }
        return Lists.without(lines, line -> line.flags().isEmpty());
    }

    /** By the keys of their scenes. A scene whose state or chart is missing has no flags to name. */
    private static Map<String, String> roomNames(Project project, String chart) {
        Map<String, String> names = new HashMap<>();
        project.chartWithId(chart).ifPresent(found -> {
            names.put("", "");
            found.root().subtree().forEach(state -> names.put(state.id(), state.name()));
        });
        return names;
    }

    private static Project withoutNames(Project project, List<Line> lines) {
        Stage stage = StageEdits.stage(project);
        List<ActorKind> kinds = new ArrayList<>(stage.kinds());
        for (Line line : lines) {
            Scene scene = kinds.get(line.owner).scene(line.state);
            List<String> place = Lists.changed(
                    scene.place(),
                    line.index,
                    text -> PlacementEnding.changed(
                            text, ending -> ending.withStaysGone(false).withStaysGone(true)));
            kinds.set(line.owner, kinds.get(line.owner).withScene(line.state, scene.withPlace(place)));
        }
        return project.withStage(stage.withKinds(kinds));
    }

    /** The variables keep their ids, by which saved games know them. */
    private static State renamed(State state, Map<String, String> names) {
        return state.withVariables(state.variables().stream()
                .map(old -> Generated.is(old.id()) && names.containsKey(old.name())
                        ? new Variable(old.id(), names.getOrDefault(old.name(), ""), old.type(), old.initial())
                        : old)
                .toList());
    }
}
