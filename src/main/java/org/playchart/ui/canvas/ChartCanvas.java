package org.playchart.ui.canvas;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.playchart.diagram.DiagramHighlights;
import org.playchart.diagram.DiagramMarks;
import org.playchart.diagram.HitTarget;
import org.playchart.diagram.paint.Palette;
import org.playchart.editor.CanvasHighlights;
import org.playchart.editor.GameCamera;
import org.playchart.editor.Viewport;
import org.playchart.editor.Workbench;
import org.playchart.editor.gesture.ChartPointer;
import org.playchart.editor.gesture.DrawingCommands;
import org.playchart.editor.gesture.Handle;
import org.playchart.editor.gesture.InPlaceEdit;
import org.playchart.editor.model.EditorState;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.ui.controls.CanvasPane;
import org.playchart.ui.controls.ChartDrag;
import org.playchart.ui.controls.Widgets;

/** The canvas on which the chart is edited, and its active states are highlighted during play. */
public final class ChartCanvas extends StackPane {
    /** The room on the right for the minimap, and for the switch to the stage above it. */
    private static final double SIDE_CONTROLS_WIDTH = 176;

    private final Workbench bench;
    private final ChartPointer pointer;
    private final CanvasPane canvas = new CanvasPane(this::paint);
    private final ChartRenderer renderer = new ChartRenderer();
    private final CanvasHighlights highlighter;
    private final InlineEditor field;
    private final Minimap minimap;
    private final TrailBar trail;
    private final GameCamera camera;
    private final FollowBar followBar;
    private final VBox emptyHint = new VBox(
            8,
            Widgets.label("Double-click to add a state", "invitation-title"),
            Widgets.label(
                    "A state is a situation that your game can be in, such as Menu or Playing.", Styles.TEXT_MUTED),
            Widgets.label("Then drag from its edge to draw an arrow to the next one.", Styles.TEXT_MUTED));
    private Palette palette = Palette.DARK;
    private DiagramHighlights painted = DiagramHighlights.NONE;
    private DiagramMarks marks = DiagramMarks.NONE;
    private boolean spaceHeld;
    private boolean panned;
    private @Nullable Point pointerPixel;
    private @Nullable Point menuPosition;

    public ChartCanvas(Workbench bench) {
        this.bench = bench;
        highlighter = new CanvasHighlights(bench);
        pointer = new ChartPointer(bench.session(), bench.view());
        field = new InlineEditor(bench, this::requestFocus);
        emptyHint.setAlignment(Pos.CENTER);
        emptyHint.setMouseTransparent(true);
        emptyHint.setMinSize(0, 0);
        minimap = new Minimap(bench, () -> palette);
        setAlignment(minimap, Pos.BOTTOM_RIGHT);
        setMargin(minimap, new Insets(10));
        trail = new TrailBar(bench);
        setAlignment(trail, Pos.TOP_LEFT);
        setMargin(trail, new Insets(8, SIDE_CONTROLS_WIDTH, 8, 8));
        camera = new GameCamera(bench);
        camera.watch(() -> minimap.showGame(camera.currentStates(), camera.isFollowing()));
        followBar = new FollowBar(bench, camera);
        setAlignment(followBar, Pos.BOTTOM_LEFT);
        setMargin(followBar, new Insets(8, SIDE_CONTROLS_WIDTH, 8, 8));
        getChildren().addAll(canvas, emptyHint, minimap, trail, followBar, field);
        for (Node bar : List.of(minimap, trail, followBar)) {
            bar.visibleProperty().addListener(visible -> reportBars());
            bar.boundsInParentProperty().addListener((property, was, bounds) -> reportBars());
        }
        bench.view().watch(new GlideTimer(bench.view())::startIfNeeded);
        acceptCharts();
        setId("chart");
        setAccessibleText("Chart");
        setFocusTraversable(true);
        setMinSize(200, 150);
        layoutBoundsProperty()
                .addListener((property, was, size) -> bench.view().resize(size.getWidth(), size.getHeight()));
        forwardMouse();
        forwardKeys();
        bench.session().watch(this::repaint);
        bench.view().watch(() -> {
            if (bench.view().isGliding()) {
                pointer.leave();
            }
            repaint();
        });
        bench.watchProblems(this::repaint);
        bench.testRunner().watch(this::repaint);
        bench.playback().watch(this::repaint);
        repaint();
    }

