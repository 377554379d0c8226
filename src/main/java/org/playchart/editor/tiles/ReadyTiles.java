package org.playchart.editor.tiles;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.playchart.chart.StateKind;
import org.playchart.editor.EditorSession;
import org.playchart.editor.MediaImport;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.stage.ActorRoles;
import org.playchart.geometry.Box;
import org.playchart.stage.ActorKind;
import org.playchart.stage.CombatTags;
import org.playchart.stage.Stage;
import org.playchart.stage.tiles.Cell;
import org.playchart.stage.tiles.Tile;
import org.playchart.stage.tiles.TileFilter;
import org.playchart.stage.tiles.TileLayer;

/** Sets of tiles that come with the program. The first scene to use one also gets a room or a ground to start from. */
public enum ReadyTiles {
    DUNGEON("Dungeon", "art/dungeon-tiles.png", """
            Floor Floor Floor Carpet Wall# Wall# Wall# Wall#
            Pillar# Barrel# Water# Lava! Spikes! Pit# Floor Bookcase#"""),
    MEADOW("Platformer", "art/meadow-tiles.png", """
            Ground# Ground# Stone# Ledge- Spikes! Lava! Water Crate#
            Flowers Grass Bush Cloud Cloud Mushroom Fence Brick#"""),
    COLOURS("Colours", "", "Floor Wall# Ledge- Lava!");

    private static final List<String> PLAIN_COLOURS = List.of("#232c42", "#64748b", "#c08a4a", "#ef4444");
    private static final int SHEET_COLUMNS = 8;
    private static final String SKY = "#4f9fdc";

    public final String title;
    private final String file;

    /** Each tile's name, then # if it is solid, - if one-way, or ! if harmful. */
    private final String legend;

    ReadyTiles(String title, String file, String legend) {
        this.title = title;
        this.file = file;
        this.legend = legend;
    }

    /** Adds them as one undo step, and gives the tile to paint with first. */
    public Tile addTo(EditorSession session, SceneId scene) {
        List<Tile> tiles = tiles(
                StageEdits.stage(session.current().project()),
                file.isEmpty() ? "" : MediaImport.importBundled(session, file));
        session.edit(editor -> started(TileEdits.add(editor, tiles), scene, tiles));
        return tiles.get(this == DUNGEON ? 4 : this == MEADOW ? 0 : 1);
    }

    /** Gives a hero who falls a ground in the first room, as part of the last edit, if nothing is solid yet. */
    public static void addGroundIfNeeded(EditorSession session, String state) {
        EditorState editor = session.current();
        ActorKind falling =
                new ActorRoles(editor).player().filter(ActorKind::hasGravity).orElse(null);
        if (falling == null
                || !SceneLayers.scenesWithTiles(editor).isEmpty()
                || StageEdits.kinds(editor).stream()
                        .anyMatch(kind -> kind.tags().contains(TileFilter.SOLID)
                                && kind.base().move().isEmpty())
                || falling.base().move().stream()
                        .noneMatch(move -> move.text("kind").equals(TileFilter.SOLID))) {
            return;
        }
        String room = state;
        while (!room.isEmpty()
                && editor.state(room).kind() == StateKind.PLAIN
                && !editor.state(room).initialTargets().isEmpty()) {
            room = editor.state(room).initialTargets().get(0);
        }
        SceneId scene = new SceneId(StageEdits.game(editor).name(), room);
        List<Tile> tiles =
                MEADOW.tiles(StageEdits.stage(editor.project()), MediaImport.importBundled(session, MEADOW.file));
        session.amend(now -> MEADOW.started(TileEdits.add(now, tiles), scene, tiles));
    }

    /** Those that the stage has already are kept as they are. */
    private List<Tile> tiles(Stage stage, String sheet) {
        String[] words = legend.split("\\s+", -1);
        List<Tile> tiles = new ArrayList<>();
        for (String word : words) {
            String name = word.replaceFirst("\\W", "");
            Tile blank = sheet.isEmpty()
                    ? Tile.plain(
                            "plain-" + name.toLowerCase(Locale.ROOT),
                            "",
                            PLAIN_COLOURS.get(tiles.size()),
                            Tile.Collision.NONE)
                    : new TileSheet(sheet, SHEET_COLUMNS, words.length / SHEET_COLUMNS).tile(stage, tiles.size());
            tiles.add(stage.tile(blank.id())
                    .orElse(blank.withName(name)
                            .withCollision(
                                    word.endsWith("#")
                                            ? Tile.Collision.SOLID
                                            : word.endsWith("-") ? Tile.Collision.ONE_WAY : Tile.Collision.NONE)
                            .withTags(word.endsWith("!") ? List.of(CombatTags.HARMFUL) : List.of())));
        }
        return tiles;
    }

    private EditorState started(EditorState editor, SceneId scene, List<Tile> tiles) {
        SceneLayers layers = new SceneLayers(scene);
        Stage stage = StageEdits.stage(editor.project());
        if (!layers.all(editor).isEmpty() || !stage.kinds().get(0).name().equals(scene.kind())) {
            return editor;
        }
        TileLayer empty = layers.fresh(editor);
        // Only whole cells, so that no wall is cut off at the edge.
        CellRange screen = new CellRange(
                0,
                0,
                Math.max(0, (int) (stage.width() / empty.size()) - 1),
                Math.max(0, (int) (stage.height() / empty.size()) - 1));
        if (!empty.fits(List.of(screen.first(), screen.last()))) {
            return editor;
        }
        boolean unpainted = SceneLayers.scenesWithTiles(editor).isEmpty();
        return switch (this) {
            case DUNGEON -> layers.with(editor, dungeon(empty, screen, tiles));
            case COLOURS -> layers.with(editor, room(empty, screen, tiles.get(0), tiles.get(1)));
            case MEADOW ->
                layers.with(
                        StageEdits.changeStage(
                                editor,
                                old -> unpainted && old.background().equals(StageEdits.BACKGROUND)
                                        ? old.withBackground(SKY)
                                        : old),
                        meadow(empty, CellRange.covering(new Box(0, 0, stage.width(), stage.height()), empty), tiles));
        };
    }

    private static TileLayer room(TileLayer layer, CellRange screen, Tile floor, Tile wall) {
        return layer.painted(screen.cells().toList(), floor)
                .painted(screen.border().toList(), wall);
    }

    private static TileLayer dungeon(TileLayer layer, CellRange screen, List<Tile> tiles) {
        List<Cell> torches =
                List.of(new Cell(screen.columns() / 4, 0), new Cell(screen.right() - screen.columns() / 4, 0));
        return room(layer, screen, tiles.get(0), tiles.get(4)).painted(torches, tiles.get(6));
    }

    private static TileLayer meadow(TileLayer layer, CellRange screen, List<Tile> tiles) {
        int surface = screen.bottom() - 1;
        return layer.painted(
                        new CellRange(0, surface, screen.right(), surface)
                                .cells()
                                .toList(),
                        tiles.get(0))
                .painted(
                        new CellRange(0, screen.bottom(), screen.right(), screen.bottom())
                                .cells()
                                .toList(),
                        tiles.get(1))
                .painted(List.of(new Cell(2, 2), new Cell(screen.right() - 4, 1)), tiles.get(11))
                .painted(List.of(new Cell(3, 2), new Cell(screen.right() - 3, 1)), tiles.get(12));
    }
}
