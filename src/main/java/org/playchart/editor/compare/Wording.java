package org.playchart.editor.compare;

import java.util.ArrayList;
import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.editor.model.Lists;
import org.playchart.editor.stage.PlacementText;
import org.playchart.language.Names;
import org.playchart.language.syntax.LabelParts;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.stage.tiles.Cell;

/** Says in a designer's words what a path of a {@link ProjectTree} leads to, and what a value there is. */
public final class Wording {
    private static final Map<String, String> NOUNS = table("""
            charts=chart; states=state; transitions=arrow; variables=variable; events=event; inputs=input; commands=command
            parameters=parameter; enums=enum; values=value; kinds=kind; props=prop; tests=test; tiles=tile; show=look
            move=move; place=placement; rules=rule; script=line; exports=export; notes=sticky note; tags=tag; clips=clip
            deleted=replacement in saves for; moved=old key in saves; dismissed=dismissed warning; with=input; keys=keys for
            rename=outer name of; while=while; translations=translation into""");

    private static final Map<String, String> FIELDS = table("""
            entry=entry actions; exit=exit actions; always=always true; says=what it says; initialActions=initial arrow's actions
            to=target; runs=linked chart; playthrough=starts a new game; back=closes the overlay; onSave=on every save
            oneWay=one way; at=position; stubs=shown as stubs; inside=states inside; #position=position; #size=size
            #collapsed=collapsed; #route=line; #cells=cells; #in=place; #states=order of the states inside
            #transitions=order of its arrows; #variables=order of its variables""");

    private static final Set<String> NAMING_STATES =
            Set.of("to", "initial", "freezes", "replacement", "inside", ProjectTree.IN);

    private static final int MAX_NAMES = 6;

    private final List<ProjectTree> trees;

    /** A thing is called as it is in the first version that has it. */
    public Wording(ProjectTree... trees) {
        this.trees = List.of(trees);
    }

    private static Map<String, String> table(String text) {
        return Pattern.compile("; |\n")
                .splitAsStream(text)
                .map(entry -> entry.split("=", 2))
                .collect(Collectors.toMap(entry -> entry[0], entry -> entry[1]));
    }

    /** Such as {@code state Shop, entry actions}. */
    public String subject(List<String> path) {
        List<String> words = new ArrayList<>();
        String chart = "";
        for (int index = 0; index < path.size(); index++) {
            String key = path.get(index);
            boolean more = index + 1 < path.size();
            if (more && path.get(index + 1).equals(ProjectTree.ORDER)) {
                words.add("order of " + (index == 0 ? "the " : "its ") + key);
                break;
            }
            boolean item = more
                    && (NOUNS.containsKey(key)
                            || holder(path.subList(0, index + 1))
                                    .has(Nodes.within(path.subList(0, index + 1), ProjectTree.ORDER)));
            if (item) {
                index++;
                words.add(item(path.subList(0, index + 1)));
                if (index == 1
                        && key.equals(ProjectTree.CHARTS)
                        && path.size() > 3
                        && !path.get(3).isEmpty()
                        && (NOUNS.containsKey(path.get(2)) || path.get(2).equals("layout"))) {
                    chart = Nodes.list(holder(path).field(List.of(ProjectTree.CHARTS), ProjectTree.ORDER))
                                            .indexOf(path.get(1))
                                    > 0
                            ? " in " + words.get(0)
                            : "";
                    words.clear();
                }
            } else if (!(more
                    && (key.equals("layout")
                            || (index == 0 && key.equals("stage") && NOUNS.containsKey(path.get(1)))))) {
                words.add(field(path.subList(0, index + 1)));
            }
        }
        if (words.isEmpty()) {
            return "the whole project";
        }
        words.set(0, words.get(0) + chart);
        if (isGameScene(path)) {
            words.remove(0);
            words.set(0, "scene of " + sceneName(path.subList(0, 5)));
        }
        return oneLine(String.join(", ", words).replace(", while ", " while "));
    }

