package org.playchart.editor.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Place;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.compare.Referents;
import org.playchart.editor.compare.Wording;
import org.playchart.editor.model.Lists;
import org.playchart.editor.references.NameReference;
import org.playchart.editor.references.ProjectTextWalker;
import org.playchart.editor.references.Usages;

/** Something in a tree that needs a thing, both by their paths. */
record ThingUse(List<String> thing, List<String> user) {
    /** The uses by id. Each user is the value that would go with the thing if the editor deleted that. */
    static List<ThingUse> byId(ProjectTree tree) {
        List<ThingUse> uses = new ArrayList<>();
        for (List<String> state : Stream.concat(tree.charts().stream(), tree.all(ProjectTree.STATES).stream())
                .toList()) {
            Stream.of(ProjectTree.IN, "initial", "freezes")
                    .forEach(key -> states(tree.field(state, key), state.get(1), Nodes.within(state, key), uses));
            if (tree.field(state, "runs") instanceof Map<?, ?> link) {
                uses.add(new ThingUse(
                        List.of(ProjectTree.CHARTS, Nodes.text(link.get("type"))), Nodes.within(state, "runs")));
            }
        }
        for (List<String> member : Stream.concat(
                        tree.all(ProjectTree.ARROWS).stream(), tree.all(ProjectTree.VARIABLES).stream())
                .toList()) {
            Stream.of(ProjectTree.IN, "to")
                    .forEach(key -> states(tree.field(member, key), member.get(1), member, uses));
        }
        for (List<String> chart : tree.charts()) {
            tree.items(Nodes.within(chart, "deleted"))
                    .forEach(gone -> states(
                            tree.field(gone, "replacement"), chart.get(1), Nodes.within(gone, "replacement"), uses));
        }
        for (List<String> kind : tree.items(ProjectTree.KINDS)) {
            List<String> chart = List.of(ProjectTree.CHARTS, tree.text(kind, "chart"));
            uses.add(new ThingUse(chart, Nodes.within(kind, "chart")));
            for (List<String> keys : List.of(
                    List.of("while", ProjectTree.STATES), List.of("keys", "events"), List.of("inputs", "inputs"))) {
                for (List<String> entry : tree.items(Nodes.within(kind, keys.get(0)))) {
                    compiled(tree, chart, keys.get(1), Nodes.step(entry, 0))
                            .forEach(thing -> uses.add(new ThingUse(thing, entry)));
                }
            }
        }
        return uses;
    }

    private static void states(@Nullable Object ids, String chart, List<String> user, List<ThingUse> uses) {
        for (String id : ids instanceof String one ? List.of(one) : Nodes.texts(ids)) {
            uses.add(new ThingUse(ProjectTree.state(chart, id), user));
        }
    }

    /** A compiled id names a thing of a linked chart, after the states that lead to it. */
    private static List<List<String>> compiled(ProjectTree tree, List<String> chart, String list, String id) {
        String[] steps = id.split("/", 2);
        if (steps.length == 1 || tree.has(Nodes.within(chart, list, id))) {
            return List.of(Nodes.within(chart, list, id));
        }
        List<String> host = ProjectTree.state(chart.get(1), steps[0]);
        return Lists.plus(
                compiled(
                        tree,
                        List.of(ProjectTree.CHARTS, tree.text(Nodes.within(host, "runs"), "type")),
                        list,
                        steps[1]),
                host);
    }

    /** The things that some place names more often in the later version, each with such a place and its text. */
    static Map<List<String>, String> newlyNamed(Referents earlier, Referents later) {
        Map<ThingUse, Integer> known = new HashMap<>();
        byName(earlier, (use, usage) -> known.merge(use, 1, Integer::sum));
        Map<List<String>, String> named = new HashMap<>();
        byName(later, (use, usage) -> {
            if (known.merge(use, -1, Integer::sum) < 0) {
                named.computeIfAbsent(
                        use.thing,
                        thing -> Wording.oneLine(
                                "Used it in " + usage.site().place().description() + ": “" + usage.text() + "”"));
            }
        });
        return named;
    }

    /** The users are given by ids, but not as paths. */
    private static void byName(Referents names, BiConsumer<ThingUse, Usages.Usage> found) {
        ProjectTextWalker.forEach(names.resolver().project(), (site, text) -> {
            List<String> user = site.place() instanceof Place.OnStage scene
                    ? List.of(names.kindId(scene), scene.state())
                    : site.testLine().map(line -> List.of(line.test().id())).orElseGet(site.place()::key);
            for (NameReference reference : NameReference.in(text, site.grammar())) {
                names.of(reference, site, thing -> false)
                        .ifPresent(thing -> found.accept(new ThingUse(thing, user), new Usages.Usage(site, text)));
            }
        });
    }
}
