package org.playchart.ui.window;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Cell;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.playchart.chart.State;
import org.playchart.diagram.Diagram;
import org.playchart.editor.Workbench;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/** The controls and shapes of a window that can be clicked. For the JavaFX thread. */
record WindowTargets(Stage stage) {
    /** The menu or dialog that is open, or else the window itself. */
    Window front() {
        return Window.getWindows().stream()
                .filter(window -> window.isShowing() && !(window instanceof Tooltip) && isOurs(window))
                .reduce((below, above) -> above)
                .orElse(stage);
    }

    /** The dialog or window that has the keyboard, which its pop-ups borrow. */
    Scene keyboard() {
        Window window = front();
        while (window instanceof PopupWindow popup) {
            window = popup.getOwnerWindow();
        }
        return window.getScene();
    }

    List<Bounds> controls() {
        return places(node -> node instanceof ButtonBase
                || node instanceof TextInputControl
                || node instanceof ComboBoxBase<?>
                || node instanceof ChoiceBox<?>
                || node instanceof Slider
                || (node instanceof Cell<?> cell && !cell.isEmpty())
                || node.getStyleClass().stream()
                        .anyMatch(List.of("menu-item", "tab", "title", "color-square")::contains));
    }

    List<Bounds> fields() {
        return places(TextInputControl.class::isInstance);
    }

    List<Bounds> canvases() {
        return places(Canvas.class::isInstance);
    }

    Bounds whole() {
        Node root = stage.getScene().getRoot();
        return root.localToScreen(root.getLayoutBounds());
    }

    /** The titles, edges and corners of the states in view, and the ends and labels of their arrows. */
    List<Point2D> landmarks(Workbench bench) {
        Node canvas = stage.getScene().lookup("#chart");
        if (bench.focus().isShown() || canvas == null) {
            return List.of();
        }
        Diagram diagram = bench.session().diagram();
        List<Point> points = new ArrayList<>();
        for (State state :
                bench.session().shown().outline().states().stream().skip(1).toList()) {
            Box box = diagram.box(state.id());
            points.addAll(List.of(
                    diagram.title(state.id()).centre(),
                    new Point(box.x() + box.width() / 5, box.bottom()),
                    new Point(box.right(), box.bottom())));
            state.transitions().stream()
                    .flatMap(transition -> diagram.arrow(transition.id()).stream())
                    .forEach(arrow -> points.addAll(
                            List.of(arrow.start(), arrow.end(), arrow.labelBox().centre())));
        }
        return points.stream()
                .map(bench.view().viewport()::toScreen)
                .filter(pixel -> canvas.contains(pixel.x(), pixel.y()))
                .map(pixel -> canvas.localToScreen(pixel.x(), pixel.y()))
                .toList();
    }

    /** The menus' commands that are possible now. */
    List<MenuItem> commands() {
        return shown(stage.getScene().getRoot())
                .flatMap(node -> node instanceof MenuBar bar ? bar.getMenus().stream() : Stream.empty())
                .flatMap(menu -> menu.getItems().stream())
                .filter(item -> item.getText() != null && !item.isDisable())
                .toList();
    }

    private boolean isOurs(Window window) {
        return window.equals(stage)
                || (window instanceof PopupWindow popup && isOurs(popup.getOwnerWindow()))
                || (window instanceof Stage dialog && dialog.getOwner() != null && isOurs(dialog.getOwner()));
    }

    private List<Bounds> places(Predicate<Node> wanted) {
        Scene scene = front().getScene();
        return shown(scene.getRoot())
                .filter(wanted)
                .filter(node -> {
                    Bounds box = node.localToScene(node.getLayoutBounds());
                    return box.getCenterY() > 0 && box.getCenterY() < scene.getHeight() && box.getWidth() > 0;
                })
                .map(node -> node.localToScreen(node.getLayoutBounds()))
                // A list keeps its cells in no fixed order.
                .sorted(Comparator.comparingDouble(Bounds::getMinY).thenComparingDouble(Bounds::getMinX))
                .toList();
    }

    private static Stream<Node> shown(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Stream.empty();
        }
        return Stream.concat(
                Stream.of(node),
                node instanceof Parent parent
                        ? parent.getChildrenUnmodifiable().stream().flatMap(WindowTargets::shown)
                        : Stream.empty());
    }
}
