package org.playchart.ui.window;

import javafx.geometry.Orientation;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Region;
import org.playchart.editor.keeping.Settings;

/** The columns of the window, whose widths are remembered. */
final class Panes extends SplitPane {
    private final SplitPane left;
    private final SplitPane right;

    Panes(Region outline, Region declarations, Region middle, Region preview, Region inspector) {
        left = column(outline, declarations);
        right = column(preview, inspector);
        left.setMinWidth(150);
        right.setMinWidth(340);
        getItems().addAll(left, middle, right);
    }

    /** Dividers keep their place only once the window has its size. */
    void restore(Settings settings, double width) {
        setDividerPositions(settings.number("left", Math.min(0.16, 250 / width)), settings.number("right", 0.68));
        left.setDividerPositions(settings.number("outline", 0.42));
        right.setDividerPositions(settings.number("preview", 0.52));
    }

    void remember(Settings settings) {
        settings.put("left", getDividerPositions()[0]);
        settings.put("right", getDividerPositions()[1]);
        settings.put("outline", left.getDividerPositions()[0]);
        settings.put("preview", right.getDividerPositions()[0]);
    }

    private static SplitPane column(Region top, Region bottom) {
        SplitPane column = new SplitPane(top, bottom);
        column.setOrientation(Orientation.VERTICAL);
        return column;
    }
}
