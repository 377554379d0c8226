package org.playchart.stage.simulation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.playchart.chart.Place;
import org.playchart.engine.Listener;
import org.playchart.geometry.Point;
import org.playchart.stage.Figure;
import org.playchart.stage.Frame;
import org.playchart.stage.Item;

/**
 * One scene as it looks when it has just opened, for its designer to work on.
 *
 * @param frame the scene at full strength, and all around it dimmed
 * @param played the same moment as a player would see it
 * @param strangers what the dimmed figures come from
 * @param origin what the scene's looks are measured from
 * @param area the size of the world, which a camera may make larger than the field
 */
public record Pose(
        Frame frame, Frame played, Point origin, Point area, List<Piece> pieces, Map<Figure, Place> strangers) {
    private static final double DIMMED = 0.35;
    /** Late enough for what fades in to be seen. */
    private static final long MILLIS = 600;

    /** A look, or one actor that a placement or a rule has brought, with all that it draws. */
    public record Piece(Item item, Point at, List<Figure> figures) {}

    /** The kind's chart, which must have no errors, has to start in the state. Parts of the stage with mistakes are left out. */
    public static Pose of(StagePlan plan, String kind, String state) {
        KindPlan posed = plan.cast.find(kind).orElseThrow();
        World world = new World(plan, 1, () -> Listener.NONE);
        Actor actor = world.pose(posed, MILLIS);
        Map<List<Object>, Piece> pieces = new LinkedHashMap<>();
        Map<Actor, Actor> bringers = new HashMap<>();
        for (Actor other : world.crowd.all()) {
            boolean own =
                    other.origin.kind().equals(kind) && other.origin.state().equals(state);
            Actor brought = other.home != null && bringers.containsKey(other.home.actor)
                    ? bringers.get(other.home.actor)
                    : own ? other : null;
            if (brought != null) {
                bringers.put(other, brought);
            }
        }
        List<Figure> figures = new ArrayList<>();
        Map<Figure, Place> strangers = new HashMap<>();
        for (Picture.Stroke stroke : Picture.strokes(world, true)) {
            Place look = stroke.look().where;
            Actor brought = bringers.get(stroke.actor());
            boolean own = stroke.actor().equals(actor) && look.state().equals(state);
            if (own || (brought != null && stroke.shown())) {
                piece(pieces, own || brought == null ? look : brought.origin, own || brought == null ? actor : brought)
                        .figures
                        .add(stroke.figure());
            }
            if (!own && brought == null && stroke.shown()) {
                strangers.put(stroke.figure(), stroke.actor().origin.kind().isEmpty() ? look : stroke.actor().origin);
            }
            if (own || stroke.shown()) {
                figures.add(
                        stroke.shown() && (own || brought != null)
                                ? stroke.figure()
                                : stroke.figure().faded(DIMMED));
            }
        }
        for (Actor other : world.crowd.all()) {
            if (other.equals(bringers.get(other))) {
                Piece piece = piece(pieces, other.origin, other);
                if (piece.figures.isEmpty()) {
                    piece.figures.add(Guides.body(other)
                            .orElse(new Figure(new Figure.Circle(8), other.at(), 0, 1, 0x94a3b8, 1, 1.5)));
                    figures.addAll(piece.figures);
                }
                Guides.paths(other).forEach(figures::add);
            }
        }
        Guides.body(actor).ifPresent(figures::add);
        return new Pose(
                new Frame(plan.stage.width(), plan.stage.height(), plan.background, figures),
                world.frame(),
                actor.at(),
                actor.isGame() ? world.camera.area() : new Point(plan.stage.width(), plan.stage.height()),
                List.copyOf(pieces.values()),
                strangers);
    }

    private static Piece piece(Map<List<Object>, Piece> pieces, Place place, Actor actor) {
        Item item = Item.at(place).orElseThrow();
        return pieces.computeIfAbsent(List.of(item, actor), key -> new Piece(item, actor.at(), new ArrayList<>()));
    }
}
