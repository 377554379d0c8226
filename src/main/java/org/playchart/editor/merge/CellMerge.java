package org.playchart.editor.merge;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.playchart.editor.compare.CellGrids;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.model.Lists;
import org.playchart.project.Conflict;
import org.playchart.stage.tiles.Cell;
import org.playchart.stage.tiles.TileLayer;

/** Merges a layer of tiles cell by cell. */
final class CellMerge {
    private CellMerge() {}

    /** Nothing if the result would be too large, or would lose characters that a legend lacks. */
    static Optional<Map<String, Object>> of(
            List<String> path,
            @Nullable Object base,
            @Nullable Object mine,
            @Nullable Object theirs,
            MergeSide first,
            MergeLog log) {
        TileLayer old = CellGrids.read(base);
        TileLayer own = CellGrids.read(mine);
        TileLayer other = CellGrids.read(theirs);
        if (!CellGrids.strays(own).equals(CellGrids.strays(other))) {
            return Optional.empty();
        }
        TileLayer start = first == MergeSide.MINE ? own : other;
        Function<Cell, String> merged = cell -> (own.tileAt(cell).equals(old.tileAt(cell)) ? other : own).tileAt(cell);
        List<Cell> differing = CellGrids.differences(own, other);
        Optional<TileLayer> painted = CellGrids.painted(
                start, Lists.without(differing, cell -> merged.apply(cell).equals(start.tileAt(cell))), merged);
        List<Cell> contested = Lists.without(
                differing,
                cell -> own.tileAt(cell).equals(old.tileAt(cell))
                        || other.tileAt(cell).equals(old.tileAt(cell)));
        if (painted.isPresent() && !contested.isEmpty()) {
            log.conflict(
                    Conflict.Cause.CELLS, new Conflict.Part(path, stored(contested, own), stored(contested, other)));
        }
        return painted.map(CellGrids::write);
    }

    /** Raises the cells of a settled conflict again that only one side has left as they were. */
    static void reopen(Conflict.Part old, Versions versions, ProjectTree merged, MergeLog log) {
        TileLayer base = CellGrids.read(versions.base().get(old.at()));
        TileLayer own = CellGrids.read(versions.mine().get(old.at()));
        TileLayer other = CellGrids.read(versions.theirs().get(old.at()));
        List<Cell> contested = Lists.without(
                List.copyOf(cells(old.mine()).keySet()),
                cell -> own.tileAt(cell).equals(base.tileAt(cell))
                        == other.tileAt(cell).equals(base.tileAt(cell)));
        if (!contested.isEmpty() && versions.sides().stream().allMatch(side -> side.has(old.at()))) {
            CellGrids.painted(CellGrids.read(merged.get(old.at())), contested, own::tileAt)
                    .ifPresent(layer -> merged.put(old.at(), CellGrids.write(layer)));
            log.conflict(
                    Conflict.Cause.CELLS,
                    new Conflict.Part(old.at(), stored(contested, own), stored(contested, other)));
        }
    }

    /** Under the id of each tile, and under an empty one for none, a column and a row for each of its cells. */
    private static Map<String, Object> stored(List<Cell> cells, TileLayer layer) {
        return new LinkedHashMap<>(cells.stream()
                .collect(Collectors.groupingBy(
                        layer::tileAt,
                        TreeMap::new,
                        Collectors.mapping(cell -> cell.column() + "," + cell.row(), Collectors.joining(" ")))));
    }

    /** One side of a conflict, as the id of the tile for each cell. */
    static Map<Cell, String> cells(@Nullable Object stored) {
        Map<Cell, String> cells = new LinkedHashMap<>();
        Nodes.map(stored)
                .forEach((tile, text) -> Pattern.compile("(-?\\d{1,9}),(-?\\d{1,9})")
                        .matcher(text.toString())
                        .results()
                        .forEach(cell -> cells.put(
                                new Cell(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2))), tile)));
        return cells;
    }
}
