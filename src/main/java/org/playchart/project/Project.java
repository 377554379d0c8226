package org.playchart.project;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.chart.Enumeration;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.stage.Stage;
import org.playchart.stage.compiler.CompiledStage;

/** All that one file holds. The first chart is the main one, and layouts are keyed by their chart's id. {@code dismissed} has the keys of the warnings that the designer has dismissed. */
public record Project(
        List<Enumeration> enums,
        List<Chart> charts,
        Optional<Stage> stage,
        Map<String, Layout> layouts,
        List<ProjectTest> tests,
        List<ExportDestination> exports,
        List<String> dismissed,
        List<Translation> translations,
        List<Conflict> conflicts) {
    public Project {
        conflicts = List.copyOf(conflicts);
        translations = translations.stream()
                .sorted(Comparator.comparing(Translation::language))
                .toList();
        dismissed = List.copyOf(dismissed);
        enums = List.copyOf(enums);
        charts = List.copyOf(charts);
        layouts = layouts.entrySet().stream()
                .filter(entry -> !entry.getValue().equals(Layout.EMPTY))
                .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
        tests = List.copyOf(tests);
        exports = List.copyOf(exports);
    }

    public static Project of(Chart chart) {
        return new Project(
                List.of(),
                List.of(chart),
                Optional.empty(),
                Map.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
    }

    public Chart mainChart() {
        return charts.get(0);
    }

    public Optional<Chart> chartWithId(String id) {
        return charts.stream().filter(chart -> chart.id().equals(id)).findFirst();
    }

    /** Whether the chart runs only inside others: a state links it, and it is neither the main chart nor an actor's. */
    public boolean isOnlyLinked(Chart chart) {
        return !chart.id().equals(mainChart().id())
                && charts.stream().flatMap(Chart::linkedCharts).anyMatch(chart.id()::equals)
                && stage.filter(drawn -> drawn.running(chart.id()).stream().anyMatch(drawn::creates))
                        .isEmpty();
    }

    public CompiledProject compile() {
        return new CompiledProject(this);
    }

    public Layout layout(Chart chart) {
        return layouts.getOrDefault(chart.id(), Layout.EMPTY);
    }

    /** One of its charts as the main one, with the charts that it links, and with no stage, tests or exports. */
    public Project only(Chart chart) {
        Map<String, Chart> needed = new LinkedHashMap<>();
        addWithLinked(chart, needed);
        Map<String, Layout> kept = new HashMap<>(layouts);
        kept.keySet().retainAll(needed.keySet());
        return new Project(
                enums,
                List.copyOf(needed.values()),
                Optional.empty(),
                kept,
                List.of(),
                List.of(),
                dismissed,
                translations,
                conflicts);
    }

    /** Whether the first chart is the second, or runs it through any number of links. Both are given by id. */
    public boolean includes(String outer, String inner) {
        Map<String, Chart> found = new HashMap<>();
        chartWithId(outer).ifPresent(chart -> addWithLinked(chart, found));
        return found.containsKey(inner);
    }

    private void addWithLinked(Chart chart, Map<String, Chart> found) {
        if (found.putIfAbsent(chart.id(), chart) == null) {
            chart.linkedCharts()
                    .flatMap(id -> chartWithId(id).stream())
                    .forEach(linked -> addWithLinked(linked, found));
        }
    }

    public Project withCharts(List<Chart> charts) {
        return new Project(enums, charts, stage, layouts, tests, exports, dismissed, translations, conflicts);
    }

    public Project withStage(Stage stage) {
        return new Project(
                enums, charts, Optional.of(stage), layouts, tests, exports, dismissed, translations, conflicts);
    }

    public Project withEnums(List<Enumeration> enums) {
        return new Project(enums, charts, stage, layouts, tests, exports, dismissed, translations, conflicts);
    }

    public Project withTests(List<ProjectTest> tests) {
        return new Project(enums, charts, stage, layouts, tests, exports, dismissed, translations, conflicts);
    }

    public Project withExports(List<ExportDestination> exports) {
        return new Project(enums, charts, stage, layouts, tests, exports, dismissed, translations, conflicts);
    }

    public Project withDismissed(List<String> dismissed) {
        return new Project(enums, charts, stage, layouts, tests, exports, dismissed, translations, conflicts);
    }

    public Project withTranslations(List<Translation> translations) {
        return new Project(enums, charts, stage, layouts, tests, exports, dismissed, translations, conflicts);
    }

    public Project withConflicts(List<Conflict> conflicts) {
        return new Project(enums, charts, stage, layouts, tests, exports, dismissed, translations, conflicts);
    }

    /** The tags of the languages that it is translated into. */
    public List<String> languages() {
        return translations.stream().map(Translation::language).toList();
    }

    /** With no lines if there is none. */
    public Translation translation(String language) {
        return translations.stream()
                .filter(each -> each.language().equals(language))
                .findFirst()
                .orElseGet(() -> new Translation(language, Map.of()));
    }

    public Project withoutTranslation(String language) {
        return withTranslations(translations.stream()
                .filter(each -> !each.language().equals(language))
                .toList());
    }

    /** In place of any in the same language. */
    public Project withTranslation(Translation translation) {
        return withTranslations(
                Stream.concat(withoutTranslation(translation.language()).translations.stream(), Stream.of(translation))
                        .toList());
    }

    /** An error cannot be dismissed. */
    public boolean dismisses(Problem problem) {
        return !problem.isError() && dismissed.contains(problem.key());
    }

    /** With the chart of the same id replaced. */
    public Project withChart(Chart chart) {
        return withCharts(charts.stream()
                .map(old -> old.id().equals(chart.id()) ? chart : old)
                .toList());
    }

    public Project withLayout(Chart chart, Layout layout) {
        Map<String, Layout> changed = new HashMap<>(layouts);
        changed.put(chart.id(), layout);
        return new Project(enums, charts, stage, changed, tests, exports, dismissed, translations, conflicts);
    }

    /** The images and sounds that the stage names, each with a place that names it. */
    public Map<String, Place> files() {
        return compile().stage().map(CompiledStage::files).orElse(Map.of());
    }
}
