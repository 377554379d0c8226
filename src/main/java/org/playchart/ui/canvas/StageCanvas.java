package org.playchart.ui.canvas;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.playchart.diagram.paint.Palette;
import org.playchart.editor.StageFocus;
import org.playchart.editor.Viewport;
import org.playchart.editor.Workbench;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.scene.DrawnScene;
import org.playchart.editor.scene.PlaceDrag;
import org.playchart.editor.scene.SelectionCommands;
import org.playchart.editor.scene.StageInput;
import org.playchart.editor.scene.StageMark;
import org.playchart.editor.scene.StagePointer;
import org.playchart.editor.scene.StageTool;
import org.playchart.editor.scene.StageView;
import org.playchart.editor.stage.SceneItemDefaults;
import org.playchart.editor.tiles.TileBrush;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.LookType;
import org.playchart.stage.Scene;
import org.playchart.stage.view.ScenePreview;
import org.playchart.ui.controls.CanvasPane;
import org.playchart.ui.controls.StageServices;
import org.playchart.ui.controls.Widgets;
import org.playchart.ui.game.ImageCache;
import org.playchart.ui.paint.CanvasSurface;

/** The canvas on which one scene is shown and edited, with the rooms above it and the kinds of actor below. */
public final class StageCanvas extends StackPane {
    private static final double HIT_TOLERANCE = 8;

    private final Workbench bench;
    private final StageFocus focus;
    private final StagePointer pointer;
    private final SelectionCommands commands;
    private final TileBrush brush;
    private final StageView view;
    private final ImageCache images;
    private final CanvasPane canvas = new CanvasPane(this::paint);
    private final StageTextEditor textEditor;
    private final StageControls controls;
    private final StageMedia media;
    private final Label hint = Widgets.paragraph("", "stage-hint");
    private final VBox top = bars(Pos.TOP_LEFT);
    private final VBox bottom = bars(Pos.BOTTOM_CENTER);
    private final ReadOnlyDoubleWrapper zoom = new ReadOnlyDoubleWrapper(1);
    private Palette palette = Palette.DARK;
    private Supplier<List<StageMark>> reviewed = List::of;

    public StageCanvas(Workbench bench, StageServices services) {
        this.bench = bench;
        focus = bench.focus();
        pointer = new StagePointer(bench.session(), focus);
        commands = new SelectionCommands(bench.session(), focus);
        brush = new TileBrush(bench.session(), focus, pointer);
        view = new StageView(bench.session(), focus);
        images = new ImageCache(bench.session()::media);
        textEditor = new StageTextEditor(bench, this);
        media = new StageMedia(bench, services, this);
        RoomTabs rooms = new RoomTabs(bench, this);
        controls = new StageControls(bench, this, canvas, rooms);
        hint.setMouseTransparent(true);
        top.getChildren().add(rooms);
        bottom.getChildren().addAll(hint, new KindShelf(bench, this, services, images));
        getChildren().addAll(canvas, top, bottom, textEditor);
        setId("stage");
        setAccessibleText("Stage");
        setFocusTraversable(true);
        setMinSize(0, 0);
        focus.watch(this::refresh);
        bench.checker().watch(images::clear);
    }

    /** Puts one bar above the rooms, and another below the kinds. */
    public void addBars(Node above, Node below) {
        top.getChildren().add(0, above);
        bottom.getChildren().add(below);
    }

    public void setContextMenu(Function<StageInput, ContextMenu> menus) {
        controls.setContextMenu(menus);
    }

    public void showMarks(Supplier<List<StageMark>> marks) {
        reviewed = marks;
        canvas.repaint();
    }

    public void usePalette(Palette palette) {
        this.palette = palette;
        canvas.repaint();
    }

    public StagePointer pointer() {
        return pointer;
    }

    public TileBrush brush() {
        return brush;
    }

    public ImageCache images() {
        return images;
    }

    public SelectionCommands commands() {
        return commands;
    }

    public ReadOnlyDoubleProperty zoom() {
        return zoom.getReadOnlyProperty();
    }

    public Viewport viewport() {
        // The hint comes and goes, so it may cover the scene.
        double above = 88;
        double below = 128;
        view.setRoom(new Box(0, above, getWidth(), Math.max(40, getHeight() - above - below)));
        return view.viewport();
    }

    /** Where on the canvas a point of the field is. */
    public Point pixelOf(Point field) {
        return viewport().toScreen(field);
    }

