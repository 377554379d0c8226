package org.playchart.stage.simulation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.playchart.geometry.Point;
import org.playchart.stage.Figure;
import org.playchart.stage.Frame;
import org.playchart.stage.Look;
import org.playchart.stage.Stage;

/** Gathers what the open scenes show: each scene's looks, then its actors, and last of all sorted by layer. */
final class Picture {
    /** What a colour comes out as when the text worked out for it is none. */
    private static final int GLARING = 0xff00ff;

    /** One look of one actor, where it is in the world. */
    record Stroke(double layer, Figure figure, Actor actor, Settings<Look> look, boolean shown) {}

    private final Stage stage;
    private final boolean hiddenToo;
    private final List<Stroke> strokes = new ArrayList<>();

    private Picture(Stage stage, boolean hiddenToo) {
        this.stage = stage;
        this.hiddenToo = hiddenToo;
    }

    static Frame of(World world) {
        Stage stage = world.plan.stage;
        return new Frame(
                stage.width(),
                stage.height(),
                world.plan.background,
                strokes(world, false).stream()
                        .map(stroke -> stroke.figure.moved(world.camera.shift(stroke.actor)))
                        .toList());
    }

    /** From the back to the front. {@code hiddenToo} adds the looks whose {@code if} is false. */
    static List<Stroke> strokes(World world, boolean hiddenToo) {
        Picture picture = new Picture(world.plan.stage, hiddenToo);
        picture.draw(world.game);
        picture.strokes.sort(Comparator.comparingDouble(Stroke::layer));
        return picture.strokes;
    }

    private void draw(Actor actor) {
        Cue cue = actor.quietCue();
        for (OpenScene scene : actor.scenes) {
            for (Settings<Look> look : scene.plan.looks()) {
                boolean shown = look.applies(cue);
                if (shown || hiddenToo) {
                    strokes.add(new Stroke(look.number("layer", cue), figure(look, cue), actor, look, shown));
                }
            }
            scene.actors.forEach(this::draw);
        }
    }

    private Figure figure(Settings<Look> look, Cue cue) {
        boolean image = look.form() == Look.IMAGE;
        int colour = image ? 0 : Colours.parse(look.text("colour", cue)).orElse(GLARING);
        double alpha = Math.max(0, Math.min(1, look.number("alpha", cue)));
        if (look.form() == Look.FILL) {
            return new Figure(
                    shape(look, cue), new Point(stage.width() / 2, stage.height() / 2), 0, 1, colour, alpha, 0);
        }
        // Text stays upright, and in its place, while its actor turns.
        double facing = look.form() == Look.TEXT ? 0 : cue.self().angle;
        Point offset = Vectors.turned(new Point(look.number("x", cue), look.number("y", cue)), facing);
        return new Figure(
                shape(look, cue),
                cue.self().at().plus(offset),
                facing + look.number("angle", cue),
                look.number("scale", cue),
                colour,
                alpha,
                image ? 0 : size(look, "outline", cue));
    }

    private Figure.Shape shape(Settings<Look> look, Cue cue) {
        return switch (look.form()) {
            case RECT ->
                new Figure.Rect(size(look, "width", cue), size(look, "height", cue), size(look, "corner", cue));
            case CIRCLE -> new Figure.Circle(size(look, "radius", cue));
            case POLYGON -> new Figure.Polygon(look.points(cue));
            case IMAGE -> {
                int columns = count(look, "columns", cue);
                int rows = count(look, "rows", cue);
                yield new Figure.Image(
                        look.text("file", cue),
                        size(look, "width", cue),
                        size(look, "height", cue),
                        columns,
                        rows,
                        Math.floorMod((long) Math.floor(look.number("frame", cue)), columns * rows),
                        look.holds("flip", cue));
            }
            case FILL -> new Figure.Rect(stage.width(), stage.height(), 0);
            case TEXT ->
                new Figure.Text(
                        look.text("text", cue),
                        size(look, "size", cue),
                        look.choice("font", Figure.Typeface.class, cue),
                        look.holds("bold", cue),
                        look.choice("align", Figure.Align.class, cue),
                        size(look, "wrap", cue));
        };
    }

    private static double size(Settings<Look> look, String name, Cue cue) {
        return Math.max(0, look.number(name, cue));
    }

    private static int count(Settings<Look> look, String name, Cue cue) {
        return (int) Math.max(1, Math.min(4096, look.number(name, cue)));
    }
}
