package org.playchart.stage.world;

import java.util.List;
import java.util.stream.Stream;
import org.playchart.chart.Place;
import org.playchart.stage.LookType;
import org.playchart.stage.MoveType;
import org.playchart.stage.tiles.TileFilter;
import org.playchart.stage.tiles.TileMap;

/** A compiled scene. */
public record CompiledScene(
        List<CompiledPart<LookType>> looks,
        List<CompiledPart<MoveType>> moves,
        List<CompiledPlacement> placements,
        List<CompiledRule> rules,
        List<CompiledLayer> tiles,
        List<CompiledKind> touchable) {
    public record CompiledLayer(TileMap map, Place.OnStage where) {}

    public CompiledScene(
            List<CompiledPart<LookType>> looks,
            List<CompiledPart<MoveType>> moves,
            List<CompiledPlacement> placements,
            List<CompiledRule> rules,
            List<CompiledLayer> tiles) {
        this(
                looks,
                moves,
                placements,
                rules,
                tiles,
                rules.stream()
                        .flatMap(rule -> rule.trigger instanceof CompiledRule.Touch touch
                                ? touch.kinds().stream()
                                : Stream.empty())
                        .distinct()
                        .toList());
    }

    static final CompiledScene EMPTY = new CompiledScene(List.of(), List.of(), List.of(), List.of(), List.of());

    /** With the other's items after its own. */
    public CompiledScene plus(CompiledScene other) {
        return new CompiledScene(
                joined(looks, other.looks),
                joined(moves, other.moves),
                joined(placements, other.placements),
                joined(rules, other.rules),
                joined(tiles, other.tiles));
    }

    public CompiledScene plusRules(List<CompiledRule> more) {
        return new CompiledScene(looks, moves, placements, joined(rules, more), tiles);
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    /** Whether the legend of one of its layers has such a tile. */
    public boolean holds(TileFilter filter) {
        return tiles.stream().anyMatch(layer -> !layer.map().symbols(filter).isEmpty());
    }

    boolean touchesTiles() {
        return rules.stream()
                .anyMatch(rule -> rule.trigger instanceof CompiledRule.Touch touch
                        && !touch.targets().tiles().isEmpty());
    }

    boolean hasPolledRules() {
        return placements.stream().anyMatch(line -> line.options().condition().isPresent())
                || rules.stream()
                        .anyMatch(rule -> rule.trigger instanceof CompiledRule.When
                                || rule.trigger instanceof CompiledRule.Every);
    }
}
