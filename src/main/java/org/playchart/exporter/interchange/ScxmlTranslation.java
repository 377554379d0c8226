package org.playchart.exporter.interchange;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Kind;
import org.playchart.language.Numbers;
import org.playchart.language.Term;
import org.playchart.language.Value;
import org.playchart.machine.Cause;
import org.playchart.machine.Edge;
import org.playchart.machine.Machine;
import org.playchart.machine.Memory;
import org.playchart.machine.Node;
import org.playchart.machine.Signal;
import org.playchart.machine.Slot;
import org.playchart.machine.Statement;
import org.playchart.project.Layout;
import org.playchart.project.Xml;

/** A chart as W3C SCXML with the ECMAScript data model, and with the boxes that Qt Creator reads. */
public final class ScxmlTranslation implements Translation {
    private final Machine machine;
    private final Layout layout;
    private final Losses losses;
    private final Identifiers<Node> states;
    private final Identifiers<Signal> events;
    private final Map<Signal, Node> finishers = new HashMap<>();
    private final Map<String, String> timers = new HashMap<>();
    private final EcmaTerms terms;
    private final ScxmlActions actions;

    public ScxmlTranslation(Machine machine, Layout layout) {
        this.machine = machine;
        this.layout = layout;
        losses = new Losses(machine);
        states = new Identifiers<>(
                Stream.concat(machine.states().stream().skip(1), Stream.of(machine.root()))
                        .toList(),
                Node::name,
                name -> name.replaceAll("[^\\p{L}\\p{Nd}_-]+", "_").replaceFirst("^(?![\\p{L}_])", "_"));
        Map<String, Signal> byToken = machine.events().stream()
                .collect(Collectors.toMap(
                        event -> ScxmlActions.token(event.name()), event -> event, (first, second) -> first));
        events = new Identifiers<>(
                machine.events(), Signal::name, name -> unambiguous(ScxmlActions.token(name), byToken));
        machine.states().forEach(state -> finishers.put(state.done(), state));
        machine.timers()
                .forEach(timer ->
                        timers.put(timer.id(), states.fresh(events.fresh("timer_" + states.of(timer.source())))));
        terms = new EcmaTerms(machine, states, losses);
        actions = new ScxmlActions(machine, terms, events, states::fresh, losses);

        machine.states().stream()
                .skip(1)
                .forEach(state -> losses.note(!states.of(state).equals(state.name()), Feature.NAMES, states.of(state)));
        machine.inputs().forEach(input -> losses.note(true, Feature.INPUTS, input.name()));
        for (Signal event : machine.events()) {
            losses.note(!events.of(event).equals(event.name()), Feature.NAMES, events.of(event));
            losses.note(!event.parameters().isEmpty(), Feature.DEFAULTS, event.name());
        }
        // Writing finds the remaining losses, and the functions that must stand at the top.
        state(machine.root(), new Xml());
    }

    @Override
    public Losses losses() {
        return losses;
    }

    @Override
    public String text(String remark) {
        Node root = machine.root();
        boolean wrapped = root.isLeaf()
                || Stream.of(root.edges(), root.entry(), root.exit(), root.histories(), root.initialActions())
                        .anyMatch(parts -> !parts.isEmpty())
                || root.resets().stream().anyMatch(reset -> !(reset.value() instanceof Term.Constant<Memory>));
        Xml xml = new Xml();
        xml.comment(remark);
        xml.open(
                "scxml",
                "xmlns",
                "http://www.w3.org/2005/07/scxml",
                "xmlns:qt",
                "http://www.qt.io/2015/02/scxml-ext",
                "version",
                "1.0",
                "datamodel",
                "ecmascript",
                "name",
                states.of(root),
                "initial",
                wrapped ? states.of(root) : targets(root.initialTargets()));
        data(xml);
        if (!terms.helpers().isEmpty()) {
            xml.text("script", terms.helpers());
        }
        if (wrapped) {
            state(root, xml);
        } else {
            note(root, xml);
            root.children().forEach(child -> state(child, xml));
        }
        xml.close();
        return xml.finish();
    }

    /** A descriptor also matches the names that go on after a dot, which is right only where the same arrows take them. */
    private static String unambiguous(String token, Map<String, Signal> events) {
        Signal own = events.get(token);
        for (int dot = token.indexOf('.'); dot >= 0; dot = token.indexOf('.', dot + 1)) {
            Signal shorter = events.get(token.substring(0, dot));
            if (shorter != null
                    && own != null
                    && !shorter.edges().stream().allMatch(edge -> edge.cause().matches(own))) {
                return token.replace('.', '_');
            }
        }
        return token.matches("done|command|error|done\\.state") ? token + "_" : token;
    }

    private void data(Xml xml) {
        List<Slot> slots = machine.slots().stream()
                .filter(slot -> slot.role() != Slot.Role.PARAMETER)
                .toList();
        Map<Slot, Value> starts = new HashMap<>();
        for (Statement.Assign reset : machine.root().resets()) {
            if (reset.value() instanceof Term.Constant<Memory> constant) {
                starts.put(reset.variable(), constant.value());
            }
        }
        if (!slots.isEmpty()) {
            xml.open("datamodel");
            slots.forEach(slot -> xml.empty(
                    "data",
                    "id",
                    terms.of(slot, machine.root()),
                    "expr",
                    EcmaTerms.literal(starts.getOrDefault(slot, slot.initial()))));
            xml.close();
        }
    }

