package org.playchart.editor.tiles;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.playchart.editor.EditorSession;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.scene.StageDrag;
import org.playchart.editor.scene.StageInput;
import org.playchart.editor.scene.StageMark;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.Stage;
import org.playchart.stage.tiles.Cell;
import org.playchart.stage.tiles.Tile;
import org.playchart.stage.tiles.TileLayer;

/** One press of a painting tool, which shows as it goes and is one undo step. An empty stamp erases. */
final class PaintStroke implements StageDrag {
    private final EditorSession session;
    private final SceneLayers layers;
    private final LayerGrid grid;
    private final PaintMode mode;
    private final TileStamp stamp;
    private final Cell anchor;
    private Cell reached;
    private TileLayer painted;
    private boolean tooLarge;

    PaintStroke(
            EditorSession session,
            SceneLayers layers,
            LayerGrid grid,
            PaintMode mode,
            TileStamp stamp,
            StageInput press) {
        this.session = session;
        this.layers = layers;
        this.grid = grid;
        this.mode = mode;
        this.stamp = stamp;
        anchor = grid.cellAt(press);
        reached = anchor;
        painted = grid.layer();
        reach(anchor);
    }

    @Override
    public void move(StageInput input) {
        Cell cell = grid.cellAt(input);
        if (!cell.equals(reached) && mode != PaintMode.FILL) {
            reach(cell);
        }
    }

    @Override
    public void drop(StageInput input) {
        move(input);
        session.edit(this::applied);
        if (tooLarge) {
            session.edit(editor -> {
                throw new EditRefusal(TileLayer.TOO_LARGE);
            });
        }
    }

    @Override
    public void click(StageInput input) {
        drop(input);
    }

    @Override
    public List<StageMark> marks() {
        CellRange range = CellRange.between(anchor, reached);
        Box box = grid.box(isRectangular() ? range : stamp.copyAt(reached, anchor));
        return isRectangular()
                ? List.of(
                        new StageMark.Selected(box),
                        new StageMark.Caption(
                                new Point(box.centre().x(), box.y()), range.columns() + " × " + range.rows()))
                : List.of(new StageMark.Selected(box));
    }

    private boolean isRectangular() {
        return mode == PaintMode.RECTANGLE || mode == PaintMode.OUTLINE;
    }

    private void reach(Cell cell) {
        CellRange range = CellRange.between(anchor, cell);
        TileLayer before = painted;
        if (isRectangular()) {
            tooLarge = range.columns() > TileLayer.MAX_SIDE || range.rows() > TileLayer.MAX_SIDE;
            painted = grid.layer();
            paint(tooLarge ? Stream.empty() : mode == PaintMode.OUTLINE ? range.border() : range.cells());
        } else if (mode == PaintMode.FILL) {
            paint(fillLimits().joinedTo(cell, painted).stream());
        } else {
            paint(CellRange.line(reached, cell).stream()
                    .map(each -> stamp.copyAt(each, anchor))
                    .distinct()
                    .flatMap(CellRange::cells));
        }
        reached = cell;
        if (!painted.equals(before)) {
            session.preview(applied(session.current()));
        }
    }

    /** Empty cells have no end, so a fill stays within the screen and the map. */
    private CellRange fillLimits() {
        Stage stage = StageEdits.stage(session.current().project());
        CellRange whole = CellRange.covering(
                layers.all(session.current()).stream()
                        .map(TileLayer::bounds)
                        .reduce(new Box(0, 0, stage.width(), stage.height()), Box::union),
                painted);
        return new CellRange(
                Math.max(whole.left(), anchor.column() - TileLayer.MAX_SIDE),
                Math.max(whole.top(), anchor.row() - TileLayer.MAX_SIDE),
                Math.min(whole.right(), anchor.column() + TileLayer.MAX_SIDE),
                Math.min(whole.bottom(), anchor.row() + TileLayer.MAX_SIDE));
    }

    private void paint(Stream<Cell> stream) {
        List<Cell> cells = stream.toList();
        if (stamp.cells().isEmpty()) {
            painted = painted.erased(cells);
        } else if (!painted.fits(cells)) {
            tooLarge = true;
        } else {
            Map<String, List<Cell>> byTile = new HashMap<>();
            for (Cell cell : cells) {
                Tile tile = stamp.at(cell, anchor);
                if (tile != null) {
                    byTile.computeIfAbsent(tile.id(), id -> new ArrayList<>()).add(cell);
                }
            }
            for (Tile tile : stamp.tiles()) {
                painted = painted.painted(byTile.getOrDefault(tile.id(), List.of()), tile);
            }
        }
    }

    private EditorState applied(EditorState editor) {
        return painted.equals(grid.layer()) ? editor : layers.with(TileEdits.add(editor, stamp.tiles()), painted);
    }
}
