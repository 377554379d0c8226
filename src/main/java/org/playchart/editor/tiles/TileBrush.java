package org.playchart.editor.tiles;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.playchart.editor.EditorSession;
import org.playchart.editor.StageFocus;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.scene.FirstRoom;
import org.playchart.editor.scene.StageDrag;
import org.playchart.editor.scene.StageInput;
import org.playchart.editor.scene.StageMark;
import org.playchart.editor.scene.StagePointer;
import org.playchart.editor.scene.StageTool;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.Drawable;
import org.playchart.stage.Stage;
import org.playchart.stage.compiler.HexColours;
import org.playchart.stage.tiles.Cell;
import org.playchart.stage.tiles.Tile;
import org.playchart.stage.tiles.TileLayer;
import org.playchart.stage.view.ScenePreview;

/** The tool that paints tiles, with what the designer has chosen for it. It stays in hand from room to room. */
public final class TileBrush implements StageTool {
    private static final double GHOST_ALPHA = 0.7;

    private final EditorSession session;
    private final StageFocus focus;
    private final StagePointer pointer;
    private final Set<String> hidden = new HashSet<>();
    private PaintMode mode = PaintMode.BRUSH;
    private String layerName = "";
    private TileStamp chosen = TileStamp.NONE;
    private int openCount;

    public TileBrush(EditorSession session, StageFocus focus, StagePointer pointer) {
        this.session = session;
        this.focus = focus;
        this.pointer = pointer;
        session.watch(() -> {
            if (openCount != session.openCount()) {
                openCount = session.openCount();
                hidden.clear();
                chosen = TileStamp.NONE;
            }
        });
    }

    public boolean isInHand() {
        return pointer.tool().equals(this);
    }

    /** Changes whenever anything that was chosen does. */
    public List<?> settings() {
        return List.of(isInHand(), mode, layerName, chosen, Set.copyOf(hidden));
    }

    public PaintMode mode() {
        return mode;
    }

    public void take() {
        if (focus.scene().isPresent()) {
            focus.select(List.of());
            pointer.use(this);
        }
    }

    public void take(PaintMode next) {
        mode = next;
        take();
    }

    /** Goes on with the brush if it was erasing or picking. */
    public void take(TileStamp stamp) {
        chosen = stamp;
        take(mode == PaintMode.ERASER || mode == PaintMode.PICKER ? PaintMode.BRUSH : mode);
    }

    public void takeOn(String layer) {
        layerName = layer;
        take();
    }

    public void addReady(ReadyTiles tiles) {
        FirstRoom.addIfNone(session, focus);
        take(TileStamp.of(tiles.addTo(session, focus.scene().orElseThrow())));
    }

    /** Adds a sheet, whose tiles are so many pixels wide. A first layer takes that size, unless it is that of tiny pixel art. */
    public void addSheet(TileSheet sheet, int pixels) {
        FirstRoom.addIfNone(session, focus);
        SceneLayers layers = layers();
        Tile first = sheet.tile(stage(), 0);
        session.edit(editor -> {
            EditorState added = TileEdits.add(editor, List.of(first));
            boolean ownSize = pixels >= 24
                    && pixels <= 64
                    && SceneLayers.scenesWithTiles(editor).isEmpty();
            return layers.all(editor).isEmpty()
                    ? layers.with(added, ownSize ? layer().withSize(pixels) : layer())
                    : added;
        });
        take(TileStamp.of(first));
    }

    /** The stage's first tile until another is chosen. */
    public TileStamp stamp() {
        TileStamp stamp = chosen.updatedTo(stage());
        return stamp.cells().isEmpty()
                ? stage().tiles().stream().findFirst().map(TileStamp::of).orElse(stamp)
                : stamp;
    }

    /** The chosen layer if this scene has one of that name, or else its front one. With none, the first stroke makes it. */
    public TileLayer layer() {
        List<TileLayer> all = layers().all(session.current());
        return layers().named(session.current(), layerName)
                .orElseGet(() -> all.isEmpty() ? layers().fresh(session.current()) : all.get(all.size() - 1));
    }

    /** The edit that renames a layer, which stays chosen under its new name. */
    public EditorState renameLayer(EditorState editor, String old, String typed) {
        EditorState renamed = layers().rename(editor, old, typed);
        layerName = typed.isBlank() ? old : typed.strip();
        return renamed;
    }

