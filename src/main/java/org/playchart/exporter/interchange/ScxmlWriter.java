package org.playchart.exporter.interchange;

import static org.playchart.exporter.interchange.ScxmlActionWriter.ROLE;
import static org.playchart.exporter.interchange.ScxmlActionWriter.SUPPORT;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Input;
import org.playchart.chart.StateKind;
import org.playchart.compiler.ChartContext;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledTransition;
import org.playchart.compiler.CompiledTrigger;
import org.playchart.compiler.Statement;
import org.playchart.compiler.ValueSlot;
import org.playchart.language.Numbers;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.language.evaluation.Term;
import org.playchart.project.Layout;
import org.playchart.project.format.XmlWriter;
import tools.jackson.databind.node.ObjectNode;

/** A chart as W3C SCXML with the ECMAScript data model, and with the boxes that Qt Creator reads. */
public final class ScxmlWriter implements InterchangeWriter {
    /** The event of a timer, and an id for each {@code <send>} that starts it: at entry, when it fires and when its guard fails. */
    private record DelayedSend(String event, String entryId, String firedId, String blockedId) {}

    private final CompiledChart chart;
    private final Layout layout;
    private final LossReport losses;
    private final UniqueIdentifiers<CompiledState> states;
    private final UniqueIdentifiers<CompiledEvent> events;
    private final Map<CompiledEvent, CompiledState> statesByDoneEvent = new HashMap<>();
    private final Map<String, DelayedSend> timers = new HashMap<>();
    private final ScxmlExpressionWriter expressions;
    private final ScxmlActionWriter actions;
    private final ScxmlHistoryFlags histories;
    private final AnnotationWriter annotations;

    public ScxmlWriter(CompiledChart chart, Layout layout) {
        this.chart = chart;
        this.layout = layout;
        losses = new LossReport(chart);
        losses.addOverlays(chart, LostFeature.OVERLAYS);
        losses.addLinks(chart, LostFeature.COPIED_LINKS);
        chart.bags().forEach(bag -> losses.add(true, LostFeature.BAGS, bag.name()));
        states = new UniqueIdentifiers<>(
                Stream.concat(chart.states().stream().skip(1), Stream.of(chart.root()))
                        .toList(),
                CompiledState::qualifiedName,
                name -> name.replaceAll("[^\\p{L}\\p{Nd}_-]+", "_").replaceFirst("^(?![\\p{L}_])", "_"));
        Map<String, CompiledEvent> byToken = chart.events().stream()
                .collect(Collectors.toMap(
                        event -> ScxmlActionWriter.token(event.name()), event -> event, (first, second) -> first));
        events = new UniqueIdentifiers<>(
                chart.events(), CompiledEvent::name, name -> unambiguous(ScxmlActionWriter.token(name), byToken));
        chart.states().forEach(state -> statesByDoneEvent.put(state.done(), state));
        expressions = new ScxmlExpressionWriter(chart, states, losses);
        chart.timers().forEach(timer -> timers.put(timer.id(), nameTimer(timer)));
        histories = new ScxmlHistoryFlags(chart, expressions::freshName);
        annotations = new AnnotationWriter(chart, states::of);
        annotations.usedEnums().forEach(type -> losses.add(true, LostFeature.ENUMS, type.name()));
        actions = new ScxmlActionWriter(chart, expressions, events, states::fresh, losses);

        chart.states().stream()
                .skip(1)
                .forEach(state ->
                        losses.add(!states.of(state).equals(state.name()), LostFeature.NAMES, states.of(state)));
        chart.inputs().forEach(input -> losses.add(true, LostFeature.INPUTS, input.name()));
        for (CompiledEvent event : chart.events()) {
            losses.add(!events.of(event).equals(event.name()), LostFeature.NAMES, events.of(event));
            losses.add(!event.parameters().isEmpty(), LostFeature.DEFAULTS, event.name());
        }
        // Writing finds the remaining losses, and the functions that must stand at the top.
        state(chart.root(), new XmlWriter());
    }

    @Override
    public LossReport losses() {
        return losses;
    }

