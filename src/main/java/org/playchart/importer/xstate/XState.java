package org.playchart.importer.xstate;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.playchart.chart.Chart;
import org.playchart.chart.Kind;
import org.playchart.importer.draft.Link;
import org.playchart.importer.draft.Shape;
import org.playchart.importer.draft.Sketch;
import org.playchart.importer.draft.Wording;
import org.playchart.language.Context;
import org.playchart.language.Names;
import org.playchart.language.Quotes;
import org.playchart.language.Value;
import org.playchart.project.FileProblem;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Builds a chart from a machine's configuration. */
public final class XState {
    private static final Set<String> KNOWN = Set.of(
            "id",
            "key",
            "type",
            "history",
            "target",
            "initial",
            "states",
            "on",
            "always",
            "after",
            "onDone",
            "invoke",
            "entry",
            "exit",
            "onEntry",
            "onExit",
            "description",
            "context",
            "$schema",
            "version",
            "predictableActionArguments",
            "preserveActionOrder");

    private final Sketch sketch;
    private final Map<Shape, Json> configs = new LinkedHashMap<>();
    private final Map<String, Shape> ids = new HashMap<>();

    private XState(Sketch sketch) {
        this.sketch = sketch;
    }

    /** Whether a text is JSON that has states and is no project. */
    public static boolean recognises(String text) {
        try {
            Json file = Json.read(text);
            return file.get("states").node().isObject()
                    && !file.get("playchart").isPresent();
        } catch (JacksonException damaged) {
            return false;
        }
    }

    /** The text must be {@linkplain #recognises recognised}. */
    public static Chart read(String text, Sketch sketch) throws FileProblem {
        XState reader = new XState(sketch);
        Json machine = Json.read(text);
        sketch.root.name = machine.get("key", "id").text().isBlank()
                ? sketch.root.name
                : machine.get("key", "id").text();
        reader.gather(sketch.root, machine);
        machine.get("context").entries().forEach(reader::variable);
        for (Map.Entry<Shape, Json> state : reader.configs.entrySet()) {
            reader.fill(state.getKey(), state.getValue());
        }
        return sketch.chart();
    }

    private void gather(Shape shape, Json config) throws FileProblem {
        configs.put(shape, config);
        ids.putIfAbsent(config.get("id").text(), shape);
        shape.kind = switch (config.get("type").text()) {
            case "parallel" -> Kind.PARALLEL;
            case "final" -> Kind.FINAL;
            default ->
                config.get("history").text().equals("deep")
                        ? Kind.DEEP_HISTORY
                        : config.get("type").text().equals("history")
                                        || config.get("history").text().matches("shallow|true")
                                ? Kind.SHALLOW_HISTORY
                                : Kind.PLAIN;
        };
        sketch.note(shape, config.get("description").text());
        config.entries().forEach((key, value) -> {
            if (!KNOWN.contains(key)
                    && !(value.node().size() == 1 && value.get("playchart").isPresent())) {
                sketch.remark(
                        value.line(), Wording.excerpt(key) + " has no counterpart in a chart, and was left out", shape);
            }
        });
        for (Map.Entry<String, Json> child : config.get("states").entries().entrySet()) {
            gather(sketch.add(child.getKey(), shape, child.getValue().line()), child.getValue());
        }
    }

    private void variable(String name, Json value) {
        JsonNode node = value.node();
        Optional<Value> start = Optional.ofNullable(
                node.isBoolean()
                        ? Value.of(node.booleanValue())
                        : node.isNumber() && Math.abs(node.numberValue().doubleValue()) < 1e15
                                ? Value.of(node.numberValue().doubleValue())
                                : node.isString() && node.stringValue().length() <= Context.MAX_TEXT
                                        ? Value.of(node.stringValue())
                                        : null);
        start.filter(unused -> Names.isWord(name))
                .ifPresentOrElse(
                        known -> sketch.variables.put(name, known),
                        () -> sketch.remark(
                                value.line(),
                                Wording.excerpt(name)
                                        + " was left out: a variable has a one-word name, and holds a number, a text, or true or false",
                                sketch.root));
    }

    private void fill(Shape shape, Json config) throws FileProblem {
        Json initial = shape.kind.isHistory() ? config.get("target") : config.get("initial");
        for (Json target : (initial.node().isObject() ? initial.get("target") : initial).items()) {
            shape.initial.add(resolve(target, shape.kind.isHistory() ? shape.parent() : shape, shape));
        }
        shape.initialActions.addAll(texts(initial.get("actions")));
        shape.entry.addAll(texts(config.get("entry", "onEntry")));
        shape.exit.addAll(texts(config.get("exit", "onExit")));
        for (Json arrow : config.get("on").node().isArray() ? config.get("on").items() : List.<Json>of()) {
            link(shape, trigger(arrow.get("event").text()), arrow);
        }
        // The wildcard is tried last, wherever it stands.
        for (Map.Entry<String, Json> arrows : config.get("on").entries().entrySet().stream()
                .sorted(Comparator.comparing(entry -> entry.getKey().equals("*")))
                .toList()) {
            links(shape, trigger(arrows.getKey()), arrows.getValue());
        }
        links(shape, "always", config.get("always"));
        links(shape, "done", config.get("onDone"));
        for (Json arrow :
                config.get("after").node().isArray() ? config.get("after").items() : List.<Json>of()) {
            link(shape, delay(arrow.get("delay").text(), arrow, shape), arrow);
        }
        for (Map.Entry<String, Json> arrows : config.get("after").entries().entrySet()) {
            links(shape, delay(arrows.getKey(), arrows.getValue(), shape), arrows.getValue());
        }
        for (Json invoke : config.get("invoke").items()) {
            String service = invoke.get("id").text().isEmpty()
                    ? name(invoke.get("src"))
                    : invoke.get("id").text();
            shape.entry.add(new Shape.Text(invoke.line(), "invoke " + service));
            links(shape, Quotes.quote(service + " done"), invoke.get("onDone"));
            links(shape, Quotes.quote(service + " failed"), invoke.get("onError"));
        }
    }

