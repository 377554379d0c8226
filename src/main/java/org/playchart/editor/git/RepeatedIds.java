package org.playchart.editor.git;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.model.Lists;
import org.playchart.json.JsonField;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;
import org.playchart.project.generated.StageDeclarations;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;

/**
 * Reads the two sides of a text with markers where they hold a thing twice. That happens when one side has moved it:
 * git puts it in its new place for both, and leaves the other side's version of the old place in a conflict.
 */
final class RepeatedIds {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();
    private static final Set<String> IN_WHOLE_CHART = Set.of("states", "transitions");

    /** One copy of a thing, and what holds it. */
    private record Copy(List<Object> list, Object thing, String owner) {}

    private RepeatedIds() {}

    /** Mine and theirs, or nothing if something else is wrong with them. */
    static Optional<List<Project>> sides(MarkedText text) {
        try {
            Object mine = read(text.mine());
            Object theirs = read(text.theirs());
            keepOwn(mine, copies(read(text.theirs())), true);
            keepOwn(theirs, copies(read(text.mine())), false);
            return Optional.of(Stream.of(mine, theirs)
                    .map(ProjectFile::of)
                    .map(StageDeclarations::updated)
                    .toList());
        } catch (JacksonException | JsonField.Invalid damage) {
            return Optional.empty();
        }
    }

    private static Object read(String text) {
        try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), text)) {
            return Nodes.map(JsonField.read(parser).value());
        }
    }

    /** The copy that the other side lacks is this side's own. If both have both, each keeps another, so they conflict. */
    private static void keepOwn(Object side, Map<String, List<Copy>> others, boolean first) {
        while (true) {
            Map.Entry<String, List<Copy>> repeated = copies(side).entrySet().stream()
                    .filter(thing -> thing.getValue().size() > 1)
                    .findFirst()
                    .orElse(null);
            if (repeated == null) {
                return;
            }
            List<Copy> copies = repeated.getValue();
            Map<String, Object> shared = new HashMap<>();
            others.getOrDefault(repeated.getKey(), List.of()).forEach(copy -> shared.put(copy.owner, copy.thing));
            List<Copy> foreign = Lists.without(copies, copy -> !shared.containsKey(copy.owner));
            List<Copy> spare = foreign.isEmpty() ? copies : foreign;
            Copy dropped = spare.get(first ? spare.size() - 1 : 0);
            dropped.list.remove(first ? dropped.list.lastIndexOf(dropped.thing) : dropped.list.indexOf(dropped.thing));
            copies.remove(dropped);
            rescue(Nodes.map(dropped.thing), Nodes.map(shared.get(dropped.owner)), Nodes.map(copies.get(0).thing));
        }
    }

    /** Git may have put some of this side's own lines into the copy that goes. */
    private static void rescue(Map<String, Object> dropped, Map<String, Object> others, Map<String, Object> kept) {
        dropped.forEach((key, value) -> {
            if (value instanceof List<?> items && items.stream().allMatch(Map.class::isInstance)) {
                List<Object> all = new ArrayList<>(Nodes.list(kept.get(key)));
                all.addAll(Lists.without(
                        Nodes.list(value),
                        item -> all.contains(item)
                                || Nodes.list(others.get(key)).contains(item)));
                kept.put(key, all);
            } else if (!value.equals(others.get(key))) {
                kept.put(key, value);
            }
        });
    }

    /** By where each id must be unique, outer things first. */
    private static Map<String, List<Copy>> copies(Object side) {
        Map<String, List<Copy>> copies = new LinkedHashMap<>();
        collect(Nodes.map(side), "", "", copies);
        return copies;
    }

    private static void collect(Map<String, Object> node, String path, String chart, Map<String, List<Copy>> copies) {
        node.forEach((key, value) -> {
            if (value instanceof Map) {
                collect(Nodes.map(value), path + "/" + key, chart, copies);
            }
            for (Object item : Nodes.list(value)) {
                Map<String, Object> thing = Nodes.map(item);
                String id = Nodes.text(thing.containsKey("id") ? thing.get("id") : thing.get("name"));
                if (!id.isEmpty()) {
                    String unique = (IN_WHOLE_CHART.contains(key) ? chart : path) + "/" + key + "/" + id;
                    copies.computeIfAbsent(unique, unused -> new ArrayList<>())
                            .add(new Copy(Nodes.list(value), item, path));
                    collect(thing, unique, key.equals("charts") ? unique : chart, copies);
                }
            }
        });
    }
}
