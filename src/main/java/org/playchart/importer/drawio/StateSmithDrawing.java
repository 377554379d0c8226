package org.playchart.importer.drawio;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.StateKind;
import org.playchart.geometry.Box;
import org.playchart.importer.model.ImportedChart;
import org.playchart.importer.model.ImportedFile;
import org.playchart.importer.model.ImportedState;
import org.playchart.importer.model.ImportedTransition;
import org.playchart.importer.model.StartArrows;
import org.playchart.importer.uml.StateSmithRules;
import org.playchart.importer.uml.UmlLabelReader;
import org.playchart.project.FileProblem;

/** Reads a page as StateSmith does, which knows the kind of each shape by its label. */
final class StateSmithDrawing {
    private static final Pattern MACHINE = Pattern.compile("(?is)\\$STATEMACHINE\\s*+:?\\s*+(\\w*+).*");
    private static final Pattern IGNORED = Pattern.compile("(?is)\\$(NOTES|CONFIG|RENDER_CONFIG)\\b\\s*+(.*)");
    private static final Pattern POINT = Pattern.compile("(?i)(entry|exit)\\s*+:\\s*+(\\w++)");
    private static final Pattern VIA = Pattern.compile("(?i)\\bvia\\s++(entry|exit)\\s++(\\w++)");
    private static final String INITIAL = "$initial_state";

    private final ImportedChart chart;
    private final Map<DrawioCell, ImportedState> states = new HashMap<>();

    /** The state that each start dot lies in. */
    private final Map<DrawioCell, ImportedState> dots = new HashMap<>();

    private final Map<ImportedState, List<ImportedTransition>> starts = new LinkedHashMap<>();
    private final Map<ImportedState, Box> dotBoxes = new HashMap<>();

    private StateSmithDrawing(ImportedChart chart) {
        this.chart = chart;
    }

    static boolean recognises(Drawing drawing) {
        return drawing.shapes.stream()
                .anyMatch(shape -> MACHINE.matcher(shape.text).matches() || shape.text.equalsIgnoreCase(INITIAL));
    }

    /** A machine holds its states, or else stands beside them on the page. */
    static void read(Drawing drawing, ImportedFile file) throws FileProblem {
        List<DrawioCell> top = drawing.shapes.stream()
                .filter(shape -> shape.parent == null || !shape.parent.isShape())
                .toList();
        List<DrawioCell> machines = top.stream()
                .filter(shape -> MACHINE.matcher(shape.text).matches())
                .toList();
        List<DrawioCell> holding = machines.stream()
                .filter(machine -> machine.children.stream().anyMatch(child -> !child.isText()))
                .toList();
        for (DrawioCell frame : holding.isEmpty() ? List.of(drawing.page) : holding) {
            String label = holding.isEmpty()
                    ? machines.stream().map(machine -> machine.text).findFirst().orElse("")
                    : frame.text;
            ImportedChart chart = file.addChart(MACHINE.matcher(label).replaceFirst("$1"));
            StateSmithDrawing reader = new StateSmithDrawing(chart);
            reader.states.put(frame, chart.root);
            reader.describe(chart.root, label.lines().skip(1).collect(Collectors.joining("\n")), frame.line);
            reader.addInside(holding.isEmpty() ? top : frame.children, chart.root, frame);
            reader.finish(drawing.connectors);
            if (chart.root.children.isEmpty()) {
                file.discard(chart);
            }
        }
    }

    private void addInside(List<DrawioCell> cells, ImportedState parent, DrawioCell frame) throws FileProblem {
        for (DrawioCell cell : cells) {
            Matcher ignored = IGNORED.matcher(cell.text);
            // StateSmith knows the text that holds a state's behaviours by its three missing colours.
            boolean behaviours = Stream.of("fillColor", "strokeColor", "gradientColor")
                    .allMatch(key -> cell.style(key).equals("none"));
            if (ignored.matches() || cell.isNote() || (cell.hasShape("text") && !behaviours)) {
                note(
                        !ignored.matches()
                                ? cell.text
                                : ignored.group(1).equalsIgnoreCase("NOTES") ? ignored.group(2) : "",
                        cell,
                        parent,
                        frame);
            } else if (cell.isText()) {
                describe(parent, cell.text, cell.line);
                states.put(cell, parent);
            } else if (cell.text.equalsIgnoreCase(INITIAL)) {
                dots.put(cell, parent);
                dotBoxes.put(parent, cell.boxIn(frame));
            } else if (cell.text.isEmpty()) {
                addInside(cell.children, parent, frame);
            } else if (cell.text.equalsIgnoreCase("$HC")) {
                continueHistory(parent, cell.line);
            } else if (!MACHINE.matcher(cell.text).matches()) {
                addState(cell, parent, frame);
            }
        }
    }

    private void note(String text, DrawioCell cell, ImportedState parent, DrawioCell frame) {
        if (parent.hidesItsInside()) {
            chart.addNote(parent, text);
        } else if (!text.isEmpty()) {
            parent.looseTexts.add(new ImportedState.LooseText(text, cell.boxIn(frame)));
        }
    }

