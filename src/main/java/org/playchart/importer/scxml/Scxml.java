package org.playchart.importer.scxml;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.playchart.chart.Chart;
import org.playchart.chart.Details;
import org.playchart.chart.Initial;
import org.playchart.chart.Kind;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.importer.draft.Report;
import org.playchart.importer.draft.Wording;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;

/** Builds a chart from an SCXML document. */
public final class Scxml {
    private final Source source;
    private final DataModel data;
    private final Triggers triggers;
    private final Content content;

    private Scxml(Source source) {
        this.source = source;
        data = new DataModel(source);
        Sends sends = new Sends(source, data);
        triggers = new Triggers(source, sends);
        content = new Content(source, data, sends);
    }
    /** {@code file} is what messages call the document, and {@code name} is for a chart that has none of its own. */
    public static Project read(byte[] bytes, String file, String name, Report report) throws FileProblem {
        Source source = new Source(XmlReader.read(bytes, file), file, report);
        Scxml reader = new Scxml(source);
        State root = reader.state(source.root, Kind.PLAIN);
        Chart chart = source.draft.chart(root.withName(source.root.has("name") ? source.root.get("name") : name)
                .withVariables(reader.data.variables()));
        return Project.of(chart).withLayout(chart, Geometry.of(source, chart));
    }

    private State state(Element element, Kind kind) throws FileProblem {
        String id = source.stateOf(element);
        List<String> entry = new ArrayList<>(data.binding(id));
        entry.addAll(content.of(element.children("script")));
        entry.addAll(content.inside(element.children("onentry")));
        entry.addAll(content.of(element.children("invoke")));
        String exit = joined(content.inside(element.children("onexit")));
        Initial initial = initial(element);
        List<Transition> transitions = new ArrayList<>();
        List<State> children = new ArrayList<>();
        for (Element child : element.children) {
            if (child.isState()) {
                children.add(state(child, kind(child, element)));
            } else if (child.is("transition") && !kind.isHistory()) {
                transitions.add(transition(child));
            }
        }
        return new State(
                id,
                id,
                kind,
                Details.NONE
                        .withEntry(joined(entry))
                        .withExit(exit)
                        .withNote(source.draft.noteOf(id))
                        .withColour(Geometry.colour(source, element)),
                initial,
                "",
                List.of(),
                transitions,
                children);
    }

    private Kind kind(Element state, Element parent) {
        if (state.is("final") && parent.is("parallel")) {
            source.remark(state, "A final state cannot be a region, so this became a plain state");
            return Kind.PLAIN;
        }
        return switch (state.name) {
            case "parallel" -> Kind.PARALLEL;
            case "final" -> Kind.FINAL;
            case "history" -> choice(state, "shallow", "deep") ? Kind.DEEP_HISTORY : Kind.SHALLOW_HISTORY;
            default -> Kind.PLAIN;
        };
    }
    /** A state's initial arrow, or a history's default. */
    private Initial initial(Element state) throws FileProblem {
        List<Element> arrows = state.is("history")
                ? state.children
                : state.children("initial").stream()
                        .flatMap(initial -> initial.children.stream())
                        .toList();
        List<String> named = Vocabulary.allows(state, "initial") ? source.targets(state, "initial") : List.of();
        if (!state.is("history")
                && state.children.stream().noneMatch(Element::isState)
                && !(arrows.isEmpty() && named.isEmpty())) {
            source.remark(state, "This state has no states inside, so its initial arrow was left out");
            return Initial.FIRST;
        }
        if (arrows.isEmpty()) {
            return new Initial(named, "");
        }
        Element arrow = arrows.get(0);
        List<String> targets = source.targets(arrow, "target");
        if (arrows.size() > 1 || !(named.isEmpty() || named.equals(targets))) {
            source.remark(arrow, "There can be only one arrow to start by, so all but this one were left out");
        }
        if (arrow.has("event") || arrow.has("cond")) {
            source.remark(arrow, "This arrow is always followed at once, so its event and condition were left out");
        }
        return new Initial(targets, joined(content.inside(List.of(arrow))));
    }

    private Transition transition(Element element) throws FileProblem {
        List<String> targets = source.targets(element, "target");
        String trigger = triggers.of(element);
        String label = element.has("cond")
                ? (trigger + " [" + data.condition(element) + "]").strip()
                : trigger.isEmpty() ? "always" : trigger;
        String actions = joined(content.inside(List.of(element)));
        return new Transition(
                source.ids.claim("t"),
                actions.isEmpty() ? label : label + " / " + actions,
                targets,
                choice(element, "external", "internal"));
    }
    /** Whether the element's type is the unusual one of the two that it can be. */
    private boolean choice(Element element, String usual, String unusual) {
        String type = element.get("type").toLowerCase(Locale.ROOT);
        if (!Set.of("", usual, unusual).contains(type)) {
            source.remark(
                    element,
                    "The type " + Wording.excerpt(type) + " is neither " + usual + " nor " + unusual
                            + ", and was read as " + usual);
        }
        return type.equals(unusual);
    }

    private static String joined(List<String> actions) {
        return String.join("; ", actions);
    }
}