    private void state(Node state, Xml xml) {
        Kind kind = state.kind();
        boolean starts = state.isCompound() && state.initialActions().isEmpty();
        xml.open(
                kind.isHistory()
                        ? "history"
                        : kind == Kind.PARALLEL ? "parallel" : kind == Kind.FINAL ? "final" : "state",
                "id",
                states.of(state),
                "type",
                kind == Kind.DEEP_HISTORY ? "deep" : "",
                "initial",
                starts ? targets(state.initialTargets()) : "");
        note(state, xml);
        layout.box(state.id())
                .ifPresent(box -> xml.empty(
                        "qt:editorinfo",
                        "geometry",
                        Stream.of(box.x(), box.y(), 0.0, 0.0, box.width(), box.height())
                                .map(Numbers::format)
                                .collect(Collectors.joining(";")),
                        "stateColor",
                        state.state().details().colour()));
        if (kind.isHistory()) {
            start(Wordings.defaultOf(state), state, xml);
        } else if (state.isCompound() && !starts) {
            xml.open("initial");
            start(state.initialTargets(), state, xml);
            xml.close();
        }
        block(
                "onentry",
                state.resets().size() + state.entry().size() + state.timers().size(),
                xml,
                () -> {
                    actions.write(state.resets(), state, xml);
                    actions.write(state.entry(), state, xml);
                    state.timers().forEach(timer -> wind(timer, xml));
                });
        block("onexit", state.exit().size() + state.timers().size(), xml, () -> {
            state.timers().forEach(timer -> xml.empty("cancel", "sendid", timer(timer)));
            actions.write(state.exit(), state, xml);
        });
        state.edges().forEach(edge -> transition(edge, xml));
        Stream.concat(state.histories().stream(), state.children().stream()).forEach(child -> state(child, xml));
        xml.close();
    }

    private static void note(Node state, Xml xml) {
        if (!state.state().details().note().isBlank()) {
            xml.comment(state.state().details().note().replaceAll("\\s+", " "));
        }
    }

    

    private void start(List<Node> targets, Node state, Xml xml) {
        xml.open("transition", "target", targets(targets));
        actions.write(state.initialActions(), state, xml);
        xml.close();
    }

    private static void block(String element, int size, Xml xml, Runnable content) {
        if (size > 0) {
            xml.open(element);
            content.run();
            xml.close();
        }
    }

    private void transition(Edge edge, Xml xml) {
        Node source = edge.source();
        boolean stays = edge.targets().isEmpty() || source.equals(edge.domain());
        losses.noteWayBack(edge); boolean repeats = edge.cause() instanceof Cause.Timer timer && timer.repeats();
        // In the state that is put round the chart, a final state would no longer end it.
        String condition = Stream.concat(
                        Stream.ofNullable(edge.guard())
                                .map(guard -> terms.of(guard.condition(), source))
                                .map(code -> source.isRoot() ? "(" + code + ")" : code),
                        source.children().stream()
                                .filter(child -> source.isRoot() && child.kind() == Kind.FINAL)
                                .map(end -> "!In('" + states.of(end) + "')"))
                .collect(Collectors.joining(" && "));
        String[] attributes = {
            "event",
            event(edge),
            "cond",
            condition,
            "target",
            targets(edge.targets()),
            "type",
            stays && !edge.targets().isEmpty() ? "internal" : ""
        };
        if (edge.actions().isEmpty() && !(repeats && stays)) {
            xml.empty("transition", attributes);
        } else {
            xml.open("transition", attributes);
            actions.write(edge.actions(), source, xml);
            if (repeats && stays) {
                wind(edge, xml);
            }
            xml.close();
        }
        if (repeats && edge.guard() != null) {
            xml.open("transition", "event", timer(edge));
            wind(edge, xml);
            xml.close();
        }
    }

    private String event(Edge edge) {
        if (edge.cause() instanceof Cause.Signals awaited) {
            return descriptors(awaited.signals().stream());
        } else if (edge.cause() instanceof Cause.Any) {
            // Timers and commands are events here, which * would take too.
            return machine.timers().isEmpty() && machine.commands().isEmpty()
                    ? "*"
                    : (descriptors(machine.events().stream()) + " done.state").strip();
        }
        return edge.cause() instanceof Cause.Timer ? timer(edge) : "";
    }

    private String descriptors(Stream<Signal> signals) {
        return signals.map(signal -> finishers.containsKey(signal)
                        ? "done.state." + states.of(finishers.get(signal))
                        : events.of(signal))
                .collect(Collectors.joining(" "));
    }

    private void wind(Edge timer, Xml xml) {
        String[] delay = actions.delay(((Cause.Timer) timer.cause()).seconds(), timer.source());
        xml.empty("send", "event", timer(timer), "id", timer(timer), delay[0], delay[1]);
    }

    private String timer(Edge edge) {
        return Objects.requireNonNull(timers.get(edge.id()));
    }

    private String targets(List<Node> targets) {
        return targets.stream().map(states::of).collect(Collectors.joining(" "));
    }
}
