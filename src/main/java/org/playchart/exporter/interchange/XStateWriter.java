package org.playchart.exporter.interchange;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.playchart.chart.StateDetails;
import org.playchart.chart.StateKind;
import org.playchart.compiler.ChartContext;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledTransition;
import org.playchart.compiler.CompiledTrigger;
import org.playchart.compiler.Statement;
import org.playchart.compiler.ValueSlot;
import org.playchart.language.Value;
import org.playchart.language.evaluation.Term;
import org.playchart.language.syntax.ActionParser;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.FreeText;
import org.playchart.language.syntax.Label;
import org.playchart.language.syntax.LabelParts;
import org.playchart.language.syntax.Trigger;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A chart as the configuration of an XState 5 machine. JSON holds no code, so conditions and actions are names. */
public final class XStateWriter implements InterchangeWriter {
    private final CompiledChart chart;
    private final LossReport losses;
    private final UniqueIdentifiers<CompiledState> ids;
    private final Map<CompiledState, String> keys = new HashMap<>();
    private final Map<CompiledEvent, CompiledState> statesByDoneEvent = new HashMap<>();
    private final ObjectNode config;

    public XStateWriter(CompiledChart chart) {
        this.chart = chart;
        losses = new LossReport(chart);
        losses.addDeclarations(chart);
        losses.addColours(chart);
        losses.addResumedVariables(chart);
        losses.addOverlays(chart, LostFeature.OVERLAYS);
        losses.addLinks(chart, LostFeature.LINKS);
        ids = new UniqueIdentifiers<>(
                Stream.concat(OwnParts.states(chart).stream(), chart.states().stream())
                        .distinct()
                        .toList(),
                CompiledState::name,
                name -> name.replaceAll("[.#\\\\]|^$|^__proto__$", "_"));
        chart.states().forEach(state -> statesByDoneEvent.put(state.done(), state));
        config = state(chart.root());
    }

    @Override
    public LossReport losses() {
        return losses;
    }

    @Override
    public String text(String comment) {
        config.putObject("meta")
                .put("playchart", comment)
                .putArray("annotations")
                .addAll(new AnnotationWriter(chart, ids::of).all(false, true));
        return config.toPrettyString().replace("\r", "") + "\n";
    }

    private ObjectNode state(CompiledState state) {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("id", ids.of(state));
        StateDetails details = state.definition().details();
        // In its own parent, an overlay might be a region or the only child, and so always active.
        List<CompiledState> overlays = state.isRoot()
                ? OwnParts.states(chart).stream()
                        .filter(CompiledState::isOverlay)
                        .toList()
                : List.of();
        List<CompiledState> inside = Stream.of(OwnParts.children(state), OwnParts.histories(state), overlays)
                .flatMap(List::stream)
                .toList();
        UniqueIdentifiers<CompiledState> own = new UniqueIdentifiers<>(
                inside, CompiledState::name, name -> name.replaceAll("^#|^$|^__proto__$|[.\\\\]", "_"));
        inside.forEach(child -> keys.put(child, own.of(child)));
        inside.forEach(child -> losses.add(!own.of(child).equals(child.name()), LostFeature.NAMES, own.of(child)));
        if (!details.note().isEmpty()) {
            json.put("description", details.note());
        }
        if (state.isRoot() && !chart.slots().isEmpty()) {
            context(json.putObject("context"));
        }
        kind(state, json);
        if (state.isLeaf() && !overlays.isEmpty()) {
            json.put("initial", own.of(overlays.get(0)));
        }
        actions(json, "entry", (state.isRoot() ? "" : ExplicitForms.resets(state) + "; ") + details.entry(), state);
        actions(json, "exit", details.exit(), state);
        OwnParts.transitions(state)
                .forEach(transition -> lists(transition, json).forEach(list -> list.add(transition(transition))));
        inside.forEach(child -> json.withObjectProperty("states").set(own.of(child), state(child)));
        return json;
    }

    private void context(ObjectNode json) {
        chart.inputs().forEach(input -> put(json, input.name(), input.initial()));
        for (Statement.Assign reset : chart.root().initialValues()) {
            if (chart.variableOf(reset.variable()) instanceof ValueSlot) {
                put(
                        json,
                        reset.variable().name(),
                        reset.value() instanceof Term.Constant<ChartContext> constant
                                ? constant.value()
                                : reset.variable().initial());
            }
        }
    }

    private static void put(ObjectNode json, String key, Value value) {
        json.set(
                key,
                switch (value.type().kind()) {
                    case BOOL -> json.booleanNode(value.number() != 0);
                    case INT, NUM -> json.numberNode(new BigDecimal(value.spelled()));
                    case TEXT, ENUM -> json.stringNode(value.shown());
                });
    }

