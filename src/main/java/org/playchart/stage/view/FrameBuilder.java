package org.playchart.stage.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.playchart.chart.Place;
import org.playchart.geometry.Point;
import org.playchart.language.text.Translator;
import org.playchart.stage.Drawable;
import org.playchart.stage.Frame;
import org.playchart.stage.LookType;
import org.playchart.stage.Stage;
import org.playchart.stage.body.Vectors;
import org.playchart.stage.compiler.HexColours;
import org.playchart.stage.menu.OpenMenu;
import org.playchart.stage.world.Actor;
import org.playchart.stage.world.Camera;
import org.playchart.stage.world.CompiledPart;
import org.playchart.stage.world.CompiledScene.CompiledLayer;
import org.playchart.stage.world.EvaluationContext;
import org.playchart.stage.world.OpenScene;
import org.playchart.stage.world.Pose;
import org.playchart.stage.world.World;

/** Builds a frame from the open scenes: each scene's looks, then its actors, all sorted by layer, and overlays on top. */
public final class FrameBuilder {
    /** Drawn when a colour's expression gives a text that is not a colour. */
    private static final int INVALID_COLOUR = 0xff00ff;

    private static final int MAX_REPEATS = 200;

    /** One look or layer of tiles of one actor, where it is in the world, and how far the camera shifts it. */
    record DrawnLook(double layer, Drawable drawable, Actor actor, Place.OnStage where, boolean shown, Point shift) {
        boolean isTiles() {
            return drawable.shape() instanceof Drawable.Tiles;
        }
    }

    private final Stage stage;
    private final DrawOrder order;
    private final boolean hiddenToo;
    private final Translator translator;
    private final List<DrawnLook> looks = new ArrayList<>();

    /** Where in {@link #looks} the overlay that is being drawn begins. */
    private int firstUncovered;

    private FrameBuilder(Stage stage, boolean hiddenToo, Translator translator) {
        this.translator = translator;
        this.stage = stage;
        order = new DrawOrder(stage);
        this.hiddenToo = hiddenToo;
    }

    /** Drawing changes nothing. */
    public static Frame of(World world, Translator translator) {
        Stage stage = world.definition.stage();
        return new Frame(
                stage.width(),
                stage.height(),
                world.definition.background(),
                looks(world, false, translator).stream()
                        .map(drawn -> drawn.drawable.moved(drawn.shift))
                        .toList());
    }

    /** From the back to the front. {@code hiddenToo} adds the looks whose {@code if} is false. */
    static List<DrawnLook> looks(World world, boolean hiddenToo, Translator translator) {
        FrameBuilder picture = new FrameBuilder(world.definition.stage(), hiddenToo, translator);
        picture.draw(world.game);
        picture.looks.sort(Comparator.comparingDouble(DrawnLook::layer));
        return picture.looks;
    }

