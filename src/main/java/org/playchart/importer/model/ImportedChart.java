package org.playchart.importer.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.chart.Enumeration;
import org.playchart.chart.StateKind;
import org.playchart.language.Names;
import org.playchart.language.Type;
import org.playchart.language.UniqueNames;
import org.playchart.language.Value;
import org.playchart.language.evaluation.TermContext;
import org.playchart.project.FileProblem;

/** The intermediate form of every import: states and transitions, with their texts as the source has them. */
public final class ImportedChart {
    /** What messages call the source. */
    public final String file;

    public final ImportedState root;

    /** Whether Playchart wrote the file, so that its labels are in our own language. */
    public boolean ownExport;

    /** Whether the importer has translated every text, and made its own stand-ins. The chart is then built as it stands. */
    public boolean translated;

    /** The starting values that the source gives, by name. */
    final Map<String, Value> variables = new LinkedHashMap<>();

    final Map<List<Object>, String> transitionIds = new HashMap<>();
    public final ImportedDeclarations declarations;
    final List<Enumeration> enums = new ArrayList<>();
    private final List<ImportWarning> warnings = new ArrayList<>();
    final WarningListener listener =
            (line, message, state) -> warnings.add(new ImportWarning(line, message, "", state, ""));
    final List<ImportedState> states = new ArrayList<>();
    private final Set<ImportedState> removed = new HashSet<>();
    private final Map<String, Integer> nameCounts = new HashMap<>();

    private final UniqueNames ids = new UniqueNames();

    ImportedChart(String file, String name) {
        this.file = file;
        declarations = new ImportedDeclarations(listener);
        root = new ImportedState(ids.claim(name), name, 1);
        states.add(root);
    }

    public ImportedState add(String name, ImportedState parent, int line) throws FileProblem {
        if (states.size() > Chart.MAX_STATES) {
            throw problem(line, "This chart has more than the limit of " + Chart.MAX_STATES + " states");
        }
        ImportedState state = new ImportedState(ids.claim(name.isBlank() ? "state" : name), name, line);
        states.add(state);
        nameCounts.clear();
        move(state, parent, line);
        return state;
    }

    /** In the order they were added, the root first. */
    public List<ImportedState> states() {
        return states.stream().filter(state -> !removed.contains(state)).toList();
    }

    public void move(ImportedState state, ImportedState parent, int line) throws FileProblem {
        state.moveInto(parent);
        requireDepth(state, line);
    }

    /** Removes the state. Its children take its place, and transitions to it lead to its parent. */
    public void replaceWithChildren(ImportedState state) {
        state.replaceWithChildren();
        removed.add(state);
    }

    /** Puts a new state between a state and the given children of it. */
    public ImportedState insert(String name, ImportedState parent, List<ImportedState> children) throws FileProblem {
        List<ImportedState> moved = List.copyOf(children);
        ImportedState inserted = add(name, parent, parent.line);
        for (ImportedState child : moved) {
            move(child, inserted, child.line);
        }
        return inserted;
    }

    /** Its name, or its path if another state has the same name. */
    public String nameInLabels(ImportedState state) {
        if (nameCounts.isEmpty()) {
            states().forEach(each -> nameCounts.merge(each.name, 1, Integer::sum));
        }
        return Names.spelled(nameCounts.getOrDefault(state.name, 1) == 1 ? state.name : state.path());
    }

    public void warn(int line, String message, ImportedState state) {
        listener.warn(line, message, state.id);
    }

    /** Each names the state's first transition that comes from its line. */
    Stream<ImportWarning> warnings() {
        return warnings.stream()
                .map(warning -> new ImportWarning(
                        warning.line(),
                        warning.message(),
                        root.id,
                        warning.state(),
                        transitionIds.getOrDefault(List.of(warning.line(), warning.state()), "")));
    }

    /** Gives a name its starting value. A Double is a fraction even if it is round. Any but a Boolean, a Number or a String is reported and left out. */
    public void addVariable(String name, Object start, int line) {
        Value value = start instanceof Boolean flag
                ? Value.of(flag.booleanValue())
                : start instanceof Number number && Math.abs(number.doubleValue()) < 1e15
                        ? (number instanceof Double fraction
                                ? new Value(Type.NUM, fraction, "")
                                : Value.of(number.doubleValue()))
                        : start instanceof String text && text.length() <= TermContext.MAX_TEXT ? Value.of(text) : null;
        if (value != null && Names.isWord(name)) {
            variables.put(name, value);
        } else {
            warn(
                    line,
                    ForeignText.excerpt(name)
                            + (value == null
                                    ? " was left out, as its value is not a number, a text, or true or false"
                                    : " was left out, as a variable's name must be one word"),
                    root);
        }
    }

    public void addNote(ImportedState state, String text) {
        if (!text.isBlank()) {
            declarations.addNote(state.id, text.strip());
        }
    }

    public FileProblem problem(int line, String message) {
        return problem(line, 1, message);
    }

    public FileProblem problem(int line, int column, String message) {
        return new FileProblem(file, line, column, message);
    }

    /** Builds a chart with no errors. Whatever cannot be translated gets a stand-in and a warning. */
    Chart build() throws FileProblem {
        states.removeIf(removed::contains);
        if (root.kind == StateKind.PARALLEL) {
            wrapRegions();
        }
        for (ImportedState state : states) {
            state.transitions.forEach(transition -> transition.targets.replaceAll(this::nearestRemaining));
            state.initial.replaceAll(this::nearestRemaining);
            state.transitions.sort(Comparator.comparingDouble(transition -> transition.order));
            requireDepth(state, state.line);
        }
        return new ChartBuilder(this).build();
    }

    private ImportedState nearestRemaining(ImportedState state) {
        return removed.contains(state) ? nearestRemaining(state.parent()) : state;
    }

    /** A chart itself has no regions. */
    private void wrapRegions() throws FileProblem {
        ImportedState all = insert(root.name, root, root.children);
        all.kind = StateKind.PARALLEL;
        root.kind = StateKind.PLAIN;
        warn(root.line, "The regions were put into one parallel state, " + all.name, all);
    }

    private void requireDepth(ImportedState state, int line) throws FileProblem {
        int depth = 0;
        for (ImportedState outer = state; !outer.isRoot(); outer = outer.parent()) {
            if (++depth > Chart.MAX_DEPTH) {
                throw problem(line, "States are nested deeper than the limit of " + Chart.MAX_DEPTH + " levels");
            }
        }
    }

    /** The condition that the state is active. */
    public String isActive(ImportedState state) {
        return "in(" + nameInLabels(state) + ")";
    }
}
