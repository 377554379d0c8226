package org.playchart.stage.menu;

import org.playchart.geometry.Box;
import org.playchart.geometry.Point;

/**
 * Where a menu's rows go, measured from the middle of its box.
 *
 * @param area the rows that are in view
 * @param visible how many those are
 * @param strip the height of the marks above and below them, or 0 if all rows are in view
 */
record MenuLayout(Box area, int visible, double rowHeight, double strip) {
    /** In a dialogue box, the rows leave at least the rest of its height to the words. */
    private static final double DIALOGUE_SHARE = 0.55;

    static MenuLayout of(Box box, double size, boolean framed, int count) {
        double rowHeight = Math.max(1, size * (framed ? 1.6 : 2.3));
        double inset = framed ? size / 2 : 0;
        double room = box.height() * (framed ? DIALOGUE_SHARE : 1);
        double strip = count > 1 && count * rowHeight > room ? size * 0.9 : 0;
        int visible = strip == 0 ? count : (int) Math.max(1, (room - 2 * strip) / rowHeight);
        double height = visible * rowHeight;
        double top = framed ? box.bottom() - inset - strip - height : box.y() + strip;
        return new MenuLayout(
                new Box(box.x() + inset, top, box.width() - 2 * inset, height), visible, rowHeight, strip);
    }

    /** From 0, the first that is in view. */
    Box row(int index) {
        return new Box(area.x(), area.y() + index * rowHeight, area.width(), rowHeight);
    }

    /** The width and the height that a dialogue box leaves to its words. */
    Point roomForWords(Box box, double size) {
        return new Point(box.width() - 2 * size, above().y() - box.y() - 1.25 * size);
    }

    /** The one row of a page that more words follow. */
    Box nextPage() {
        return new Box(area.x(), below().bottom() - rowHeight, area.width(), rowHeight);
    }

    Box above() {
        return new Box(area.x(), area.y() - strip, area.width(), strip);
    }

    Box below() {
        return new Box(area.x(), area.bottom(), area.width(), strip);
    }
}
