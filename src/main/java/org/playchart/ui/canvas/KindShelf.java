package org.playchart.ui.canvas;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.playchart.editor.Viewport;
import org.playchart.editor.Workbench;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.gesture.DrawableBounds;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.scene.PlaceDrag;
import org.playchart.editor.stage.ScenePreviewer;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.play.screen.FramePainter;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Drawable;
import org.playchart.stage.Stage;
import org.playchart.ui.controls.StageServices;
import org.playchart.ui.controls.Widgets;
import org.playchart.ui.game.ImageCache;
import org.playchart.ui.game.JavaFxGameCanvas;

/** A picture of each kind of actor. A click places one in the middle, and a drag where it ends. */
final class KindShelf extends ScrollingBar {
    private static final double PICTURE = 34;

    private final Workbench bench;
    private final StageCanvas stage;
    private final ImageCache images;
    private final Map<String, Canvas> pictures = new LinkedHashMap<>();
    private List<?> drawnFor = List.of();
    private boolean drawing;
    private boolean dragging;
    private boolean repeatedClick;

    KindShelf(Workbench bench, StageCanvas stage, StageServices services, ImageCache images) {
        this.bench = bench;
        this.stage = stage;
        this.images = images;
        setId("kinds");
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            dragging = false;
            repeatedClick = event.getClickCount() > 1;
        });
        addEventFilter(MouseEvent.MOUSE_CLICKED, event -> repeatedClick = false);
        Button add = card("New kind", new StackPane(new FontIcon(Feather.PLUS)), services::placeNewKind);
        ((StackPane) add.getGraphic()).setMinSize(PICTURE, PICTURE);
        add.setAccessibleText("Place a new kind of actor");
        getChildren().add(add);
        bench.focus().watch(this::refresh);
    }

    private void refresh() {
        setVisible(bench.focus().scene().isPresent());
        if (!bench.focus().isShown()) {
            return;
        }
        Project project = bench.session().current().project();
        Stage all = StageEdits.stage(project);
        List<ActorKind> kinds = all.kinds().stream()
                .skip(1)
                .filter(kind -> all.creates(kind)
                        || kind.body() != null
                        || project.chartWithId(kind.chart())
                                .filter(project::isOnlyLinked)
                                .isEmpty())
                .toList();
        List<String> names = kinds.stream().map(ActorKind::name).distinct().toList();
        if (!names.equals(List.copyOf(pictures.keySet()))) {
            pictures.keySet().retainAll(names);
            Map<String, Canvas> kept = new HashMap<>(pictures);
            pictures.clear();
            names.forEach(name -> pictures.put(
                    name, Objects.requireNonNullElseGet(kept.get(name), () -> new Canvas(PICTURE, PICTURE))));
            items.getChildren()
                    .setAll(pictures.entrySet().stream()
                            .map(kind -> kindCard(kind.getKey(), kind.getValue()))
                            .toList());
        }
        List<?> wanted = List.of(kinds, project.charts(), bench.session().media());
        if (!drawing && !wanted.equals(drawnFor)) {
            drawnFor = wanted;
            drawing = true;
            bench.executors().run(() -> ScenePreviewer.ofKinds(project), drawn -> {
                drawing = false;
                pictures.forEach((name, picture) -> paint(picture, drawn.getOrDefault(name, List.of())));
                refresh();
            });
        }
    }

    private Button kindCard(String kind, Canvas picture) {
        Button card = card(kind, picture, () -> {
            if (!dragging) {
                stage.place(kind);
            }
        });
        card.setAccessibleText("Place " + kind);
        card.setTooltip(Widgets.tooltip("Drag " + kind + " into the scene, or click"));
        card.setContextMenu(new ContextMenu(
                Widgets.item("Edit " + kind, () -> bench.focus().open(new SceneId(kind, "")))));
        card.setOnMouseDragged(event -> {
            if (!dragging && event.isPrimaryButtonDown() && !card.contains(event.getX(), event.getY())) {
                dragging = true;
                stage.pointer().useSelect();
                stage.requestFocus();
                stage.pointer().begin(new PlaceDrag(bench.session(), bench.focus(), kind), stage.input(event));
            }
            stage.pointer().drag(stage.input(event));
        });
        card.setOnMouseReleased(event -> {
            boolean onCanvas = stage.contains(stage.sceneToLocal(event.getSceneX(), event.getSceneY()))
                    && !contains(sceneToLocal(event.getSceneX(), event.getSceneY()));
            if (dragging && onCanvas) {
                stage.pointer().release(stage.input(event));
            } else if (dragging) {
                stage.pointer().cancel();
            }
            stage.refresh();
        });
        return card;
    }

    /** A double-click counts as one click. */
    private Button card(String name, Node picture, Runnable action) {
        Button card = Widgets.button(name, null, () -> {
            if (!repeatedClick) {
                action.run();
            }
        });
        card.setGraphic(picture);
        card.getStyleClass().setAll("kind-card");
        card.setMinWidth(USE_PREF_SIZE);
        card.setFocusTraversable(false);
        return card;
    }

    private void paint(Canvas picture, List<Drawable> drawables) {
        GraphicsContext graphics = picture.getGraphicsContext2D();
        graphics.clearRect(0, 0, PICTURE, PICTURE);
        graphics.setFill(Color.web("#1b2334"));
        graphics.fillRoundRect(0, 0, PICTURE, PICTURE, 8, 8);
        drawables.stream().map(DrawableBounds::of).reduce(Box::union).ifPresent(box -> {
            double scale = Math.min(2, (PICTURE - 4) / Math.max(1, Math.max(box.width(), box.height())));
            graphics.save();
            Viewports.transform(graphics, new Viewport(Point.ORIGIN, scale).centredOn(box.centre(), PICTURE, PICTURE));
            new FramePainter(new JavaFxGameCanvas(graphics, images)).paint(drawables);
            graphics.restore();
        });
    }
}
