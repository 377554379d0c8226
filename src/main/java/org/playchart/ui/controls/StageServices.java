package org.playchart.ui.controls;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.MenuItem;
import org.playchart.editor.tiles.TileBrush;
import org.playchart.stage.LookType;
import org.playchart.ui.game.ImageCache;

/** What the stage's forms and canvas need from the window. */
public interface StageServices {
    /** Asks for a sound or a PNG, and gives its name in the project. */
    Optional<String> pickMedia(boolean sound);

    /** Copies a file into the project and returns its name there, or shows why it cannot. */
    Optional<String> importMedia(Path file);

    void playSound(String sound);

    void stopSound();

    void putGameIn(String state);

    /** Adds a look to the scene on the stage, where there is room. */
    void addLook(LookType type);

    TileBrush brush();

    ImageCache images();

    /** Gives the keyboard to the stage's canvas. */
    void focusCanvas();

    /** Asks for the size of the tiles in an image of the project, and starts to paint with them. */
    void addTileSheet(String file);

    /** Makes a new kind of actor, and places one in that scene. */
    void placeNewKind();

    /** Starts to draw a path for the selected actor. */
    void drawPath();

    /** An item for each kind of actor, which places one in that scene. */
    List<MenuItem> placementItems();
}