    @Override
    public String text(String comment) {
        CompiledState root = chart.root();
        boolean wrapped = root.isLeaf()
                || Stream.of(root.transitions(), root.entry(), root.exit(), root.histories(), root.initialActions())
                        .anyMatch(parts -> !parts.isEmpty())
                || root.initialValues().stream()
                        .anyMatch(reset -> !(reset.value() instanceof Term.Constant<ChartContext>));
        XmlWriter xml = new XmlWriter();
        xml.comment(comment);
        xml.open(
                "scxml",
                "xmlns",
                "http://www.w3.org/2005/07/scxml",
                "xmlns:qt",
                "http://www.qt.io/2015/02/scxml-ext",
                "xmlns:playchart",
                "urn:playchart",
                "version",
                "1.0",
                "datamodel",
                "ecmascript",
                "name",
                states.of(root),
                "initial",
                wrapped ? states.of(root) : targets(root.initialTargets()));
        xml.comment(AnnotationWriter.comment(annotations.chart(wrapped)));
        chart.events().stream()
                .flatMap(event -> annotations.event(event, events.of(event), true).stream())
                .forEach(event -> xml.comment(AnnotationWriter.comment(event)));
        chart.commands()
                .forEach(command -> xml.comment(AnnotationWriter.comment(
                        annotations.command(actions.nameOf(command), command.formals(), true))));
        data(xml);
        if (!expressions.helpers().isEmpty()) {
            xml.text("script", expressions.helpers(), ROLE, SUPPORT);
        }
        if (wrapped) {
            state(root, xml);
        } else {
            annotate(root, xml);
            inside(root).forEach(child -> state(child, xml));
        }
        xml.close();
        return xml.finish();
    }

    /**
     * A descriptor also matches names that continue after a dot, so keep a dot only if the same transitions match.
     */
    private static String unambiguous(String token, Map<String, CompiledEvent> events) {
        CompiledEvent own = events.get(token);
        for (int dot = token.indexOf('.'); dot >= 0; dot = token.indexOf('.', dot + 1)) {
            CompiledEvent shorter = events.get(token.substring(0, dot));
            if (shorter != null
                    && own != null
                    && !shorter.transitions().stream()
                            .allMatch(transition -> transition.trigger().matches(own))) {
                return token.replace('.', '_');
            }
        }
        // These are the names of SCXML's own events, and of our commands.
        return token.matches("done|command|error|done\\.state")
                ? token + "_"
                : token.matches("(command|done\\.state)\\..*") ? token.replace('.', '_') : token;
    }

    private void data(XmlWriter xml) {
        List<ValueSlot> slots = chart.slots().stream()
                .filter(slot -> slot.role() != ValueSlot.Role.PARAMETER)
                .toList();
        Map<ValueSlot, Value> starts = new HashMap<>();
        for (Statement.Assign reset : chart.root().initialValues()) {
            if (reset.value() instanceof Term.Constant<ChartContext> constant) {
                starts.put(reset.variable(), constant.value());
            }
        }
        if (slots.isEmpty()) {
            return;
        }
        Map<String, Input.Range> ranges = new HashMap<>();
        chart.definition()
                .inputs()
                .forEach(input ->
                        Optional.ofNullable(input.range()).ifPresent(range -> ranges.put(input.name(), range)));
        xml.open("datamodel");
        for (ValueSlot slot : slots) {
            boolean input = slot.role() == ValueSlot.Role.INPUT;
            Input.Range range = input ? ranges.get(slot.name()) : null;
            xml.empty(
                    "data",
                    "id",
                    expressions.of(slot, chart.root()),
                    "expr",
                    ScxmlExpressionWriter.literal(starts.getOrDefault(slot, slot.initial())),
                    "playchart:type",
                    (slot.type().isEnum() ? Type.TEXT : slot.type()).name(),
                    ROLE,
                    input ? "input" : "",
                    "playchart:range",
                    range == null
                            ? ""
                            : Value.of(range.min()).spelled() + " "
                                    + Value.of(range.max()).spelled());
        }
        histories.flags().forEach(flag -> xml.empty("data", "id", flag, "expr", "false", ROLE, SUPPORT));
        xml.close();
    }