    private void draw(Actor actor) {
        int first = looks.size();
        boolean anyOverlay = false;
        for (OpenScene scene : order.scenesOf(actor)) {
            if (scene.overlay() == null) {
                draw(scene);
            } else {
                anyOverlay = true;
            }
        }
        if (anyOverlay) {
            actor.scenes.stream()
                    .filter(scene -> scene.overlay() != null)
                    .collect(Collectors.groupingBy(OpenScene::overlay, LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .forEach(scenes -> drawOver(first, scenes));
        }
    }

    /** Draws an overlay's scenes in front of the looks from the given index on, whatever their layers. */
    private void drawOver(int first, List<OpenScene> scenes) {
        int covered = looks.size();
        double front = looks.subList(first, covered).stream()
                .mapToDouble(DrawnLook::layer)
                .max()
                .orElse(Double.NEGATIVE_INFINITY);
        int outer = firstUncovered;
        firstUncovered = covered;
        scenes.forEach(this::draw);
        firstUncovered = outer;
        List<DrawnLook> added = looks.subList(covered, looks.size());
        added.sort(Comparator.comparingDouble(DrawnLook::layer));
        added.replaceAll(drawn -> new DrawnLook(
                Math.max(front, drawn.layer), drawn.drawable, drawn.actor, drawn.where, drawn.shown, drawn.shift));
    }

    /** Behind all else of the same layer, but for earlier tiles, a backdrop and what an overlay covers. */
    private int placeOfTiles(double layer) {
        int place = looks.size();
        while (place > firstUncovered && !(looks.get(place - 1).layer == layer && isBackground(looks.get(place - 1)))) {
            place--;
        }
        return place;
    }

    private boolean isBackground(DrawnLook drawn) {
        Drawable drawable = drawn.drawable;
        Point size = drawable.shape() instanceof Drawable.Rect rect && drawable.outline() == 0
                ? new Point(rect.width(), rect.height())
                : drawable.shape() instanceof Drawable.Image image
                        ? new Point(image.width(), image.height())
                        : Point.ORIGIN;
        return drawn.isTiles()
                || (drawable.alpha() == 1
                        && size.x() * drawable.scale() >= stage.width()
                        && size.y() * drawable.scale() >= stage.height());
    }

    private void draw(OpenScene scene) {
        Camera camera = scene.actor.world.camera;
        EvaluationContext context = scene.actor.quietContext();
        for (CompiledPart<LookType> look : scene.compiled.looks()) {
            if (look.form().offersChoices() && !scene.actor.kind.menus.containsKey(look)) {
                // Its kind has no chart. Only the editor shows a stage with such an error.
                continue;
            }
            // A covered menu is put away, as the one over it would overlap it.
            boolean shown =
                    look.applies(context) && (scene.isRunning() || !look.form().offersChoices());
            if (shown || hiddenToo) {
                for (Drawable drawable : repeated(look, drawable(look, scene, context), context)) {
                    looks.add(new DrawnLook(
                            look.isGiven("layer")
                                    ? look.number("layer", context)
                                    : order.layerOf(look, drawable, scene.actor),
                            drawable,
                            scene.actor,
                            look.where,
                            shown,
                            camera.shift(scene.actor)));
                }
            }
        }
        for (CompiledLayer tiles : scene.compiled.tiles()) {
            Drawable drawable = new Drawable(new Drawable.Tiles(tiles.map()), scene.actor.at(), 0, 1, 0, 1, 0);
            double layer = tiles.map().layer.layer();
            looks.add(
                    placeOfTiles(layer),
                    new DrawnLook(layer, drawable, scene.actor, tiles.where(), true, camera.shiftOfTiles(scene)));
        }
        scene.actors.forEach(this::draw);
    }

    /** An image may be drawn several times in a row, as hearts are. */
    private static List<Drawable> repeated(CompiledPart<LookType> look, Drawable first, EvaluationContext context) {
        if (!look.isGiven("repeat")) {
            return List.of(first);
        }
        Point step = Vectors.heading(first.angle(), size(look, "width", context) * first.scale());
        return IntStream.range(0, (int) Math.min(MAX_REPEATS, look.number("repeat", context)))
                .mapToObj(index -> first.moved(step.times(index)))
                .toList();
    }

    private Drawable drawable(CompiledPart<LookType> look, OpenScene scene, EvaluationContext context) {
        boolean image = look.form() == LookType.IMAGE;
        int colour = image ? 0 : colour(look, "colour", context);
        double alpha = Math.max(0, Math.min(1, look.number("alpha", context)))
                * context.self().pose.opacity();
        if (look.form() == LookType.FILL) {
            return new Drawable(
                    shape(look, scene, context),
                    new Point(stage.width() / 2, stage.height() / 2),
                    0,
                    1,
                    colour,
                    alpha,
                    0);
        }
        if (look.form().offersChoices()) {
            Point at = context.self().at().plus(new Point(look.number("x", context), look.number("y", context)));
            return new Drawable(shape(look, scene, context), at, 0, 1, colour, alpha, 0);
        }
        // Text stays upright, and in its place, while its actor turns.
        double facing = look.form() == LookType.TEXT ? 0 : context.self().angle;
        Point offset = Vectors.turned(new Point(look.number("x", context), look.number("y", context)), facing);
        return new Drawable(
                shape(look, scene, context),
                context.self().at().plus(offset),
                facing + look.number("angle", context),
                look.number("scale", context),
                colour,
                alpha,
                image ? 0 : size(look, "outline", context));
    }

    private Drawable.Shape shape(CompiledPart<LookType> look, OpenScene scene, EvaluationContext context) {
        return switch (look.form()) {
            case RECT ->
                new Drawable.Rect(
                        size(look, "width", context), size(look, "height", context), size(look, "corner", context));
            case CIRCLE -> new Drawable.Circle(size(look, "radius", context));
            case POLYGON -> new Drawable.Polygon(look.points(context));
            case IMAGE -> {
                int columns = count(look, "columns", context);
                int rows = count(look, "rows", context);
                boolean animated = !look.isGiven("frame");
                Pose pose = context.self().pose;
                yield new Drawable.Image(
                        look.text("file", context),
                        size(look, "width", context),
                        size(look, "height", context),
                        columns,
                        rows,
                        Math.floorMod(
                                animated ? pose.frame() : (long) Math.floor(look.number("frame", context)),
                                columns * rows),
                        look.holds("flip", context) != (animated && pose.isMirrored()));
            }
            case MENU, DIALOGUE ->
                new OpenMenu(scene, look, translator)
                        .shape(colour(look, "panel", context), colour(look, "highlight", context));
            case FILL -> new Drawable.Rect(stage.width(), stage.height(), 0);
            case TEXT ->
                new Drawable.Text(
                        look.translated("text", context, translator),
                        size(look, "size", context),
                        look.choice("font", Drawable.Typeface.class, context),
                        look.holds("bold", context),
                        look.choice("align", Drawable.Align.class, context),
                        size(look, "wrap", context));
        };
    }

    private static int colour(CompiledPart<LookType> look, String name, EvaluationContext context) {
        return HexColours.parse(look.text(name, context)).orElse(INVALID_COLOUR);
    }

    private static double size(CompiledPart<LookType> look, String name, EvaluationContext context) {
        return Math.max(0, look.number(name, context));
    }

    private static int count(CompiledPart<LookType> look, String name, EvaluationContext context) {
        return (int) Math.max(1, Math.min(4096, look.number(name, context)));
    }
}
