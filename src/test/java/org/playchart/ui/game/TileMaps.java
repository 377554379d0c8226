package org.playchart.ui.game;

import static org.playchart.stage.TileGame.kind;

import java.nio.file.Path;
import org.playchart.geometry.Point;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.media.MediaFiles;
import org.playchart.stage.Stage;
import org.playchart.stage.TileGame;
import org.playchart.stage.tiles.Tile;

/** Games on the samples' sheet of tiles, for looking at how they are painted. */
final class TileMaps {
    static final MediaFiles ART = MediaFiles.beside(Path.of("samples/any.playchart.json"));

    private TileMaps() {}

    /** Lava stands for the floor, so that every cell is painted. The field shows 20 by 15 of them. */
    static Project pictured(Project project) {
        Stage stage = project.stage().orElseThrow();
        return project.withStage(stage.withSize(800, 600)
                .withBackground("#f0f")
                .withTiles(stage.tiles().stream()
                        .map(tile -> tile.withPicture(new Tile.Picture(
                                "art/dungeon-tiles.png", 8, 2, tile.collision() == Tile.Collision.SOLID ? 4 : 0)))
                        .toList()));
    }

    /** Rooms of 10 by 7 cells, with a doorway in each wall between them. */
    static String rooms(int columns, int rows) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                boolean border = column == 0 || row == 0 || column == columns - 1 || row == rows - 1;
                boolean wall = (column % 10 == 0 && row % 7 != 2) || (row % 7 == 0 && column % 10 != 7);
                text.append(border || wall ? '#' : '~');
            }
            text.append('\n');
        }
        return text.toString();
    }

    /** A hero goes round a path, with the camera, and a chaser that never catches up has to find its way to it. */
    static Project chase(int columns, int rows, Point hero, String route, Point chaser, int chasers)
            throws FileProblem {
        String shown = ", 'show': [{'type': 'circle', 'radius': 12}]";
        return pictured(TileGame.project(
                TileGame.room(
                        rooms(columns, rows),
                        "Hero(x=%s, y=%s)".formatted(hero.x(), hero.y()),
                        "%d Chaser(x=%s, y=%s)".formatted(chasers, chaser.x(), chaser.y())),
                kind(
                                "Hero",
                                24,
                                "{'type': 'go', 'to': 'route', 'speed': 160}, {'type': 'camera'}, {'type': 'edges', 'x': 'stop', 'y': 'stop'}",
                                "touch(Plank) / send Game.NOTE")
                        + shown + ", 'props': [{'name': 'route', 'type': 'path', 'initial': '\\'" + route + "\\''}]",
                kind("Chaser", 24, "{'type': 'go', 'to': 'Hero', 'speed': 0.001}") + shown));
    }
}
