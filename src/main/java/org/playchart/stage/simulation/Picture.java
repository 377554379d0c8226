package org.playchart.stage.simulation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.playchart.geometry.Point;
import org.playchart.stage.Figure;
import org.playchart.stage.Frame;
import org.playchart.stage.Look;
import org.playchart.stage.Stage;

/** Gathers what the open scenes show: each scene's looks, then its actors, and last of all sorted by layer. */
final class Picture {
    /** What a colour comes out as when the text worked out for it is none. */
    private static final int GLARING = 0xff00ff;

    private record Layered(double layer, Figure figure) {}

    private final Stage stage;
    private final List<Layered> figures = new ArrayList<>();

    private Picture(Stage stage) {
        this.stage = stage;
    }

    static Frame of(World world) {
        Picture picture = new Picture(world.plan.stage);
        picture.draw(world.game);
        picture.figures.sort(Comparator.comparingDouble(Layered::layer));
        return new Frame(
                picture.stage.width(),
                picture.stage.height(),
                world.plan.background,
                picture.figures.stream().map(Layered::figure).toList());
    }

    private void draw(Actor actor) {
        Cue cue = new Cue(actor, null, Map.of(), true);
        for (OpenScene scene : actor.scenes) {
            for (Settings<Look> look : scene.plan.looks()) {
                if (look.applies(cue)) {
                    figures.add(new Layered(look.number("layer", cue), figure(look, cue)));
                }
            }
            scene.actors.forEach(this::draw);
        }
    }

    private Figure figure(Settings<Look> look, Cue cue) {
        int colour = Colours.parse(look.text("colour", cue)).orElse(GLARING);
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
                cue.self().at.plus(offset),
                facing + look.number("angle", cue),
                look.number("scale", cue),
                colour,
                alpha,
                size(look, "outline", cue));
    }

    private Figure.Shape shape(Settings<Look> look, Cue cue) {
        return switch (look.form()) {
            case RECT ->
                new Figure.Rect(size(look, "width", cue), size(look, "height", cue), size(look, "corner", cue));
            case CIRCLE -> new Figure.Circle(size(look, "radius", cue));
            case POLYGON -> new Figure.Polygon(look.points(cue));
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
}
