package org.playchart.project.generated;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.Generated;
import org.playchart.chart.Variable;
import org.playchart.language.Names;
import org.playchart.language.Span;
import org.playchart.language.Type;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.PlacementOptions;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Stage;
import org.playchart.stage.rooms.GoneFlags;

/** Gives each placement that stays gone a name of its own, and its chart a flag and a transition for each of its actors. */
final class GoneDeclarations {
    private static final String TRANSITION = GoneFlags.EVENT_ID + ":";

    /** {@code state} is that of the line's scene, and holds the transitions. */
    private record Line(
            ActorKind owner,
            String scene,
            int index,
            ChartAdditions chart,
            String state,
            PlacementSyntax syntax,
            PlacementOptions.StaysGone clause,
            int count) {
        String flag() {
            return Optional.ofNullable(clause.flag()).map(Expr.Name::name).orElse("");
        }

        /** Whether the flag was this scene's before, so that of two lines with one flag the other is the copy. */
        boolean isOriginal() {
            return chart.previous.hasTransition(TRANSITION + flag())
                    && chart.previous.source(TRANSITION + flag()).id().equals(state);
        }
    }

    private final Project project;
    private final Function<String, Optional<ChartAdditions>> charts;
    private final UnaryOperator<String> newId;
    private final Set<String> claimed = new HashSet<>();
    private final Map<String, MemoryHomes> homes = new HashMap<>();
    private final Map<String, Map<String, String>> earlierIds = new HashMap<>();

    GoneDeclarations(Project project, Function<String, Optional<ChartAdditions>> charts, UnaryOperator<String> newId) {
        this.project = project;
        this.charts = charts;
        this.newId = newId;
    }

    /** Returns the stage with a name on each such line. */
    Stage declare(Stage stage) {
        List<Line> lines = new ArrayList<>();
        for (ActorKind kind : stage.kinds()) {
            collect(kind, "", lines);
            kind.scenes().keySet().forEach(scene -> collect(kind, scene, lines));
        }
        lines.sort(Comparator.comparing(line -> !line.isOriginal()));
        List<Line> nameless = new ArrayList<>();
        for (Line line : lines) {
            if (!Names.isWord(line.flag()) || !claim(line, line.flag())) {
                nameless.add(line);
            }
        }
        Stage named = stage;
        for (Line line : nameless) {
            String wanted = proposedName(line);
            String flag = wanted;
            for (int number = 2; !claim(line, flag); number++) {
                flag = wanted + number;
            }
            named = withFlag(named, line, flag);
        }
        return named;
    }

    private void collect(ActorKind kind, String scene, List<Line> lines) {
        List<String> place = kind.scene(scene).place();
        for (int index = 0; index < place.size(); index++) {
            if (place.get(index).contains("gone")) {
                PlacementSyntax syntax = PlacementSyntax.read(place.get(index)).tree();
                PlacementOptions.StaysGone clause = syntax.options().staysGone();
                ChartAdditions chart =
                        clause == null ? null : charts.apply(kind.chart()).orElse(null);
                String state = chart == null ? null : chart.stateOf(scene).orElse(null);
                if (clause != null && chart != null && state != null) {
                    lines.add(new Line(
                            kind,
                            scene,
                            index,
                            chart,
                            state,
                            syntax,
                            clause,
                            GoneFlags.count(syntax).orElse(1)));
                }
            }
        }
    }

    /** Declares the line's flags, unless one of their names is taken. */
    private boolean claim(Line line, String flag) {
        List<String> names = GoneFlags.names(flag, line.count);
        ChartAdditions chart = line.chart;
        if (names.stream().anyMatch(name -> claimed.contains(name) || chart.isValueName(name))) {
            return false;
        }
        claimed.addAll(names);
        String id = chart.drawn.chart().id();
        MemoryHomes where = homes.computeIfAbsent(id, unused -> new MemoryHomes(project, chart.drawn));
        Map<String, String> ids = earlierIds.computeIfAbsent(id, unused -> ids(chart.previous));
        String home = where.ownerFor(line.state);
        String parameter = chart.parameter("flag");
        String trigger = chart.event(GoneFlags.EVENT_ID, "GONE", Optional.empty(), parameter, Type.TEXT.name());
        for (String name : names) {
            String known = ids.get(name);
            chart.add(
                    home,
                    new Variable(
                            known == null ? chart.freeId(newId.apply(name)) : known, name, Type.BOOL.name(), "false"));
            chart.add(
                    line.state,
                    TRANSITION + name,
                    trigger + " [" + parameter + " == \"" + name + "\"] / " + name + " = true");
        }
        where.resetIn(home).ifPresent(start -> chart.clearOnEntry(start.id(), names));
        return true;
    }

    private static Map<String, String> ids(ChartOutline previous) {
        Map<String, String> ids = new HashMap<>();
        previous.states().stream()
                .flatMap(state -> state.variables().stream())
                .filter(variable -> Generated.is(variable.id()))
                .forEach(variable -> ids.putIfAbsent(variable.name(), variable.id()));
        return ids;
    }

    /** Such as {@code cellarKeyGone}. */
    private static String proposedName(Line line) {
        StringBuilder word = new StringBuilder();
        String words =
                (line.scene.isEmpty() ? "" : line.chart.drawn.state(line.scene).name()) + " " + line.syntax.kindName()
                        + " gone";
        boolean gap = false;
        for (int i = 0; i < words.length(); i++) {
            char letter = words.charAt(i);
            if (Character.isLetter(letter) || (Character.isDigit(letter) && word.length() > 0)) {
                word.append(
                        word.length() == 0
                                ? Character.toLowerCase(letter)
                                : gap ? Character.toUpperCase(letter) : letter);
            }
            gap = !Character.isLetterOrDigit(letter);
        }
        return word.toString();
    }

    private static Stage withFlag(Stage stage, Line line, String flag) {
        Span span = line.clause.span();
        String text = span.source().substring(0, span.start()) + "stays gone as " + flag
                + span.source().substring(span.end());
        return stage.withKinds(stage.kinds().stream()
                .map(kind -> {
                    if (!kind.id().equals(line.owner.id())) {
                        return kind;
                    }
                    List<String> place = new ArrayList<>(kind.scene(line.scene).place());
                    place.set(line.index, text);
                    return kind.withScene(line.scene, kind.scene(line.scene).withPlace(place));
                })
                .toList());
    }
}
