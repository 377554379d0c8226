package org.playchart.editor.compare;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Generated;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;

/**
 * A project's JSON, rearranged so that a path of keys and ids leads to the same thing in every version. It follows the
 * file, so a key that is added to the format is compared and merged with no change here.
 *
 * <ul>
 *   <li>A list of things with ids or names is a map by id, with their order under {@link #ORDER}.
 *   <li>A chart holds all its states, arrows and variables side by side. Each names the state that it is {@link #IN},
 *       and that state has their order, under {@link #orderOf}. The chart's own node is its root state.
 *   <li>A state holds its box, and an arrow its route.
 *   <li>A layer holds its origin, legend and rows under {@link #CELLS}.
 * </ul>
 *
 * An id may be spelled like a key, so paths are read with {@link TreeKeys}. An order may lack some ids and have stale ones. Maps are changed in place, and lists never are.
 */
public final class ProjectTree {
    public static final String ORDER = "";
    public static final String CHARTS = "charts";
    public static final String STATES = "states";
    public static final String ARROWS = "transitions";
    public static final String VARIABLES = "variables";
    public static final List<String> MEMBERS = List.of(STATES, ARROWS, VARIABLES);
    public static final List<String> KINDS = List.of("stage", "kinds");
    public static final String NAME = "name";

    /** The id of a state, or empty for the root. */
    public static final String IN = "#in";

    public static final String POSITION = "#position";

    /** That of the box when it is open. */
    public static final String SIZE = "#size";

    /** The size of the box while it is collapsed. */
    public static final String COLLAPSED = "#collapsed";

    public static final String ROUTE = "#route";
    public static final String CELLS = "#cells";

    private Map<String, Object> root;

    public ProjectTree(Object root) {
        this.root = Nodes.map(root);
    }

    /** Leaves out its conflicts, and the arrows that {@link StageDeclarations} makes afresh. */
    public static ProjectTree of(Project project) {
        return new ProjectTree(TreeBuilder.tree(Nodes.map(ProjectFile.json(project.withConflicts(List.of())))));
    }

    /** Throws {@link JsonField.Invalid} if changes have left it no project. */
    public Project project() {
        return ProjectFile.of(FileBuilder.file(root));
    }

    public Map<String, Object> root() {
        return root;
    }

    public ProjectTree copy() {
        return new ProjectTree(Nodes.copy(root));
    }

    public static String orderOf(String members) {
        return "#" + members;
    }

    public static List<String> state(String chart, String id) {
        return id.isEmpty() || id.equals(chart) ? List.of(CHARTS, chart) : List.of(CHARTS, chart, STATES, id);
    }

    /** Whether the path is that of one of a chart's states, arrows or variables, as asked. */
    public static boolean is(String members, List<String> path) {
        return path.size() == 4 && path.get(0).equals(CHARTS) && path.get(2).equals(members);
    }

    public static boolean isMember(List<String> path) {
        return MEMBERS.stream().anyMatch(members -> is(members, path));
    }

    public static boolean isKind(List<String> path) {
        return Nodes.above(path, 1).equals(KINDS);
    }

    /** A step into a list is an index. */
    public @Nullable Object get(List<String> path) {
        Object node = root;
        for (String step : path) {
            if (node instanceof List<?> items) {
                int index = step.matches("\\d{1,9}") ? Integer.parseInt(step) : items.size();
                node = index < items.size() ? items.get(index) : null;
            } else {
                node = node instanceof Map<?, ?> entries ? entries.get(step) : null;
            }
        }
        return node;
    }

    public boolean has(List<String> path) {
        return get(path) != null;
    }

    public @Nullable Object field(List<String> path, String key) {
        return Nodes.map(get(path)).get(key);
    }

    public String text(List<String> path, String key) {
        return Nodes.text(field(path, key));
    }

    /** Makes the maps on the way. Null removes the value. */
    public void put(List<String> path, @Nullable Object value) {
        if (path.isEmpty()) {
            root = Nodes.map(value);
        } else if (value != null || has(path)) {
            Map<String, Object> node = root;
            for (String step : Nodes.above(path, 1)) {
                node = Nodes.map(node.computeIfAbsent(step, unused -> new LinkedHashMap<>()));
            }
            Nodes.set(node, Nodes.step(path, 0), value);
        }
    }

    /** The path of the state that a state, an arrow or a variable is in. */
    public List<String> owner(List<String> member) {
        return state(member.get(1), text(member, IN));
    }

    /** The path of the order in which a thing stands. */
    public List<String> orderAround(List<String> thing) {
        return isMember(thing)
                ? Nodes.within(owner(thing), orderOf(thing.get(2)))
                : Nodes.within(Nodes.above(thing, 1), ORDER);
    }

    /** The path of a thing that stands in an order. */
    public static List<String> inOrder(List<String> order, String id) {
        String key = Nodes.step(order, 0);
        return key.equals(ORDER)
                ? Nodes.within(Nodes.above(order, 1), id)
                : List.of(CHARTS, order.get(1), key.substring(1), id);
    }

    /** The paths of the things in one list. */
    public List<List<String>> items(List<String> list) {
        return Nodes.map(get(list)).keySet().stream()
                .filter(id -> !id.equals(ORDER))
                .map(id -> Nodes.within(list, id))
                .toList();
    }

    public List<List<String>> charts() {
        return items(List.of(CHARTS));
    }

    /** The things in one list of every chart, such as its states. */
    public List<List<String>> all(String members) {
        return charts().stream()
                .flatMap(chart -> items(Nodes.within(chart, members)).stream())
                .toList();
    }

    /** Every kind's base scene, which is the kind's own node, and its other scenes. */
    public List<List<String>> scenes() {
        return items(KINDS).stream()
                .flatMap(kind -> Stream.concat(Stream.of(kind), items(Nodes.within(kind, "while")).stream()))
                .toList();
    }

    /** The cells of every layer. */
    public List<List<String>> grids() {
        return scenes().stream()
                .flatMap(scene -> items(Nodes.within(scene, "tiles")).stream())
                .map(layer -> Nodes.within(layer, CELLS))
                .toList();
    }

    public static List<String> tile(String id) {
        return List.of("stage", "tiles", id);
    }

    /** Whether the path leads to or into an event or a variable that the editor keeps for the stage. */
    public boolean isGenerated(List<String> path) {
        return path.size() > 3
                && path.get(0).equals(CHARTS)
                && List.of("events", VARIABLES).contains(path.get(2))
                && (Generated.is(path.get(3)) || Generated.is(text(path.subList(0, 4), "id")));
    }

    /** The paths of all things with ids, each before those inside it. */
    public List<List<String>> things() {
        List<List<String>> things = new ArrayList<>();
        collect(List.of(), root, things);
        return things;
    }

    private static void collect(List<String> path, Map<String, Object> node, List<List<String>> things) {
        node.forEach((key, value) -> {
            if (value instanceof Map) {
                List<String> inner = Nodes.within(path, key);
                if (node.containsKey(ORDER)) {
                    things.add(inner);
                }
                collect(inner, Nodes.map(value), things);
            }
        });
    }
}