    /** The first kind is the game itself, whose scenes a designer knows by their states alone. */
    private boolean isGameScene(List<String> path) {
        return path.size() > 4
                && ProjectTree.isKind(path.subList(0, 3))
                && path.get(3).equals("while")
                && Nodes.list(holder(path).field(ProjectTree.KINDS, ProjectTree.ORDER))
                                .indexOf(path.get(2))
                        == 0;
    }

    /** That of the scene's state, or of its kind for a base scene. */
    public String sceneName(List<String> scene) {
        return scene.size() > 4 ? inChart(chartOf(scene), ProjectTree.STATES, scene.get(4)) : name(scene);
    }

    /** Such as {@code Added state Inn}. A part of a kind follows the kind, which would else seem to be what was added. */
    String done(String verb, List<String> thing) {
        return capitalised(
                thing.size() > 4 && ProjectTree.isKind(thing.subList(0, 3)) && NOUNS.containsKey(Nodes.step(thing, 1))
                        ? subject(Nodes.above(thing, 2)) + ": " + verb + " " + item(thing)
                        : verb + " " + subject(thing));
    }

    /** The last key of the path, in words. */
    public String field(List<String> path) {
        String key = TreeKeys.step(path, 0);
        if (key.equals("to") && !path.get(0).equals(ProjectTree.CHARTS)) {
            return key;
        } else if (key.equals("initial")) {
            return path.size() == 3 || ProjectTree.is(ProjectTree.STATES, Nodes.above(path, 1))
                    ? "initial state"
                    : "initial value";
        } else if (key.equals(ProjectTree.IN) && path.size() > 2) {
            return path.get(2).equals(ProjectTree.ARROWS) ? "source" : "the state that it is in";
        } else if (TreeKeys.step(path, 2).equals("translations")) {
            return Excerpts.opening(quoted(holder(path).text(path, "source")));
        }
        return FIELDS.getOrDefault(key, oneLine(Nodes.step(path, 0)));
    }

    private String item(List<String> path) {
        String list = Nodes.step(path, 1);
        String id = Nodes.step(path, 0);
        ProjectTree tree = holder(path);
        String noun = NOUNS.getOrDefault(list, list);
        if (tree.get(Nodes.above(path, 1)) instanceof List
                || (!tree.has(path) && TreeKeys.step(path, 0).matches("\\d+"))) {
            return noun;
        } else if (ProjectTree.is(ProjectTree.ARROWS, path)) {
            return noun + " " + arrow(path);
        } else if (ProjectTree.is(ProjectTree.VARIABLES, path)
                && !tree.text(path, ProjectTree.IN).isEmpty()) {
            return noun + " " + name(path) + " of " + name(tree.owner(path));
        } else if (ProjectTree.isKind(Nodes.above(path, 2))
                && List.of("while", "keys", "inputs").contains(list)) {
            return noun + " "
                    + inChart(
                            chartOf(path),
                            list.equals("while") ? ProjectTree.STATES : list.equals("keys") ? "events" : list,
                            id);
        }
        return switch (list) {
            case "notes" ->
                noun + " " + quoted(tree.text(path, "text").lines().findFirst().orElse(""));
            case "tests" -> noun + " " + quoted(name(path));
            case "translations" -> noun + " " + Locale.forLanguageTag(id).getDisplayName(Locale.ENGLISH);
            default -> (tree.field(path, ProjectTree.CELLS) == null ? noun : "layer") + " " + name(path);
        };
    }

    private String arrow(List<String> path) {
        ProjectTree tree = holder(path);
        Object targets = tree.field(path, "to");
        String label = tree.text(path, "label");
        String end = tree.field(path, "back") != null
                ? " → back"
                : targets == null ? "" : " → " + value(Nodes.within(path, "to"), targets);
        String trigger = LabelParts.of(label).trigger().strip();
        return name(tree.owner(path))
                + end
                + (!trigger.isEmpty() ? " on " + oneLine(trigger) : label.isBlank() ? "" : " " + quoted(label));
    }

