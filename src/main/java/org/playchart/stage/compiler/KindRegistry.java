package org.playchart.stage.compiler;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.playchart.chart.Place;
import org.playchart.chart.TypeTable;
import org.playchart.compiler.CompiledChart;
import org.playchart.language.LabelException;
import org.playchart.language.Names;
import org.playchart.language.Span;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.language.evaluation.ConstantEvaluator;
import org.playchart.language.syntax.Expr;
import org.playchart.stage.ActorKind;
import org.playchart.stage.CombatTags;
import org.playchart.stage.Stage;
import org.playchart.stage.Waypoints;
import org.playchart.stage.tiles.TileFilter;
import org.playchart.stage.world.CompiledKind;
import org.playchart.stage.world.CompiledPlacement;
import org.playchart.stage.world.CompiledRule;
import org.playchart.stage.world.TargetGroup;

/** The kinds of a stage as they are declared, found by name or by tag. */
public final class KindRegistry {
    private final List<CompiledKind> kinds = new ArrayList<>();
    private final Map<String, CompiledKind> byName = new LinkedHashMap<>();
    private final Map<String, List<CompiledKind>> groups = new LinkedHashMap<>();
    private final List<LinkedKind> linked = new ArrayList<>();
    private final List<Type> enums;
    /** The images and sounds that are named, each with a place that names it. */
    final Map<String, Place> files = new TreeMap<>();

    final List<ChartConnection> connections = new ArrayList<>();

    /** The rules that doors add to their kinds, once all kinds are compiled. */
    final Map<CompiledKind, List<CompiledRule>> doorRules = new LinkedHashMap<>();

    final TileCompiler tiles;

    KindRegistry(Stage stage, List<CompiledChart> charts, StageProblems problems) {
        tiles = new TileCompiler(stage.tiles(), placeOf(stage), files, problems);
        enums = charts.get(0).enums();
        stage.kinds().forEach(source -> declare(source, charts, problems));
        if (kinds.isEmpty() || !charts.get(0).equals(game().chart)) {
            problems.error(
                    new Place.InProject("Stage"),
                    "The first kind of actor is the game itself, and must run the chart "
                            + charts.get(0).definition().name());
        }
        for (CompiledKind kind : kinds) {
            Stream.ofNullable(kind.chart)
                    .flatMap(chart -> chart.uses().stream().skip(1))
                    .forEach(use -> stage.holderOf(use.chart().id())
                            .flatMap(holder -> find(holder.name()))
                            .ifPresent(holder -> linked.add(new LinkedKind(kind, use, holder))));
            kind.source.tags().stream().distinct().forEach(tag -> tag(kind, tag, problems));
            kind.source
                    .allScenes()
                    .flatMap(scene -> scene.place().stream())
                    .flatMap(text -> CompiledPlacement.kindIn(text).stream())
                    .flatMap(name -> Stream.ofNullable(byName.get(name)))
                    .forEach(placed -> placed.placers.add(kind));
        }
        for (LinkedKind each : linked) {
            kinds.stream()
                    .filter(placed -> placed.placers.contains(each.holder()))
                    .forEach(placed -> placed.placers.add(each.runner()));
        }
    }

    /** The stage's own settings are shown with the game's. */
    static Place.OnStage placeOf(Stage stage) {
        return stage.kinds().stream().findFirst().map(ActorKind::place).orElse(new Place.OnStage("", "", "Stage"));
    }

    List<LinkedKind> linked() {
        return linked;
    }

    /** The kind must have a chart. */
    void addConnection(CompiledKind kind, ChartConnection.ConnectionRole sort, String name, String text) {
        connections.add(new ChartConnection(kind.source.chart(), sort, name, text));
    }

    List<CompiledKind> kinds() {
        return kinds;
    }

    CompiledKind game() {
        return kinds.get(0);
    }

    List<Type> enums() {
        return enums;
    }

    public Optional<CompiledKind> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    CompiledKind kind(Expr.Name name) {
        return find(name.name())
                .orElseThrow(() -> new LabelException(
                        Names.unknown(name.name(), "a kind of actor", byName.keySet()), name.span()));
    }

