package org.playchart.editor.references;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.playchart.chart.Chart;
import org.playchart.chart.ChartLink;
import org.playchart.chart.Command;
import org.playchart.chart.Event;
import org.playchart.project.Project;

/** The events, or the commands, that a project's charts take over from each other or share through their links. */
public final class LinkedNames {
    private record Name(String chart, String name) {}

    private final Project project;
    private final Declaration.Category category;
    private final Map<String, Map<String, Declaration>> known = new HashMap<>();
    private final Map<Name, Set<Name>> neighbours = new HashMap<>();

    public LinkedNames(Project project, Declaration.Category category) {
        this.project = project;
        this.category = category;
    }

    /** By the name that this chart uses: its own, and then those that it takes over. */
    public Map<String, Declaration> of(String chart) {
        Map<String, Declaration> names = known.get(chart);
        if (names == null) {
            names = new LinkedHashMap<>();
            // Stored first, so that a cycle of links ends.
            known.put(chart, names);
            for (Chart found : project.chartWithId(chart).stream().toList()) {
                collect(found, names);
            }
        }
        return names;
    }

    /** What its own chart calls it. */
    public String name(Declaration declaration) {
        Chart chart = project.chartWithId(declaration.chart()).orElseThrow();
        return category == Declaration.Category.EVENT
                ? chart.events().get(declaration.index()).name()
                : chart.commands().get(declaration.index()).name();
    }

    /** The declarations that are one with this through links: by a shared name or, if wanted, by a rename too. */
    Set<Declaration> alike(Declaration declaration, boolean throughRenames) {
        project.charts().forEach(chart -> of(chart.id()));
        Name start = new Name(declaration.chart(), name(declaration));
        Set<Name> seen = new HashSet<>(Set.of(start));
        Set<Declaration> alike = new LinkedHashSet<>(Set.of(declaration));
        for (Deque<Name> waiting = new ArrayDeque<>(seen); !waiting.isEmpty(); ) {
            for (Name next : neighbours.getOrDefault(waiting.remove(), Set.of())) {
                if ((throughRenames || next.name.equals(start.name)) && seen.add(next)) {
                    waiting.add(next);
                    Optional.ofNullable(of(next.chart).get(next.name))
                            .filter(found -> found.chart().equals(next.chart))
                            .ifPresent(alike::add);
                }
            }
        }
        return alike;
    }

    private void collect(Chart chart, Map<String, Declaration> names) {
        List<String> own = declared(chart);
        for (int i = 0; i < own.size(); i++) {
            names.putIfAbsent(own.get(i), Declaration.of(category, chart, i));
        }
        for (ChartLink link : chart.root().subtree().stream()
                .flatMap(state -> state.link().stream())
                .toList()) {
            new LinkedHashMap<>(of(link.chart())).forEach((name, declaration) -> {
                Name inner = new Name(link.chart(), name);
                Name outer = new Name(chart.id(), link.outerName(name));
                names.putIfAbsent(outer.name, declaration);
                neighbours
                        .computeIfAbsent(inner, unused -> new LinkedHashSet<>())
                        .add(outer);
                neighbours
                        .computeIfAbsent(outer, unused -> new LinkedHashSet<>())
                        .add(inner);
            });
        }
    }

    private List<String> declared(Chart chart) {
        return category == Declaration.Category.EVENT
                ? chart.events().stream().map(Event::name).toList()
                : chart.commands().stream().map(Command::name).toList();
    }
}
