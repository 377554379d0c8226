package org.playchart.ui.canvas;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.playchart.editor.Viewport;
import org.playchart.editor.Workbench;
import org.playchart.editor.scene.NearbyRooms;
import org.playchart.editor.scene.SelectionCommands;
import org.playchart.editor.scene.StageInput;
import org.playchart.editor.scene.StageMark;
import org.playchart.editor.scene.StagePointer;
import org.playchart.editor.scene.StageTool;
import org.playchart.editor.tiles.PaintMode;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.ui.controls.CanvasPane;

/** Turns the mouse and the keys on the stage's canvas into gestures. */
final class StageControls {
    private final Workbench bench;
    private final StageCanvas stage;
    private final StagePointer pointer;
    private final RoomTabs rooms;
    private Function<StageInput, ContextMenu> menus = input -> new ContextMenu();
    private Point lastPixel = Point.ORIGIN;
    private boolean spaceHeld;
    private boolean panning;

    StageControls(Workbench bench, StageCanvas stage, CanvasPane canvas, RoomTabs rooms) {
        this.bench = bench;
        this.stage = stage;
        this.rooms = rooms;
        pointer = stage.pointer();
        canvas.setOnMouseMoved(event -> hover(Optional.of(stage.input(event)), canvas));
        canvas.setOnMouseExited(event -> hover(Optional.empty(), canvas));
        canvas.setOnMousePressed(this::press);
        canvas.setOnMouseDragged(this::drag);
        canvas.setOnMouseReleased(this::release);
        Viewports.panAndZoom(canvas, stage::viewport, next -> stage.changeView(view -> view.show(next)));
        stage.setOnKeyPressed(this::onKey);
        stage.setOnKeyReleased(event -> spaceHeld &= event.getCode() != KeyCode.SPACE);
        stage.focusedProperty().addListener(focused -> spaceHeld = false);
        stage.setOnContextMenuRequested(event -> {
            if (event.isKeyboardTrigger() && stage.isFocused()) {
                Point middle = new Point(stage.getWidth() / 2, stage.getHeight() / 2);
                showMenu(StageInput.of(stage.viewport().toChart(middle), 0));
            }
        });
    }

    void setContextMenu(Function<StageInput, ContextMenu> menus) {
        this.menus = menus;
    }

    private void hover(Optional<StageInput> input, CanvasPane canvas) {
        if (pointer.isSelecting()) {
            pointer.hover(input);
            return;
        }
        List<StageMark> before = pointer.marks();
        pointer.hover(input);
        if (!pointer.marks().equals(before)) {
            canvas.repaint();
        }
    }

    private void press(MouseEvent event) {
        stage.requestFocus();
        lastPixel = pixel(event);
        panning = spaceHeld || event.getButton() != MouseButton.PRIMARY;
        if (!panning) {
            pointer.press(stage.input(event));
            stage.refresh();
        }
    }

    private void drag(MouseEvent event) {
        Point pixel = pixel(event);
        if (panning) {
            pan(pixel.minus(lastPixel));
        } else {
            if (pointer.isCrossingScenes()) {
                rooms.openUnder(event);
            }
            // Past the canvas's edge, the view follows the drag.
            Point beyond = pixel.minus(new Box(0, 0, stage.getWidth(), stage.getHeight()).nearest(pixel));
            if (!beyond.equals(Point.ORIGIN)) {
                pan(new Point(Math.signum(beyond.x()), Math.signum(beyond.y())).times(-12));
            }
            pointer.drag(stage.input(event));
            stage.refresh();
        }
        lastPixel = pixel;
    }

    private void release(MouseEvent event) {
        StageInput input = stage.input(event);
        if (!panning) {
            StageTool tool = pointer.tool();
            pointer.release(input);
            if (event.getClickCount() == 2
                    && event.isStillSincePress()
                    && !event.isShiftDown()
                    && tool.equals(pointer.tool())) {
                stage.confirm(Optional.of(input));
            }
        } else if (event.getButton() == MouseButton.SECONDARY && event.isStillSincePress()) {
            if (stage.brush().isInHand()) {
                stage.brush().pickAt(input);
            } else {
                pointer.useSelect();
                pointer.selectAt(input);
                showMenu(input);
            }
        }
        stage.refresh();
    }

    private void showMenu(StageInput input) {
        Point pixel = stage.pixelOf(input.at());
        Point2D screen = stage.localToScreen(pixel.x(), pixel.y());
        menus.apply(input).show(stage.getScene().getWindow(), screen.getX(), screen.getY());
    }

    private void onKey(KeyEvent event) {
        SelectionCommands commands = stage.commands();
        boolean plain = stage.isFocused() && !event.isShortcutDown() && !event.isAltDown();
        switch (plain ? event.getCode() : KeyCode.UNDEFINED) {
            case SPACE -> spaceHeld = true;
            case ENTER, F2 -> stage.confirm(Optional.empty());
            case ESCAPE -> pointer.cancel();
            case BACK_SPACE -> commands.delete();
            case LEFT -> commands.nudge(new Point(-1, 0), event.isShiftDown());
            case RIGHT -> commands.nudge(new Point(1, 0), event.isShiftDown());
            case UP -> commands.nudge(new Point(0, -1), event.isShiftDown());
            case DOWN -> commands.nudge(new Point(0, 1), event.isShiftDown());
            case PAGE_UP -> openNeighbour(-1);
            case PAGE_DOWN -> openNeighbour(1);
            case V -> pointer.useSelect();
            default -> {
                Optional<PaintMode> mode = Arrays.stream(PaintMode.values())
                        .filter(each -> plain && each.key.equals(event.getCode().getName()))
                        .findFirst();
                if (mode.isEmpty()) {
                    return;
                }
                stage.brush().take(mode.get());
            }
        }
        event.consume();
        stage.refresh();
    }

    private void openNeighbour(int step) {
        bench.focus()
                .scene()
                .flatMap(scene -> new NearbyRooms(bench.session().current(), scene).neighbour(step))
                .ifPresent(bench.focus()::open);
    }

    private void pan(Point pixels) {
        Viewport next = stage.viewport().panned(pixels);
        stage.changeView(view -> view.show(next));
    }

    private static Point pixel(MouseEvent event) {
        return new Point(event.getX(), event.getY());
    }
}