    private void kind(CompiledState state, ObjectNode json) {
        if (state.kind().isHistory()) {
            json.put("type", "history").put("history", state.kind() == StateKind.DEEP_HISTORY ? "deep" : "shallow");
            targets(ExplicitForms.defaultOf(state), json);
            losses.addForHistoryDefault(state);
            losses.add(!state.initialActions().isEmpty(), LostFeature.HISTORY_ACTIONS, state.name());
        } else if (state.kind() == StateKind.PARALLEL || state.kind() == StateKind.FINAL) {
            json.put("type", state.kind() == StateKind.FINAL ? "final" : "parallel");
        } else if (OwnParts.isCompound(state)) {
            CompiledState first = state.childToward(state.initialTargets().get(0));
            losses.add(!state.initialTargets().equals(List.of(first)), LostFeature.DEEP_START, state.name());
            String key = Objects.requireNonNull(keys.get(first));
            if (state.initialActions().isEmpty()) {
                json.put("initial", key);
            } else {
                actions(
                        json.putObject("initial").put("target", key),
                        "actions",
                        state.definition().initial().actions(),
                        state);
            }
        }
    }

    /** The lists of transitions that it belongs in. */
    private List<ArrayNode> lists(CompiledTransition transition, ObjectNode json) {
        CompiledState source = transition.source();
        if (transition.trigger() instanceof CompiledTrigger.Timer timer) {
            OptionalLong millis = ExplicitForms.millis(timer.seconds());
            ArrayNode list = json.withObjectProperty("after")
                    .withArrayProperty(
                            millis.isPresent()
                                    ? String.valueOf(millis.getAsLong())
                                    : transition.triggerText().replaceAll("(?s)^\\s*\\w+\\s*\\(|\\)\\s*$", ""));
            losses.add(millis.isEmpty(), LostFeature.COMPUTED_DELAYS, source.name());
            losses.add(timer.repeats(), LostFeature.REPEATS, source.name());
            losses.add(!list.isEmpty(), LostFeature.EQUAL_DELAYS, source.name());
            return List.of(list);
        } else if (transition.trigger() instanceof CompiledTrigger.Always) {
            return List.of(json.withArrayProperty("always"));
        }
        // XState tries * last, whereas a chart tries its transitions in order.
        losses.add(
                transition.trigger() instanceof CompiledTrigger.Any
                        && chart.states().stream().anyMatch(state -> state.kind() == StateKind.FINAL),
                LostFeature.ANY,
                source.name());
        return (transition.trigger() instanceof CompiledTrigger.Events awaited ? awaited.events() : chart.events())
                .stream()
                        .filter(transition::isTriggeredBy)
                        .map(event -> event.equals(source.done()) && !source.isRoot()
                                ? json.withArrayProperty("onDone")
                                : json.withObjectProperty("on").withArrayProperty(event(event)))
                        .toList();
    }

    private String event(CompiledEvent event) {
        CompiledState doneState = statesByDoneEvent.get(event);
        String name = event.name().replaceAll("\\*|^$|^__proto__$", "_");
        losses.add(doneState == null && !name.equals(event.name()), LostFeature.NAMES, name);
        return doneState == null ? name : "xstate.done.state." + ids.of(doneState);
    }

    private ObjectNode transition(CompiledTransition transition) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        CompiledState source = transition.source();
        targets(transition.targets(), json);
        Optional.ofNullable(transition.guard()).ifPresent(guard -> json.put("guard", guard.text()));
        losses.add(transition.guard() != null, LostFeature.GUARDS, source.name());
        annotate(transition, json);
        actions(json, "actions", LabelParts.of(transition.definition().label()).actionList(), source);
        if (!transition.targets().isEmpty() && !ExplicitForms.isLocal(transition)) {
            losses.addForHistoryFromInside(transition);
            if (transition.targets().stream()
                    .allMatch(target -> source.contains(target) || target.kind().isHistory())) {
                json.put("reenter", true);
            }
            // XState stops at the first state round both ends, even if that is a parallel one.
            CompiledState around = transition.targets().stream()
                    .map(CompiledState::parent)
                    .reduce(source.parent(), CompiledState::commonAncestor);
            losses.add(around.kind() == StateKind.PARALLEL, LostFeature.ACROSS_REGIONS, source.name());
        }
        return json;
    }

    /** Keeps for our own import what the transition's key cannot say. */
    private static void annotate(CompiledTransition transition, ObjectNode json) {
        if (transition.trigger() instanceof CompiledTrigger.Timer timer && timer.repeats()) {
            json.putObject("meta").putObject("playchart").put("repeats", true);
        }
        if (transition.definition().back()) {
            json.withObjectProperty("meta").withObjectProperty("playchart").put("back", true);
        }
        Label.parse(transition.definition().label()).triggers().stream()
                .flatMap(trigger ->
                        trigger instanceof Trigger.Event event ? event.parameters().stream() : Stream.empty())
                .map(Expr.Name::name)
                .distinct()
                .forEach(name -> json.withObjectProperty("meta")
                        .withObjectProperty("playchart")
                        .withArrayProperty("parameters")
                        .add(name));
    }

    private void targets(List<CompiledState> targets, ObjectNode json) {
        if (targets.size() == 1) {
            json.put("target", "#" + ids.of(targets.get(0)));
        } else {
            targets.forEach(target -> json.withArrayProperty("target").add("#" + ids.of(target)));
        }
    }

    private void actions(ObjectNode json, String key, String text, CompiledState place) {
        for (String action : FreeText.split(ActionParser.read(text).onOneLine(), ";")) {
            json.withArrayProperty(key).add(action.replaceFirst("^(\\w+)\\(\\)$", "$1"));
            losses.add(true, LostFeature.ACTIONS, place.name());
        }
    }
}
