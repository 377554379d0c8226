package org.playchart.stage.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.playchart.chart.Place;
import org.playchart.engine.EngineListener;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.language.text.Translator;
import org.playchart.stage.Drawable;
import org.playchart.stage.Frame;
import org.playchart.stage.SceneItem;
import org.playchart.stage.Stage;
import org.playchart.stage.compiler.CompiledStage;
import org.playchart.stage.world.Actor;
import org.playchart.stage.world.CompiledKind;
import org.playchart.stage.world.World;

/**
 * One scene as it looks when it has just opened, for the stage editor.
 *
 * @param frame the scene at full strength, and everything else dimmed
 * @param played the same moment as a player would see it, in any language
 * @param origin what the scene's looks are measured from
 * @param area the world, which a camera or tiles may make larger than the field
 * @param dimmedSources where each dimmed drawable is defined
 */
public record ScenePreview(
        Frame frame,
        Function<Translator, Frame> played,
        Point origin,
        Box area,
        List<DrawnItem> items,
        Map<Drawable, Place> dimmedSources) {
    public static final double DIMMED = 0.35;
    /** Late enough for what fades in to be seen. */
    private static final long MILLIS = 600;

    /**
     * A look, or one actor that a placement or a rule has created, with all that it draws.
     *
     * @param body the width and height of the actor's body
     * @param index which of its placement's actors it is, in rows of {@code columns}
     */
    public record DrawnItem(SceneItem item, Point at, Point body, int index, int columns, List<Drawable> drawables) {}

    /** Shows the scene of {@code kind} on an actor of {@code runner}, which differs for a linked chart. The runner's chart, which must have no errors, has to start in the state. Parts of the stage with mistakes are left out. */
    public static ScenePreview of(CompiledStage compiled, String runner, String kind, String state) {
        CompiledKind previewed = compiled.registry.find(runner).orElseThrow();
        Stage stage = compiled.definition.stage();
        World world = new World(compiled.definition, 1, () -> EngineListener.NONE);
        Actor actor = world.startPreview(previewed, MILLIS);
        Map<List<Object>, DrawnItem> items = new LinkedHashMap<>();
        Map<Actor, Actor> placedAncestors = new HashMap<>();
        for (Actor other : world.actors.all()) {
            boolean own = other.origin instanceof Place.OnStage at
                    && at.kind().equals(kind)
                    && at.state().equals(state);
            Actor placed = other.home != null && placedAncestors.containsKey(other.home.actor)
                    ? placedAncestors.get(other.home.actor)
                    : own ? other : null;
            if (placed != null) {
                placedAncestors.put(other, placed);
            }
        }
        List<Drawable> drawables = new ArrayList<>();
        Map<Drawable, Place> dimmedSources = new HashMap<>();
        for (FrameBuilder.DrawnLook drawn : FrameBuilder.looks(world, true, Translator.NONE)) {
            Place.OnStage look = drawn.where();
            Actor placed = placedAncestors.get(drawn.actor());
            boolean own = drawn.actor().equals(actor)
                    && look.kind().equals(kind)
                    && look.state().equals(state);
            if (own ? !drawn.isTiles() : placed != null && drawn.shown()) {
                drawnItem(items, own || placed == null ? look : placed.origin, own || placed == null ? actor : placed)
                        .drawables
                        .add(drawn.drawable());
            }
            if (!own && placed == null && drawn.shown() && !drawn.isTiles()) {
                dimmedSources.put(
                        drawn.drawable(), drawn.actor().origin instanceof Place.OnStage origin ? origin : look);
            }
            if (own || drawn.shown()) {
                drawables.add(
                        drawn.shown() && (own || placed != null)
                                ? drawn.drawable()
                                : drawn.drawable().faded(DIMMED));
            }
        }
        for (Actor other : world.actors.all()) {
            if (other.equals(placedAncestors.get(other))) {
                DrawnItem item = drawnItem(items, other.origin, other);
                if (item.drawables.isEmpty()) {
                    item.drawables.add(DebugOverlay.body(other)
                            .orElse(new Drawable(new Drawable.Circle(8), other.at(), 0, 1, 0x94a3b8, 1, 1.5)));
                    drawables.addAll(item.drawables);
                }
                DebugOverlay.paths(other).forEach(drawables::add);
            }
        }
        DebugOverlay.body(actor).ifPresent(drawables::add);
        return new ScenePreview(
                new Frame(stage.width(), stage.height(), compiled.definition.background(), drawables),
                translator -> FrameBuilder.of(world, translator),
                actor.at(),
                actor.isGame() ? world.camera.bounds(actor) : new Box(0, 0, stage.width(), stage.height()),
                List.copyOf(items.values()),
                dimmedSources);
    }

    private static DrawnItem drawnItem(Map<List<Object>, DrawnItem> items, Place place, Actor actor) {
        SceneItem item = SceneItem.at((Place.OnStage) place).orElseThrow();
        return items.computeIfAbsent(
                List.of(item, actor),
                key -> new DrawnItem(
                        item, actor.at(), actor.shape.reach().times(2), actor.index, actor.columns, new ArrayList<>()));
    }
}