    /** The one kind of this name, or all those with this tag. */
    List<CompiledKind> group(Expr expression) {
        Expr.Name name = expression.asName("a kind of actor");
        List<CompiledKind> group = groups.get(name.name());
        if (group == null) {
            throw new LabelException(
                    tiles.words.contains(name.name())
                            ? name.name() + " stands for tiles, and this needs a kind of actor"
                            : Names.unknown(name.name(), "a kind of actor or a tag", groups.keySet()),
                    name.span());
        }
        return group;
    }

    /** The kinds and the tiles that have this name or tag. */
    TargetGroup targets(Expr expression) {
        Expr.Name name = expression.asName("a kind of actor or a tile");
        if (tiles.words.contains(name.name()) || CombatTags.ALL.contains(name.name())) {
            return new TargetGroup(
                    groups.getOrDefault(name.name(), List.of()),
                    tiles.words.contains(name.name()) ? new TileFilter(List.of(name.name())) : TileFilter.NONE);
        } else if (!groups.containsKey(name.name()) && tiles.any()) {
            List<String> known = Stream.concat(groups.keySet().stream(), tiles.words.stream())
                    .toList();
            throw new LabelException(
                    Names.unknown(name.name(), "a kind of actor, a tile or a tag", known), name.span());
        }
        return new TargetGroup(group(expression), TileFilter.NONE);
    }

    /** The same, where the actors need bodies. */
    TargetGroup obstacles(Expr expression) {
        TargetGroup targets = targets(expression);
        targets.kinds().forEach(kind -> requireBody(kind, expression.span()));
        return targets;
    }

    /** What hides one actor from another unless a text says otherwise. */
    TargetGroup walls() {
        return new TargetGroup(
                groups.getOrDefault(TileFilter.SOLID, List.of()).stream()
                        .filter(kind -> kind.source.body() != null)
                        .toList(),
                TileFilter.WALLS);
    }

    /** A group whose actors can be touched. */
    List<CompiledKind> bodies(Expr expression) {
        List<CompiledKind> group = group(expression);
        group.forEach(kind -> requireBody(kind, expression.span()));
        return group;
    }

    static void requireBody(CompiledKind kind, Span span) {
        if (kind.source.body() == null) {
            throw new LabelException(
                    kind.name() + " has no body, so it cannot touch anything. Give it a box or a circle", span);
        }
    }

    private void declare(ActorKind source, List<CompiledChart> charts, StageProblems problems) {
        CompiledChart chart = charts.stream()
                .filter(each -> each.definition().id().equals(source.chart()))
                .findFirst()
                .orElse(null);
        if (chart == null && !source.chart().isEmpty()) {
            problems.error(
                    source.place(),
                    Names.unknown(
                            source.chart(),
                            "a chart",
                            charts.stream().map(each -> each.definition().id()).toList()));
        }
        CompiledKind kind = new CompiledKind(source, chart);
        kinds.add(kind);
        if (!Names.isWord(source.name()) || byName.putIfAbsent(source.name(), kind) != null) {
            problems.error(source.place(), "A kind of actor needs a unique, one-word name");
        }
        groups.putIfAbsent(source.name(), List.of(kind));
        for (ActorKind.Prop prop : source.props()) {
            problems.attempt(
                            source.place().within("prop/" + prop.name(), "prop " + prop.name()),
                            () -> initial(prop, kind))
                    .ifPresent(value -> kind.props.put(prop.name(), value));
        }
    }

    private Value initial(ActorKind.Prop prop, CompiledKind kind) {
        if (!Names.isWord(prop.name())
                || ActorProperties.NAMES.contains(prop.name())
                || kind.props.containsKey(prop.name())) {
            throw new LabelException(
                    "A prop needs a unique, one-word name. Every actor already has "
                            + Names.listed(ActorProperties.NAMES, "and"),
                    Span.whole(prop.name()));
        }
        if (prop.type().equals(Waypoints.TYPE)) {
            Value path = ConstantEvaluator.value(prop.initial(), Type.TEXT);
            Waypoints.parse(path.text());
            kind.paths.add(prop.name());
            return path;
        }
        return ConstantEvaluator.value(prop.initial(), TypeTable.named(prop.type(), enums));
    }

    private void tag(CompiledKind kind, String tag, StageProblems problems) {
        if (byName.containsKey(tag)) {
            problems.error(kind.source.place(), "The tag " + tag + " is also the name of a kind of actor");
        } else {
            groups.computeIfAbsent(tag, name -> new ArrayList<>()).add(kind);
        }
    }
}