    /** The names of the first few things. */
    public String some(Collection<List<String>> things) {
        List<String> names = things.stream().distinct().map(this::name).toList();
        return Names.listed(
                names.size() <= MAX_NAMES
                        ? names
                        : Lists.plus(names.subList(0, MAX_NAMES - 1), (names.size() - MAX_NAMES + 1) + " others"),
                "and");
    }

    /** Its id if it has no name. */
    public String name(List<String> thing) {
        String name = holder(thing).text(thing, ProjectTree.NAME);
        return oneLine(name.isEmpty() ? Nodes.step(thing, 0) : name);
    }

    /** A compiled id leads through the states that run linked charts. */
    private String inChart(String chart, String list, String id) {
        List<String> path = list.equals(ProjectTree.STATES)
                ? ProjectTree.state(chart, id)
                : List.of(ProjectTree.CHARTS, chart, list, id);
        String[] steps = id.split("/", 2);
        List<String> host = ProjectTree.state(chart, steps[0]);
        return steps.length == 1 || holder(path).has(path)
                ? name(path)
                : name(host) + " › " + inChart(holder(host).text(Nodes.within(host, "runs"), "type"), list, steps[1]);
    }

    private String chartOf(List<String> path) {
        List<String> kind = path.subList(0, Math.min(3, path.size()));
        return path.size() > 1 && path.get(0).equals(ProjectTree.CHARTS)
                ? path.get(1)
                : holder(kind).text(kind, "chart");
    }

    public String value(List<String> path, @Nullable Object value) {
        String key = TreeKeys.step(path, 0);
        if (value == null || value instanceof Boolean) {
            return value == null ? "none" : "yes";
        } else if (value instanceof List<?> items && items.stream().allMatch(Number.class::isInstance)) {
            return String.join(
                    key.toLowerCase(Locale.ROOT).endsWith("size") || key.equals(ProjectTree.COLLAPSED)
                            ? " × "
                            : key.equals("range") ? " to " : ", ",
                    Nodes.texts(items));
        } else if (NodeForm.of(path, false, value) == NodeForm.ORDER) {

            return Nodes.texts(value).stream()
                    .map(id -> ProjectTree.inOrder(path, id))
                    .filter(trees.get(0)::has)
                    .map(thing -> ProjectTree.is(ProjectTree.ARROWS, thing) ? arrow(thing) : name(thing))
                    .collect(Collectors.joining(", "));
        } else if (value instanceof List<?> items) {
            return items.stream()
                    .map(item -> NAMING_STATES.contains(key) ? state(path, item) : value(Nodes.within(path, "0"), item))
                    .collect(Collectors.joining(", "));
        } else if (value instanceof Map) {
            return record(path, Nodes.map(value));
        } else if (key.equals("chart")) {
            return name(List.of(ProjectTree.CHARTS, value.toString()));
        } else if (NAMING_STATES.contains(key)
                && !key.equals("initial")
                && !key.equals("to")
                && path.get(0).equals(ProjectTree.CHARTS)) {
            return state(path, value);
        }
        if (value instanceof String line && TreeKeys.step(path, 1).equals("place")) {
            return placement(line).orElse(quoted(line));
        }
        return value instanceof String text ? quoted(text) : value.toString();
    }

    /** Such as {@code Coin at 10, 20 with worth 5}. Nothing for one with a mistake, or with no position. */
    private static Optional<String> placement(String line) {
        return PlacementText.of(line)
                .filter(placed -> PlacementSyntax.read(line).mistake().isEmpty()
                        && !placed.value("x").isEmpty()
                        && !placed.value("y").isEmpty())
                .map(placed -> {
                    String values = placed.with("x", "").with("y", "").values().entrySet().stream()
                            .map(value -> value.getKey() + " " + value.getValue())
                            .collect(Collectors.joining(", "));
                    return oneLine((placed.count() + " " + placed.kind()).strip() + " at " + placed.value("x") + ", "
                            + placed.value("y") + (values.isEmpty() ? "" : " with " + values)
                            + (placed.ending().isEmpty() ? "" : ", " + placed.ending()));
                });
    }

