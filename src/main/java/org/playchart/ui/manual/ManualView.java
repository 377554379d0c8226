package org.playchart.ui.manual;

import java.util.ArrayDeque;
import java.util.Deque;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.system.KeyNotation;
import org.playchart.ui.controls.Widgets;
import org.playchart.ui.paint.Fonts;

/** Shows one page at a time, starting from the contents, with a Back button. */
public final class ManualView extends BorderPane {
    private record VisitedPage(ManualLink link, double scrolled) {}

    private final Deque<VisitedPage> history = new ArrayDeque<>();
    private final StackPane pageHolder = new StackPane();
    private final ScrollPane scroller = Widgets.scrolling(pageHolder);
    private final Button back = Widgets.button("Back", Feather.ARROW_LEFT, this::goBack);
    private ManualLink shown = ManualLink.CONTENTS;

    public ManualView() {
        HBox bar = Widgets.row(back, Widgets.button("Contents", Feather.LIST, () -> visit(ManualLink.CONTENTS)));
        bar.getStyleClass().add("top-bar");
        bar.getChildren().forEach(button -> button.setFocusTraversable(false));
        getStyleClass().add("manual");
        getStylesheets().add(Fonts.monospaceStyle(".page .literal, .page .example > .label"));
        setTop(bar);
        setCenter(scroller);
        scroller.setFocusTraversable(true);
        show(shown);
    }

    private void visit(ManualLink link) {
        history.push(new VisitedPage(shown, scroller.getVvalue()));
        ManualPage page = show(link);
        double spare = pageHolder.getHeight() - scroller.getViewportBounds().getHeight();
        scroller.setVvalue(link.anchor()
                .flatMap(page::heading)
                .map(heading -> Math.min(1, heading.getLayoutY() / Math.max(1, spare)))
                .orElse(0.0));
    }

    private void goBack() {
        VisitedPage place = history.pop();
        show(place.link());
        scroller.setVvalue(place.scrolled());
    }

    private ManualPage show(ManualLink link) {
        ManualPage page = new ManualPage(link.text(), link, this::visit, KeyNotation.CURRENT);
        shown = link;
        back.setDisable(history.isEmpty());
        scroller.requestFocus();
        pageHolder.getChildren().setAll(page);
        // Scrolling needs the page's height, and a picture learns its size only from the first layout.
        applyCss();
        layout();
        layout();
        return page;
    }
}