    private void state(CompiledState state, XmlWriter xml) {
        StateKind kind = state.kind();
        List<ScxmlHistoryFlags.FlagAssignment> startFlags =
                histories.onTransition(state.isCompound() ? state.initialTargets() : List.of(), state);
        boolean starts = state.isCompound() && state.initialActions().isEmpty() && startFlags.isEmpty();
        xml.open(
                kind.isHistory()
                        ? "history"
                        : kind == StateKind.PARALLEL ? "parallel" : kind == StateKind.FINAL ? "final" : "state",
                "id",
                states.of(state),
                "type",
                kind == StateKind.DEEP_HISTORY ? "deep" : "",
                "initial",
                starts ? targets(state.initialTargets()) : "");
        annotate(state, xml);
        layout.box(state.id())
                .ifPresent(box -> xml.empty(
                        "qt:editorinfo",
                        "geometry",
                        Stream.of(box.x(), box.y(), 0.0, 0.0, box.width(), box.height())
                                .map(Numbers::format)
                                .collect(Collectors.joining(";")),
                        "stateColor",
                        state.definition().details().colour()));
        if (kind.isHistory()) {
            losses.addForHistoryDefault(state);
            start(ExplicitForms.defaultOf(state), List.of(), state, xml);
        } else if (state.isCompound() && !starts) {
            xml.open("initial");
            start(state.initialTargets(), startFlags, state, xml);
            xml.close();
        }
        block(
                "onentry",
                state.initialValues().size()
                        + state.entry().size()
                        + state.timers().size(),
                xml,
                () -> {
                    resets(state, xml);
                    actions.write(state.entry(), state, xml);
                    state.timers()
                            .forEach(timer -> startTimer(
                                    timer, timer(timer).entryId(), isRepeating(timer) ? "every" : "after", xml));
                });
        List<ScxmlHistoryFlags.FlagAssignment> exitFlags = histories.onExit(state);
        block("onexit", state.exit().size() + state.timers().size() + exitFlags.size(), xml, () -> {
            state.timers().stream()
                    .map(this::timer)
                    .flatMap(timer -> Stream.of(timer.entryId(), timer.firedId(), timer.blockedId()))
                    .filter(id -> !id.isEmpty())
                    .forEach(id -> xml.empty("cancel", "sendid", id, ROLE, SUPPORT));
            exitFlags.forEach(flag -> flag.write(xml));
            actions.write(state.exit(), state, xml);
        });
        state.transitions().forEach(transition -> transition(transition, xml));
        inside(state).forEach(child -> state(child, xml));
        xml.close();
    }

    /** All overlays stand at the top. In its own parent, one might be a region or the only child, and so always active. */
    private Stream<CompiledState> inside(CompiledState state) {
        return Stream.concat(
                Stream.concat(state.histories().stream(), state.children().stream()),
                state.isRoot() ? chart.states().stream().filter(CompiledState::isOverlay) : Stream.empty());
    }

    private void annotate(CompiledState state, XmlWriter xml) {
        ObjectNode annotation = annotations.state(state);
        AnnotationWriter.putText(
                annotation, "note", state.definition().details().note());
        if (annotation.size() > 1) {
            xml.comment(AnnotationWriter.comment(annotation));
        }
    }

    private void resets(CompiledState state, XmlWriter xml) {
        String resumed = state.initialValues().isEmpty() ? "" : histories.resumeCondition(state);
        if (!resumed.isEmpty()) {
            xml.open("if", "cond", "!(" + resumed + ")", ROLE, "reset");
        }
        for (Statement.Assign reset : state.initialValues()) {
            xml.empty(
                    "assign",
                    "location",
                    expressions.of(reset.variable(), state),
                    "expr",
                    expressions.of(reset.value(), state),
                    ROLE,
                    "reset");
        }
        if (!resumed.isEmpty()) {
            xml.close();
        }
    }

    private void start(
            List<CompiledState> targets,
            List<ScxmlHistoryFlags.FlagAssignment> flags,
            CompiledState state,
            XmlWriter xml) {
        xml.open("transition", "target", targets(targets));
        actions.write(state.initialActions(), state, xml);
        flags.forEach(flag -> flag.write(xml));
        xml.close();
    }

    private static void block(String element, int size, XmlWriter xml, Runnable content) {
        if (size > 0) {
            xml.open(element);
            content.run();
            xml.close();
        }
    }