    private void addState(DrawioCell cell, ImportedState parent, DrawioCell frame) throws FileProblem {
        String title = cell.text.lines().findFirst().orElse("");
        Matcher point = POINT.matcher(title);
        boolean choice = title.toLowerCase(Locale.ROOT).startsWith("$choice");
        boolean history = title.equalsIgnoreCase("$H");
        String name = point.matches()
                ? pointName(point)
                : choice ? "Choice " + title.replaceFirst("^\\$\\w+\\s*:?", "").strip() : history ? "History" : title;
        ImportedState state = chart.add(name.strip(), parent, cell.line);
        // Its id is its name, numbered if that is taken.
        state.name = choice ? state.id : state.name;
        state.kind =
                point.matches() || choice ? StateKind.CHOICE : history ? StateKind.SHALLOW_HISTORY : StateKind.PLAIN;
        state.box = cell.boxIn(frame);
        state.collapsed = cell.isCollapsed();
        state.details = state.details.withColour(state.kind == StateKind.PLAIN ? cell.colour() : "");
        states.put(cell, state);
        describe(state, cell.text.substring(title.length()), cell.line);
        // A history must be there before the states that continue it.
        addInside(
                cell.children.stream()
                        .sorted(Comparator.comparing(child -> !child.text.equalsIgnoreCase("$H")))
                        .toList(),
                state,
                cell);
    }

    private static String pointName(MatchResult point) {
        return point.group(1).toLowerCase(Locale.ROOT) + " " + point.group(2);
    }

    private void continueHistory(ImportedState state, int line) {
        state.ancestors().stream()
                .flatMap(outer -> outer.children.stream())
                .filter(child -> child.kind.isHistory())
                .forEach(history -> history.kind = StateKind.DEEP_HISTORY);
        chart.warn(
                line,
                "The history that this continues became a deep one, which also remembers the states that have no $HC",
                state);
    }

    private void describe(ImportedState state, String text, int line) {
        behaviours(text).forEach(behaviour -> UmlLabelReader.describe(state, behaviour, line, chart));
    }

    /** A behaviour ends with the line on which its actions end. */
    private static List<String> behaviours(String text) {
        List<String> all = new ArrayList<>();
        StringBuilder current = new StringBuilder();
        int depth = 0;
        boolean acts = false;
        for (String line : text.lines()
                .map(each -> each.replaceFirst("(^|\\s)//.*", "").strip())
                .filter(each -> !each.isEmpty())
                .toList()) {
            if (depth <= 0 && acts && !VIA.matcher(line).lookingAt()) {
                all.add(current.toString().strip());
                current.setLength(0);
                acts = false;
            }
            current.append(line).append(' ');
            depth += line.chars()
                    .map(sign -> "{[(".indexOf(sign) >= 0 ? 1 : "}])".indexOf(sign) >= 0 ? -1 : 0)
                    .sum();
            acts = (acts || current.indexOf("/") >= 0) && !line.endsWith("/");
        }
        if (!current.isEmpty()) {
            all.add(current.toString().strip());
        }
        return all;
    }

    private void finish(List<Drawing.Connector> connectors) throws FileProblem {
        for (Drawing.Connector connector : connectors) {
            List<String> labels = behaviours(connector.cell().text);
            for (String label : labels.isEmpty() ? List.of("") : labels) {
                connect(connector, label);
            }
        }
        for (Map.Entry<ImportedState, List<ImportedTransition>> scope : starts.entrySet()) {
            StartArrows.resolve(chart, scope.getKey(), scope.getValue())
                    .ifPresent(choice -> choice.box = dotBoxes.get(scope.getKey()));
        }
        StateSmithRules.apply(chart);
    }

    private void connect(Drawing.Connector connector, String label) {
        int line = connector.cell().line;
        ImportedState scope = connector.from().map(dots::get).orElse(null);
        ImportedState source = connector.from().map(states::get).orElse(scope);
        ImportedState target = connector
                .to()
                .map(cell -> states.getOrDefault(cell, dots.get(cell)))
                .orElse(null);
        if (source == null || target == null) {
            if (source != null || target != null) {
                chart.warn(
                        line,
                        "An end of this arrow is at no state, so it was left out",
                        Objects.requireNonNullElse(source, target));
            }
            return;
        }
        boolean asDrawn = true;
        for (MatchResult via : VIA.matcher(label).results().toList()) {
            boolean exit = via.group(1).equalsIgnoreCase("exit");
            ImportedState owner = exit ? source : target;
            ImportedState point = owner.child(pointName(via)).orElse(null);
            if (point == null) {
                chart.warn(line, owner.name + " has no " + pointName(via) + ", so this arrow was left out", source);
                return;
            }
            source = exit ? point : source;
            target = exit ? target : point;
            asDrawn = false;
        }
        ImportedTransition transition =
                UmlLabelReader.transition(VIA.matcher(label).replaceAll("").strip(), line, chart);
        transition.targets.add(target);
        transition.bends.addAll(asDrawn && scope == null ? connector.bends() : List.of());
        (scope == null ? source.transitions : starts.computeIfAbsent(scope, unused -> new ArrayList<>()))
                .add(transition);
    }
}