    public void changeView(Consumer<StageView> change) {
        change.accept(view);
        canvas.repaint();
    }

    public void use(StageTool tool) {
        pointer.use(tool);
        requestFocus();
    }

    public void addLook(LookType type) {
        pointer.useSelect();
        if (type == LookType.IMAGE) {
            media.pickImage(view.freePosition());
            return;
        }
        Point at = view.freePosition().minus(new DrawnScene(focus).origin());
        focus.scene()
                .ifPresent(id -> focus.add(Scene.EMPTY.withShow(
                        List.of(new SceneItemDefaults(bench.session().current(), id).look(type, at)))));
        requestFocus();
        textEditor.open(viewport());
    }

    /** Places an actor near the middle of the view. */
    public void place(String kind) {
        pointer.useSelect();
        new PlaceDrag(bench.session(), focus, kind).drop(StageInput.of(view.freePosition(), 0));
        requestFocus();
    }

    /** As when the file is dropped on that point of the canvas. */
    public void drop(Path file, Point pixel) {
        media.drop(file, viewport().toChart(pixel));
    }

    /** Finishes what the tool is drawing, or edits the selected text or kind of actor. A double click on a dimmed item goes to its scene. */
    public void confirm(Optional<StageInput> click) {
        if (pointer.confirm(click) || !pointer.isSelecting()) {
            return;
        }
        if (focus.selection().isEmpty()) {
            click.flatMap(input -> new DrawnScene(focus).dimmedItemAt(input.at()))
                    .ifPresent(bench::goTo);
        } else if (click.isEmpty() || focus.selection().get(0).isWhole()) {
            focus.itemEdits()
                    .flatMap(item -> item.placed(bench.session().current()))
                    .ifPresentOrElse(
                            kind -> focus.open(new SceneId(kind.name(), "")), () -> textEditor.open(viewport()));
        }
    }

    /** The event may be of any node in the window. */
    StageInput input(MouseEvent event) {
        Point2D pixel = sceneToLocal(event.getSceneX(), event.getSceneY());
        Viewport viewport = viewport();
        return new StageInput(
                viewport.toChart(new Point(pixel.getX(), pixel.getY())),
                viewport.length(HIT_TOLERANCE),
                event.isShiftDown(),
                event.isAltDown() || event.isShortcutDown());
    }

    void refresh() {
        if (focus.isShown()) {
            hint.setText(hintText());
            hint.setVisible(!hint.getText().isEmpty());
            canvas.repaint();
        }
    }

    private String hintText() {
        EditorState editor = bench.session().current();
        if (focus.scene().isEmpty()) {
            return editor.project().isOnlyLinked(editor.chart())
                    ? "A scene built here comes along wherever a state runs this chart."
                    : "No actor runs this chart yet. Choose New kind of actor above.";
        }
        ScenePreview preview = focus.preview().orElse(null);
        if (preview == null) {
            return "The scene will show once the problems below are fixed.";
        } else if (!pointer.isSelecting() || !focus.selection().isEmpty()) {
            return pointer.tool().hint();
        } else if (preview.frame().isEmpty()) {
            return "Nothing shows here yet. Start with tiles or a preset, or add text, shapes and actors.";
        }
        return preview.items().isEmpty() && !preview.dimmedSources().isEmpty()
                ? "What is dimmed belongs to another scene. Double-click it to go there."
                : "";
    }

    private void paint(GraphicsContext graphics) {
        graphics.setFill(CanvasSurface.color(palette.background()));
        graphics.fillRect(0, 0, getWidth(), getHeight());
        if (focus.isShown()) {
            Viewport viewport = viewport();
            zoom.set(viewport.zoom());
            focus.preview()
                    .ifPresent(preview -> new ScenePainter(graphics, viewport, palette, images)
                            .paint(
                                    preview,
                                    Lists.without(new DrawnScene(focus).drawables(), brush::hides),
                                    Stream.concat(reviewed.get().stream(), pointer.marks().stream())
                                            .toList()));
        }
    }

    /** The space between its bars lets the mouse through. */
    private static VBox bars(Pos side) {
        VBox bars = new VBox(4);
        bars.setAlignment(side);
        bars.setFillWidth(false);
        bars.setPickOnBounds(false);
        bars.setMinSize(0, 0);
        bars.setMaxHeight(USE_PREF_SIZE);
        setAlignment(bars, side);
        setMargin(bars, new Insets(8));
        return bars;
    }
}
