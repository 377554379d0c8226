package org.playchart.editor.rooms;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.chart.Generated;
import org.playchart.chart.State;
import org.playchart.chart.Variable;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.language.Type;
import org.playchart.language.syntax.Effect;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.stage.Scene;
import org.playchart.stage.rooms.GoneFlags;

/** What can lock a door. A lock is nothing but the condition of the door's arrow. */
public final class DoorLocks {
    /** More flags than this make a condition that nobody can read. */
    private static final int MAX_LISTED = 8;

    private DoorLocks() {}

    /** The conditions that the arrow can read, each with its words: keys first, then items, then what stays gone. */
    public static Map<String, String> choices(EditorState editor, String transition) {
        State source = editor.outline().source(transition);
        List<Variable> visible = Stream.concat(Stream.of(source), editor.outline().ancestors(source.id()).stream())
                .flatMap(state -> state.variables().stream())
                .toList();
        Map<String, String> choices = new LinkedHashMap<>();
        choices.put("", "Not locked");
        visible.stream()
                .filter(variable -> variable.type().equals(Type.BOOL.name()) && !Generated.is(variable.id()))
                .map(Variable::name)
                .sorted(Comparator.comparing(name -> !name.matches("has\\p{Lu}.*")))
                .forEach(name -> choices.put(
                        name, name.matches("has\\p{Lu}.*") ? "Needs " + name.substring(3) : "Until " + name));
        for (Variable bag : visible) {
            editor.project().enums().stream()
                    .filter(type -> bag.bagOf().equals(Optional.of(type.name())))
                    .flatMap(type -> type.values().stream())
                    .forEach(item -> choices.put(
                            "has(" + bag.name() + ", " + item + ")", "Needs " + item + " in " + bag.name()));
        }
        StageEdits.runner(editor)
                .ifPresent(kind -> kind.scenes().forEach((state, scene) -> {
                    if (editor.outline().hasState(state)) {
                        addGone(editor, scene, editor.state(state).name(), visible, choices);
                    }
                }));
        return choices;
    }

    /** One choice for all the actors of a kind that stay gone in the room. */
    private static void addGone(
            EditorState editor, Scene scene, String room, List<Variable> visible, Map<String, String> choices) {
        flagsByKind(scene).forEach((kind, flags) -> {
            if (flags.size() <= MAX_LISTED
                    && !(flags.size() == 1 && isListedAsKey(editor, kind, choices))
                    && visible.stream().anyMatch(variable -> flags.contains(variable.name()))) {
                choices.put(
                        allGone(flags),
                        "Until " + (flags.size() > 1 ? "every " : "the ") + kind + " in " + room + " is gone");
            }
        });
    }

    /** Whether the kind, as it goes, makes true a variable that is a choice already, so that its being gone says the same. */
    private static boolean isListedAsKey(EditorState editor, String kind, Map<String, String> choices) {
        return StageEdits.stage(editor.project()).kind(kind).stream()
                .flatMap(key -> key.base().ruleTrees())
                .filter(rule -> rule.effects(Effect.Destroy.class).anyMatch(destroy -> destroy.other() == null))
                .flatMap(rule -> rule.effects(Effect.Assign.class))
                .anyMatch(change -> change.value().span().text().equals("true")
                        && choices.containsKey(change.target().name()));
    }

    /** For each kind of actor that stays gone in the scene, the flags of all its actors. */
    static Map<String, List<String>> flagsByKind(Scene scene) {
        Map<String, List<String>> flags = new LinkedHashMap<>();
        scene.place().stream()
                .filter(line -> line.contains("gone"))
                .map(line -> PlacementSyntax.read(line).tree())
                .forEach(line -> GoneFlags.placed(line)
                        .forEach(flag -> flags.computeIfAbsent(line.kindName(), kind -> new ArrayList<>())
                                .add(flag)));
        return flags;
    }

    static String allGone(List<String> flags) {
        return String.join(" and ", flags);
    }
}
