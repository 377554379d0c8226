package org.playchart.ui.canvas;

import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.ui.controls.Widgets;

/** A floating row of controls, which scrolls sideways when the canvas is too narrow for it. */
class ScrollingBar extends HBox {
    final HBox items = new HBox(2);

    private final ScrollPane scroller = new ScrollPane(items);

    ScrollingBar() {
        super(2);
        getStyleClass().addAll("floating", "scrolling-bar");
        setMinSize(0, USE_PREF_SIZE);
        items.setAlignment(Pos.CENTER_LEFT);
        items.setMinWidth(USE_PREF_SIZE);
        scroller.setMinSize(0, USE_PREF_SIZE);
        scroller.setFitToHeight(true);
        scroller.setFocusTraversable(false);
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroller.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroller.addEventFilter(ScrollEvent.SCROLL, event -> {
            scrollBy(-event.getDeltaX() - event.getDeltaY());
            event.consume();
        });
        getChildren()
                .addAll(
                        arrow(Feather.CHEVRON_LEFT, "Scroll left", -1),
                        scroller,
                        arrow(Feather.CHEVRON_RIGHT, "Scroll right", 1));
    }

    /** Scrolls no further than it takes to show an item. */
    void reveal(Node item) {
        applyCss();
        Optional.ofNullable(getParent()).ifPresent(Parent::layout);
        double left = scroller.getHvalue() * spare();
        Bounds bounds = item.getBoundsInParent();
        scrollBy(Math.min(bounds.getMinX() - left, Math.max(0, bounds.getMaxX() - left - scroller.getWidth())));
    }

    private void scrollBy(double pixels) {
        scroller.setHvalue(spare() <= 0 ? 0 : Math.max(0, Math.min(1, scroller.getHvalue() + pixels / spare())));
    }

    private double spare() {
        return items.getWidth() - scroller.getWidth();
    }

    private Button arrow(Ikon icon, String name, int direction) {
        Button arrow = Widgets.iconButton(icon, name, () -> scrollBy(direction * scroller.getWidth() * 0.7));
        arrow.setFocusTraversable(false);
        arrow.setMinWidth(USE_PREF_SIZE);
        arrow.visibleProperty()
                .bind(items.widthProperty()
                        .greaterThan(scroller.widthProperty().add(1))
                        .and(scroller.widthProperty().greaterThan(0)));
        arrow.managedProperty().bind(arrow.visibleProperty());
        return arrow;
    }
}