    private String trigger(String event) {
        Shape finished = ids.get(event.replaceFirst("^(xstate\\.)?done\\.state\\.", ""));
        if (event.matches("(?s)(xstate\\.)?done\\.state\\..+") && finished != null && !finished.isRoot()) {
            return "done(" + sketch.spelled(finished) + ")";
        }
        return event.isEmpty() ? "always" : event.equals("*") ? "any" : Names.spelled(event);
    }

    private String delay(String key, Json arrows, Shape shape) {
        if (key.matches("\\d{1,15}(\\.\\d+)?")) {
            return "after(" + key + "ms)";
        }
        if (key.matches("PT(?=\\d)(\\d{1,6}H)?(\\d{1,6}M)?(\\d{1,6}S)?")) {
            return "after(" + Duration.parse(key).toSeconds() + "s)";
        }
        String input = Wording.word(key, "delay");
        sketch.remark(
                arrows.line(),
                "The delay " + Wording.excerpt(key) + " is not given in this file, so it starts at 1 second",
                shape);
        return "after(" + input + ")";
    }

    private void links(Shape shape, String trigger, Json arrows) throws FileProblem {
        for (Json arrow : arrows.items()) {
            link(shape, trigger, arrow);
        }
    }

    private void link(Shape shape, String trigger, Json arrow) throws FileProblem {
        Link link = new Link(arrow.line(), trigger, List.of());
        for (Json target : (arrow.node().isObject() ? arrow.get("target") : arrow).items()) {
            link.targets.add(resolve(target, target.text().startsWith(".") ? shape : shape.parent(), shape));
        }
        List<String> conditions = new ArrayList<>();
        for (Json guard : arrow.get("guard", "cond").items()) {
            conditions.add(guard.node().has("params") ? guard.node().toString() : name(guard));
        }
        if (!arrow.get("in").text().isEmpty()) {
            conditions.add("in("
                    + sketch.spelled(resolve(arrow.get("in"), shape.parent().parent(), shape)) + ")");
        }
        link.guard = String.join(" && ", conditions);
        link.trigger = trigger.equals("always") && !link.guard.isEmpty() && !link.targets.isEmpty() ? "" : trigger;
        texts(arrow.get("actions")).forEach(action -> link.actions.add(action.words()));
        link.internal = !link.targets.isEmpty()
                && link.targets.stream().allMatch(target -> shape.contains(target) && !target.equals(shape))
                && !arrow.get("reenter").text().equals("true")
                && !arrow.get("internal").text().equals("false");
        sketch.note(shape, arrow.get("description").text());
        shape.links.add(link);
    }

    /** An id after {@code #}, or else keys from the given state down; either may go on with more keys. */
    private Shape resolve(Json target, Shape from, Shape source) throws FileProblem {
        String path = target.text();
        if (path.startsWith("#")) {
            for (int end = path.length(); end > 1; end = path.lastIndexOf('.', end - 1)) {
                Shape anchor = ids.get(path.substring(1, end));
                if (anchor != null) {
                    return descend(anchor, path.substring(end), target, source);
                }
            }
            return descend(sketch.root, path.replaceFirst("^#[^.]*(?=\\.)", ""), target, source);
        }
        return descend(from, path, target, source);
    }

    private Shape descend(Shape from, String keys, Json target, Shape source) throws FileProblem {
        String path = keys.startsWith(".") ? keys.substring(1) : keys;
        Optional<Shape> found = Optional.of(from);
        for (String key : path.isEmpty()
                ? List.<String>of()
                : from.child(path).isPresent() ? List.of(path) : List.of(path.split("\\.", -1))) {
            found = found.flatMap(outer -> outer.child(key));
        }
        if (found.isEmpty() || target.text().isEmpty()) {
            throw sketch.problem(
                    target.line(),
                    source.name + " points at " + Wording.excerpt(target.text()) + ", which does not exist");
        }
        return found.get();
    }

    private static List<Shape.Text> texts(Json actions) {
        return actions.items().stream()
                .map(action -> new Shape.Text(action.line(), action(action)))
                .toList();
    }

    private static String action(Json action) {
        String name = name(action);
        Json event = action.get("event").isPresent()
                ? action.get("event")
                : action.get("params").get("event");
        if (name.matches("(xstate\\.)?raise") && !name(event).isEmpty()) {
            return "raise " + Names.spelled(name(event));
        }
        return action.node().size() > 1
                ? name + " " + action.node()
                : Names.isWord(name) ? Names.spelled(name) + "()" : name;
    }

    /** Of what is given as a text, or as an object with a type. */
    private static String name(Json thing) {
        return thing.node().isObject() ? thing.get("type", "name").text() : thing.text();
    }
}