    /** The highlights of the last frame painted. */
    public DiagramHighlights painted() {
        return painted;
    }

    public void showMarks(DiagramMarks others) {
        marks = others;
        repaint();
    }

    public void usePalette(Palette palette) {
        this.palette = palette;
        minimap.repaint();
        repaint();
    }

    /** The point of the chart where a menu was opened, or else that under the pointer. */
    public Optional<Point> pointerPosition() {
        return menuPosition()
                .or(() -> Optional.ofNullable(pointerPixel).map(bench.view().viewport()::toChart));
    }

    /** The point of the chart that the open context menu is about. */
    public Optional<Point> menuPosition() {
        return Optional.ofNullable(menuPosition);
    }

    /** A right click selects what is there, and then shows the menu that is made for that selection. */
    public void setContextMenu(Supplier<ContextMenu> menus) {
        setOnContextMenuRequested(event -> {
            // Some platforms ask at the press, before it is known whether the button will pan.
            if (event.isKeyboardTrigger() && isFocused()) {
                showMenu(menus.get(), new Point(getWidth() / 2, getHeight() / 2));
            }
        });
        canvas.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (event.getButton() == MouseButton.SECONDARY && !panned) {
                pointer.pickAt(point(event));
                showMenu(menus.get(), point(event));
            }
        });
    }

    private void showMenu(ContextMenu menu, Point pixel) {
        Point2D screen = localToScreen(pixel.x(), pixel.y());
        menuPosition = bench.view().viewport().toChart(pixel);
        // The chosen item acts after the menu has closed.
        menu.setOnHidden(hidden -> Platform.runLater(() -> menuPosition = null));
        menu.show(getScene().getWindow(), screen.getX(), screen.getY());
    }

    public void startTyping(Optional<InPlaceEdit> typing) {
        typing.ifPresent(field::open);
    }

    /** Commits whatever is being typed, here or in a panel, and takes the focus. */
    public void finishTyping() {
        field.commit();
        if (getScene().getFocusOwner() instanceof TextInputControl) {
            requestFocus();
        }
    }

    /** Repaints only if the highlights have changed. */
    public void refreshPlay() {
        camera.update();
        if (!highlights().equals(painted)) {
            trail.refresh();
            repaint();
        }
    }

    private void reportBars() {
        bench.view()
                .cover(Stream.concat(
                                Stream.of(new Box(getWidth() - SIDE_CONTROLS_WIDTH, 0, SIDE_CONTROLS_WIDTH, 44)),
                                Stream.of(minimap, trail, followBar)
                                        .filter(Node::isVisible)
                                        .map(Node::getBoundsInParent)
                                        .map(bar ->
                                                new Box(bar.getMinX(), bar.getMinY(), bar.getWidth(), bar.getHeight())))
                        .toList());
    }

    private void repaint() {
        EditorState editor = bench.session().current();
        emptyHint.setVisible(editor.chart().root().children().isEmpty()
                && editor.layout().notes().isEmpty());
        canvas.repaint();
    }

    private DiagramHighlights highlights() {
        return highlighter
                .marks(
                        renderer.isCrowded() ? HitTarget.NOTHING : pointer.hovered(),
                        pointer.feedback().dropTarget())
                .with(marks);
    }

    private void paint(GraphicsContext graphics) {
        Viewport viewport = bench.view().viewport();
        painted = highlights();
        bench.view().highlight(painted);
        renderer.paint(graphics, bench.view(), bench.session().diagram(), pointer.feedback(), palette, painted);
        new GestureOverlay(graphics, viewport, palette).paint(pointer);
    }

    private void forwardMouse() {
        canvas.setOnMouseMoved(event -> {
            pointerPixel = point(event);
            if (pointer.hover(point(event))) {
                repaint();
            }
            canvas.setCursor(cursor());
        });
        canvas.setOnMouseExited(event -> {
            pointerPixel = null;
            pointer.leave();
            repaint();
        });
        canvas.setOnMousePressed(event -> {
            finishTyping();
            requestFocus();
            boolean pans = spaceHeld || event.getButton() != MouseButton.PRIMARY;
            pointer.press(
                    point(event),
                    pans
                            ? ChartPointer.Intent.PAN
                            : event.isShiftDown() || event.isShortcutDown()
                                    ? ChartPointer.Intent.EXTEND
                                    : ChartPointer.Intent.PICK);
        });
        canvas.setOnMouseDragged(event -> {
            pointer.drag(point(event));
            repaint();
        });
        canvas.setOnMouseReleased(event -> {
            boolean doubleClick =
                    event.getClickCount() == 2 && event.getButton() == MouseButton.PRIMARY && !pointer.isDragging();
            panned = pointer.isDragging();
            Optional<InPlaceEdit> typing = pointer.release(point(event));
            Optional<String> entrance =
                    doubleClick ? pointer.entranceAt(point(event)).filter(bench.trail()::canOpen) : Optional.empty();
            if (entrance.isPresent()) {
                bench.trail().open(entrance.get());
            } else if (event.getButton() == MouseButton.BACK) {
                bench.trail().goBack();
            } else if (event.getButton() == MouseButton.FORWARD) {
                bench.trail().goForward();
            } else {
                startTyping(doubleClick ? pointer.doubleClick(point(event)) : typing);
            }
            repaint();
        });
        Viewports.panAndZoom(canvas, bench.view()::viewport, bench.view()::show);
    }

    private void acceptCharts() {
        setOnDragOver(event -> ChartDrag.chart(event).ifPresent(chart -> {
            event.acceptTransferModes(TransferMode.COPY);
            event.consume();
        }));
        setOnDragDropped(event -> ChartDrag.chart(event).ifPresent(chart -> {
            Point place = bench.view().viewport().toChart(new Point(event.getX(), event.getY()));
            event.setDropCompleted(true);
            event.consume();
            Platform.runLater(() -> startTyping(DrawingCommands.addLink(bench.session(), chart, place)));
        }));
    }

    private void forwardKeys() {
        ChartKeyHandler keys = new ChartKeyHandler(bench, pointer, this::startTyping);
        setOnKeyPressed(event -> {
            if (isFocused()) {
                spaceHeld |= event.getCode() == KeyCode.SPACE;
                if (keys.press(event)) {
                    event.consume();
                    repaint();
                }
            }
        });
        setOnKeyReleased(event -> spaceHeld &= event.getCode() != KeyCode.SPACE);
        focusedProperty().addListener(focus -> spaceHeld = false);
    }

    private Cursor cursor() {
        Handle handle = pointer.hoveredHandle().orElse(null);
        if (spaceHeld) {
            return Cursor.OPEN_HAND;
        } else if (handle instanceof Handle.Corner corner) {
            Point diagonal = corner.at().minus(corner.opposite());
            return diagonal.x() * diagonal.y() > 0 ? Cursor.SE_RESIZE : Cursor.NE_RESIZE;
        }
        boolean onBorder = pointer.hovered() instanceof HitTarget.OnState on && on.part() == HitTarget.StateZone.BORDER;
        return handle != null || onBorder ? Cursor.CROSSHAIR : Cursor.DEFAULT;
    }

    private static Point point(MouseEvent event) {
        return new Point(event.getX(), event.getY());
    }
}
