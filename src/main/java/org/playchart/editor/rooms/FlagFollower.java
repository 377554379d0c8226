package org.playchart.editor.rooms;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.Place;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.Lists;
import org.playchart.editor.references.NameReference;
import org.playchart.editor.references.ProjectTextWalker;
import org.playchart.editor.references.TextSite;
import org.playchart.editor.references.Usages;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Scene;
import org.playchart.stage.SceneItem;
import org.playchart.stage.rooms.GoneFlags;

/**
 * After an edit, changes the conditions that are about actors which stay gone.
 *
 * @param edited as the edit left it, where a copy still has the flag of its original
 * @param named the same, with a flag of its own on every line
 */
record FlagFollower(Project before, Project edited, Project named) {
    Project followed() {
        Map<String, String> copies = new HashMap<>();
        Map<String, String> groups = new LinkedHashMap<>();
        List<ActorKind> kinds = StageEdits.stage(named).kinds();
        for (int index = 0; index < kinds.size(); index++) {
            ActorKind kind = kinds.get(index);
            for (String state : Lists.plus(List.copyOf(kind.scenes().keySet()), "")) {
                Scene old = scene(before, kind.name(), state);
                if (!old.place().equals(kind.scene(state).place())) {
                    addCopies(StageEdits.stage(edited).kinds().get(index).scene(state), kind.scene(state), copies);
                    addGroups(old, kind.scene(state), groups);
                }
            }
        }
        Project project = copies.isEmpty()
                ? named
                : Usages.replaced(
                        named,
                        (reference, site) -> Optional.ofNullable(copies.get(reference.name()))
                                .filter(flag -> reference.role() == NameReference.NameRole.VALUE && isAdded(site)));
        return groups.isEmpty() ? project : ProjectTextWalker.changed(project, (site, text) -> replaced(text, groups));
    }

    private static String replaced(String text, Map<String, String> conditions) {
        String changed = text;
        for (Map.Entry<String, String> condition : conditions.entrySet()) {
            if (changed.contains(condition.getKey())) {
                changed = changed.replaceAll(
                        "(?<![\\p{L}\\p{N}_])" + Pattern.quote(condition.getKey()) + "(?![\\p{L}\\p{N}_])",
                        Matcher.quoteReplacement(condition.getValue()));
            }
        }
        return changed;
    }

    /** What was copied along with an actor is about the copy. */
    private static void addCopies(Scene copied, Scene own, Map<String, String> copies) {
        for (int line = 0; line < own.place().size(); line++) {
            if (!copied.place().get(line).equals(own.place().get(line))) {
                List<String> original = GoneFlags.declared(
                        PlacementSyntax.read(copied.place().get(line)).tree());
                List<String> copy = GoneFlags.declared(
                        PlacementSyntax.read(own.place().get(line)).tree());
                IntStream.range(0, original.size()).forEach(index -> copies.put(original.get(index), copy.get(index)));
            }
        }
    }

    /** A condition on all the actors of a kind in a room stays that, as they come and go. One flag may mean just one. */
    private static void addGroups(Scene old, Scene now, Map<String, String> groups) {
        Map<String, List<String>> current = DoorLocks.flagsByKind(now);
        DoorLocks.flagsByKind(old).forEach((kind, flags) -> {
            List<String> others = current.getOrDefault(kind, flags);
            if (flags.size() > 1 && !others.equals(flags)) {
                groups.put(DoorLocks.allGone(flags), DoorLocks.allGone(others));
            }
        });
    }

    private boolean isAdded(TextSite site) {
        if (site.place() instanceof Place.OnStage place) {
            return SceneItem.at(place)
                    .filter(item -> item.index()
                            >= item.section()
                                    .of(scene(before, place.kind(), place.state()))
                                    .size())
                    .isPresent();
        }
        return site.place() instanceof Place.InChart place
                && before.chartWithId(place.chart())
                        .map(ChartOutline::new)
                        .filter(chart -> place instanceof Place.AtTransition arrow
                                ? !chart.hasTransition(arrow.transition())
                                : !chart.hasState(place.state()))
                        .isPresent();
    }

    private static Scene scene(Project project, String kind, String state) {
        return StageEdits.stage(project).kind(kind).map(own -> own.scene(state)).orElse(Scene.EMPTY);
    }
}
