package org.playchart.play.screen;

import java.util.List;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.play.screen.GameCanvas.Paint;
import org.playchart.play.screen.GameCanvas.TextStyle;
import org.playchart.stage.Drawable;

/** Paints a stage's menu or dialogue box. Words that are too long for their place are set smaller. */
record MenuPainter(GameCanvas canvas, Drawable.Menu menu, Paint ink) {
    private static final double SMALLEST = 0.5;
    private static final double LEADING = 1.35;
    private static final int MAX_LINES = 200;

    void paint() {
        if (menu.framed() && !(menu.text().isEmpty() && menu.rows().isEmpty())) {
            panel();
        }
        for (Drawable.MenuRow row : menu.rows()) {
            switch (row.role()) {
                case MORE_ABOVE -> scrollMark(row, -1);
                case MORE_BELOW -> scrollMark(row, 1);
                case CHOICE, CURRENT, BLOCKED -> choice(row);
            }
        }
    }

    /** It grows upward from its rows, as far as its words need. */
    private void panel() {
        double margin = menu.size();
        double width = menu.width() - 2 * margin;
        double bottom =
                menu.rows().stream().mapToDouble(row -> row.box().y()).min().orElse(menu.height() / 2 - margin / 4)
                        - margin / 2;
        double room = bottom + menu.height() / 2 - 0.75 * margin;
        double size = menu.size();
        List<String> lines = wrapped(size, width, MAX_LINES);
        while (lines.size() * LEADING * size > room && size > SMALLEST * menu.size()) {
            size *= 0.92;
            lines = wrapped(size, width, MAX_LINES);
        }
        if (lines.size() * LEADING * size > room) {
            lines = wrapped(size, width, (int) Math.max(1, room / (LEADING * size)));
        }
        double first = bottom - lines.size() * LEADING * size;
        double top = lines.isEmpty() ? bottom : first - 0.75 * margin;
        Box panel = new Box(-menu.width() / 2, top, menu.width(), menu.height() / 2 - top);
        canvas.rectangle(panel, margin * 0.6, fill(menu.panel(), 0.96));
        canvas.rectangle(panel, margin * 0.6, new Paint(ink.colour(), 0.55 * ink.alpha(), margin / 10));
        for (int index = 0; index < lines.size(); index++) {
            canvas.text(
                    lines.get(index),
                    new Point(-width / 2, first + (index + 0.5) * LEADING * size),
                    style(size, false),
                    Drawable.Align.LEFT,
                    ink);
        }
    }

    private void choice(Drawable.MenuRow row) {
        boolean current = row.role() == Drawable.RowRole.CURRENT;
        double strength = row.role() == Drawable.RowRole.BLOCKED ? 0.38 : 1;
        Box box = row.box();
        double size = menu.size();
        if (menu.framed()) {
            if (current) {
                canvas.rectangle(box, size / 3, fill(menu.highlight(), 0.14));
                triangle(new Point(box.x() + 0.75 * size, box.centre().y()), 0, fill(menu.highlight(), 1));
            }
            caption(
                    row,
                    new Point(box.x() + 1.4 * size, box.centre().y()),
                    Drawable.Align.LEFT,
                    fill(current ? menu.highlight() : ink.colour(), strength));
            return;
        }
        Box button = Box.around(box.centre(), box.width(), box.height() - 0.4 * size);
        canvas.rectangle(button, size / 2, current ? fill(menu.highlight(), 1) : fill(menu.panel(), 0.85));
        if (!current) {
            canvas.rectangle(button, size / 2, new Paint(ink.colour(), 0.28 * strength * ink.alpha(), size / 16));
        }
        caption(row, box.centre(), Drawable.Align.CENTRE, fill(current ? menu.panel() : ink.colour(), strength));
    }

    private void caption(Drawable.MenuRow row, Point at, Drawable.Align align, Paint paint) {
        double room = row.box().width() - (menu.framed() ? 2 : 1) * menu.size();
        double needed = Math.max(1, canvas.textWidth(row.caption(), style(menu.size(), !menu.framed())));
        TextStyle style = style(menu.size() * Math.max(SMALLEST, Math.min(1, 0.97 * room / needed)), !menu.framed());
        canvas.text(TextFitter.of(canvas, style).cut(row.caption(), room), at, style, align, paint);
    }

    /** Its caption counts the rows that are out of view on that side. */
    private void scrollMark(Drawable.MenuRow row, int direction) {
        if (!row.caption().isEmpty()) {
            Point middle = row.box().centre();
            triangle(middle, 90 * direction, fill(menu.highlight(), 1));
            canvas.text(
                    row.caption(),
                    middle.plus(new Point(0.6 * menu.size(), 0)),
                    style(0.6 * menu.size(), true),
                    Drawable.Align.LEFT,
                    fill(menu.highlight(), 1));
        }
    }

    private void triangle(Point at, double angle, Paint paint) {
        canvas.transformed(
                at,
                angle,
                menu.size() / 18,
                () -> canvas.polygon(List.of(new Point(4, 0), new Point(-4, -5), new Point(-4, 5)), paint));
    }

    private List<String> wrapped(double size, double width, int most) {
        return TextFitter.of(canvas, style(size, false)).wrap(menu.text(), width, most);
    }

    private TextStyle style(double size, boolean bold) {
        return new TextStyle(menu.typeface(), bold, size);
    }

    private Paint fill(int colour, double strength) {
        return Paint.fill(colour, strength * ink.alpha());
    }
}