    /** Layers are hidden by name, in every scene, and only in the editor. */
    public boolean isHidden(String layer) {
        return hidden.contains(layer);
    }

    public void setHidden(String layer, boolean hide) {
        if (hide ? hidden.add(layer) : hidden.remove(layer)) {
            focus.notifyWatchers();
        }
    }

    public boolean hides(Drawable drawable) {
        return drawable.shape() instanceof Drawable.Tiles tiles
                && isHidden(tiles.map().layer.name());
    }

    @Override
    public StageDrag press(StageInput input) {
        if (mode == PaintMode.PICKER || input.alt()) {
            return picking(input);
        }
        boolean erasing = mode == PaintMode.ERASER || input.shift();
        if (!erasing && stamp().cells().isEmpty()) {
            return StageDrag.NONE;
        }
        setHidden(layer().name(), false);
        return new PaintStroke(session, layers(), grid(), mode, erasing ? TileStamp.NONE : stamp(), input);
    }

    /** Takes the frontmost tile that shows at a point, and its layer. */
    public void pickAt(StageInput input) {
        Point origin = grid().origin();
        List<TileLayer> layers =
                new ArrayList<>(Lists.without(layers().all(session.current()), layer -> isHidden(layer.name())));
        layers.sort(Comparator.comparingDouble(TileLayer::layer));
        Collections.reverse(layers);
        for (TileLayer layer : layers) {
            Optional<Tile> tile =
                    stage().tile(layer.tileAt(layer.cellAt(input.at().minus(origin))));
            if (tile.isPresent()) {
                layerName = layer.name();
                take(TileStamp.of(tile.get()));
                return;
            }
        }
    }

    @Override
    public boolean crossesScenes() {
        return true;
    }

    @Override
    public boolean givesWay() {
        return true;
    }

    @Override
    public List<StageMark> marks(Optional<StageInput> mouse) {
        LayerGrid grid = grid();
        List<StageMark> marks = new ArrayList<>(
                List.of(new StageMark.GridLines(grid.origin(), grid.layer().size())));
        mouse.ifPresent(input -> {
            Cell cell = grid.cellAt(input);
            TileStamp stamp = mode == PaintMode.ERASER || mode == PaintMode.PICKER || input.shift() || input.alt()
                    ? TileStamp.NONE
                    : stamp();
            stamp.cells().forEach((own, tile) -> {
                Cell target = new Cell(cell.column() + own.column(), cell.row() + own.row());
                marks.add(new StageMark.Ghost(picture(tile, grid.box(CellRange.between(target, target)))
                        .faded(GHOST_ALPHA)));
            });
            marks.add(new StageMark.Selected(grid.box(stamp.copyAt(cell, cell))));
        });
        return marks;
    }

    @Override
    public String hint() {
        return stage().tiles().isEmpty() ? "Choose a set of tiles in the panel, or drop a sheet of your own here." : "";
    }

    /** A tile as it would be drawn in a box. */
    public static Drawable picture(Tile tile, Box box) {
        Tile.Picture picture = tile.picture();
        Drawable.Shape shape =
                picture == null ? new Drawable.Rect(box.width(), box.height(), 0) : Drawable.Image.of(picture, box);
        return new Drawable(
                shape, box.centre(), 0, 1, HexColours.parse(tile.colour()).orElse(0), 1, 0);
    }

    private StageDrag picking(StageInput press) {
        LayerGrid grid = grid();
        return new StageDrag() {
            private CellRange range = CellRange.between(grid.cellAt(press), grid.cellAt(press));

            @Override
            public void move(StageInput input) {
                range = CellRange.between(grid.cellAt(press), grid.cellAt(input));
            }

            @Override
            public void drop(StageInput input) {
                TileStamp block =
                        TileStamp.of(range, cell -> stage().tile(grid.layer().tileAt(cell)));
                if (!block.cells().isEmpty()) {
                    take(block);
                }
            }

            @Override
            public void click(StageInput input) {
                pickAt(input);
            }

            @Override
            public List<StageMark> marks() {
                return List.of(new StageMark.Area(grid.box(range)));
            }
        };
    }

    private LayerGrid grid() {
        return new LayerGrid(layer(), focus.preview().map(ScenePreview::origin).orElse(Point.ORIGIN));
    }

    private SceneLayers layers() {
        return new SceneLayers(focus.scene().orElseThrow());
    }

    private Stage stage() {
        return StageEdits.stage(session.current().project());
    }
}