    /** What a thing holds beyond what its {@link #subject} says, as far as that fits a line. */
    public String contents(List<String> thing) {
        Map<String, Object> shown = new LinkedHashMap<>(Nodes.map(holder(thing).get(thing)));
        shown.keySet().removeAll(List.of(ProjectTree.NAME, "to", "back", "source", "at"));
        shown.entrySet()
                .removeIf(field -> field.getValue() instanceof Map
                        || NodeForm.of(Nodes.within(thing, field.getKey()), false, field.getValue())
                                == NodeForm.SEQUENCE);
        if (shown.get("label") instanceof String label
                && LabelParts.of(label).trigger().equals(label)) {
            shown.remove("label");
        }
        return record(thing, shown);
    }

    private String state(List<String> path, Object id) {
        return inChart(chartOf(path), ProjectTree.STATES, id.toString());
    }

    private String record(List<String> path, Map<String, Object> fields) {
        Function<String, String> key = step -> TreeKeys.step(Nodes.within(path, step), 0);
        String type = key.apply("type").equals(TreeKeys.ID) ? "" : Nodes.text(fields.get("type"));
        String rest = fields.entrySet().stream()
                .filter(field -> !key.apply(field.getKey()).matches("type|id|#.*|"))
                .map(field -> field(Nodes.within(path, field.getKey()))
                        + (field.getValue() instanceof Boolean
                                ? ""
                                : " " + value(Nodes.within(path, field.getKey()), field.getValue())))
                .collect(Collectors.joining(", "));
        String head = TreeKeys.step(path, 0).equals("runs") ? name(List.of(ProjectTree.CHARTS, type)) : oneLine(type);
        return head.isEmpty() || rest.isEmpty() ? head + rest : head + " with " + rest;
    }

    /** Such as {@code 3 cells from column 2, row 1 to column 4, row 1}. There must be some. */
    public static String cells(Collection<Cell> cells) {
        IntSummaryStatistics columns = cells.stream().mapToInt(Cell::column).summaryStatistics();
        IntSummaryStatistics rows = cells.stream().mapToInt(Cell::row).summaryStatistics();
        String first = "column " + columns.getMin() + ", row " + rows.getMin();
        return cells.size() == 1
                ? "the cell at " + first
                : cells.size() + " cells from " + first + " to column " + columns.getMax() + ", row " + rows.getMax();
    }

    /** Names the tiles with these ids, of which an empty one is an empty cell. */
    public String tiles(Stream<String> ids) {
        List<String> names = ids.distinct()
                .map(id -> id.isEmpty()
                        ? "empty"
                        : holder(ProjectTree.tile(id)).text(ProjectTree.tile(id), ProjectTree.NAME))
                .map(name -> name.isEmpty() ? "a tile with no name" : oneLine(name))
                .distinct()
                .toList();
        return Names.listed(names, "and");
    }

    public static String capitalised(String words) {
        return words.isEmpty() ? words : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    private static String quoted(String text) {
        return "“" + oneLine(text) + "”";
    }

    /** A designer's text must not steer the terminal. */
    public static String oneLine(String text) {
        return text.replaceAll("\\R", " ↵ ").replaceAll("\\p{Cc}", " ");
    }

    /** The first version that has the path, or else the most of it. */
    private ProjectTree holder(List<String> path) {
        for (int missing = 0; missing < path.size(); missing++) {
            for (ProjectTree tree : trees) {
                if (tree.has(Nodes.above(path, missing))) {
                    return tree;
                }
            }
        }
        return trees.get(0);
    }
}