    private void transition(CompiledTransition transition, XmlWriter xml) {
        CompiledState source = transition.source();

        losses.addForHistoryFromInside(transition);
        boolean restarts = isRepeating(transition) && stays(transition);
        List<ScxmlHistoryFlags.FlagAssignment> flags =
                histories.onTransition(transition.targets(), Objects.requireNonNullElse(transition.domain(), source));
        // In the state that is put round the chart, a final state would no longer end it.
        String condition = Stream.concat(
                        Stream.ofNullable(transition.guard())
                                .map(guard -> expressions.of(guard.condition(), source))
                                .map(code -> source.isRoot() ? "(" + code + ")" : code),
                        source.children().stream()
                                .filter(child -> source.isRoot() && child.kind() == StateKind.FINAL)
                                .map(end -> "!In('" + states.of(end) + "')"))
                .collect(Collectors.joining(" && "));
        String[] attributes = {
            "event",
            event(transition),
            "cond",
            condition,
            "target",
            targets(transition.targets()),
            "type",
            ExplicitForms.isLocal(transition) ? "internal" : "",
            ROLE,
            transition.definition().back() ? "back" : ""
        };
        if (transition.actions().isEmpty() && flags.isEmpty() && !restarts) {
            xml.empty("transition", attributes);
        } else {
            xml.open("transition", attributes);
            actions.write(transition.actions(), source, xml);
            flags.forEach(flag -> flag.write(xml));
            if (restarts) {
                startTimer(transition, timer(transition).firedId(), SUPPORT, xml);
            }
            xml.close();
        }
        if (isRepeating(transition) && transition.guard() != null) {
            xml.open("transition", "event", timer(transition).event(), ROLE, SUPPORT);
            startTimer(transition, timer(transition).blockedId(), "", xml);
            xml.close();
        }
    }

    private String event(CompiledTransition transition) {
        if (transition.trigger() instanceof CompiledTrigger.Events awaited) {
            return descriptors(awaited.events().stream());
        } else if (transition.trigger() instanceof CompiledTrigger.Any) {
            // * would also take timers and commands, which are events here, and the events of the stage.
            return chart.timers().isEmpty()
                            && chart.commands().isEmpty()
                            && chart.events().stream().allMatch(transition::isTriggeredBy)
                    ? "*"
                    : (descriptors(chart.events().stream().filter(transition::isTriggeredBy)) + " done.state").strip();
        }
        return transition.trigger() instanceof CompiledTrigger.Timer
                ? timer(transition).event()
                : "";
    }

    private String descriptors(Stream<CompiledEvent> compiledEvents) {
        return compiledEvents
                .map(event -> statesByDoneEvent.containsKey(event)
                        ? "done.state." + states.of(statesByDoneEvent.get(event))
                        : events.of(event))
                .collect(Collectors.joining(" "));
    }

    private DelayedSend nameTimer(CompiledTransition transition) {
        String event = events.fresh("timer_" + states.of(transition.source()));
        return new DelayedSend(
                event,
                states.fresh(event),
                isRepeating(transition) && stays(transition) ? states.fresh(event + "_fired") : "",
                isRepeating(transition) && transition.guard() != null ? states.fresh(event + "_blocked") : "");
    }

    private static boolean isRepeating(CompiledTransition transition) {
        return transition.trigger() instanceof CompiledTrigger.Timer timer && timer.repeats();
    }

    private static boolean stays(CompiledTransition transition) {
        return transition.targets().isEmpty() || ExplicitForms.isLocal(transition);
    }

    private void startTimer(CompiledTransition timer, String id, String role, XmlWriter xml) {
        String[] delay = actions.delay(((CompiledTrigger.Timer) timer.trigger()).seconds(), timer.source());
        xml.empty("send", "event", timer(timer).event(), "id", id, delay[0], delay[1], ROLE, role);
    }

    private DelayedSend timer(CompiledTransition transition) {
        return Objects.requireNonNull(timers.get(transition.id()));
    }

    private String targets(List<CompiledState> targets) {
        return targets.stream().map(states::of).collect(Collectors.joining(" "));
    }
}
