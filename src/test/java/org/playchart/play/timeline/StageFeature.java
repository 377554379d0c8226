package org.playchart.play.timeline;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.geometry.Point;
import org.playchart.stage.Drawable;
import org.playchart.stage.MoveType;
import org.playchart.stage.Stage;
import org.playchart.stage.body.Vectors;
import org.playchart.stage.tiles.TileFilter;
import org.playchart.stage.world.WorldState;
import org.playchart.stage.world.WorldState.ActorState;

/** What can happen within a few ticks, and depends on something that a save must hold. It is told from the moments on either side. */
public enum StageFeature {
    DOOR,
    CHECKPOINT,
    RESPAWN,
    CLIP_CHANGE,
    KNOCKBACK,
    JUMP,
    ROUTE_ROUND_WALL,
    RIDE_SIDEWAYS,
    RIDE_UP_OR_DOWN,
    MENU_OPENING,
    MENU_CURSOR,
    SIGN,
    MUSIC_CHANGE;

    private static final double TINY = 1e-6;

    static Set<StageFeature> between(Stage stage, Moment before, Moment after) {
        Set<StageFeature> met = EnumSet.noneOf(StageFeature.class);
        Map<Long, ActorState> earlier =
                before.world().actors().stream().collect(Collectors.toMap(ActorState::id, actor -> actor));
        for (ActorState actor : after.world().actors()) {
            ActorState old = earlier.get(actor.id());
            if (old != null) {
                Step step = new Step(stage, before, after, old, actor);
                Arrays.stream(values())
                        .filter(feature -> feature.happensIn(step))
                        .forEach(met::add);
            }
        }
        return met;
    }

    private boolean happensIn(Step step) {
        ActorState old = step.old;
        ActorState now = step.now;
        boolean game = now.home().isEmpty();
        return switch (this) {
            case DOOR -> old.checkpoint().isPresent() && !room(old).equals(room(now));
            case CHECKPOINT -> room(old).equals(room(now)) && !old.checkpoint().equals(now.checkpoint());
            case RESPAWN ->
                old.checkpoint().equals(now.checkpoint())
                        && now.checkpoint()
                                .filter(last -> last.at().distanceTo(now.at()) < 40
                                        && last.at().distanceTo(old.at()) > 80)
                                .isPresent();
            case CLIP_CHANGE ->
                old.pose().clipMillis() > 0
                        && !old.pose().clip().equals(now.pose().clip());
            case KNOCKBACK -> !now.pose().recoil().equals(Point.ORIGIN);
            case JUMP -> old.pose().pressMillis() >= 0 && now.pose().pressMillis() < 0;
            case ROUTE_ROUND_WALL -> step.chasesAside();
            case RIDE_SIDEWAYS -> Math.abs(step.way().x()) > TINY && step.rides();
            case RIDE_UP_OR_DOWN -> Math.abs(step.way().y()) > TINY && step.rides();
            case MENU_OPENING ->
                game && menus(step.after).count() > menus(step.before).count();
            case MENU_CURSOR ->
                now.scenes().stream().anyMatch(scene -> scene.menuCursor().row() > 0);
            case SIGN -> game && menus(step.after).anyMatch(Drawable.Menu::framed);
            case MUSIC_CHANGE -> game && !step.before.music().equals(step.after.music());
        };
    }

    private static String room(ActorState actor) {
        return actor.checkpoint().map(WorldState.Checkpoint::room).orElse("");
    }

    private static Stream<Drawable.Menu> menus(Moment moment) {
        return moment.drawn(Drawable.Menu.class);
    }

    /** One actor at both moments. */
    private record Step(Stage stage, Moment before, Moment after, ActorState old, ActorState now) {
        Point way() {
            return now.at().minus(old.at());
        }

        /** Whether it stands on a solid actor, and has moved just as that has. */
        boolean rides() {
            return now.blocked().contains("down")
                    && after.world().actors().stream()
                            .filter(lift -> lift.at().y() > now.at().y()
                                    && after.kind(stage, lift).tags().contains(TileFilter.SOLID))
                            .anyMatch(lift -> before.actor(lift.id())
                                    .filter(was -> was.at().plus(way()).distanceTo(lift.at()) < TINY)
                                    .isPresent());
        }

        /** Whether it goes after the hero, and heads more than 25 degrees off the straight line. */
        boolean chasesAside() {
            if (way().equals(Point.ORIGIN)
                    || !old.pose().recoil().equals(Point.ORIGIN)
                    || !now.blocked().isEmpty()) {
                return false;
            }
            List<String> targets = before.scenes(stage, old)
                    .flatMap(scene -> scene.move().stream())
                    .filter(move ->
                            move.type() == MoveType.GO && move.text("axis").equals("both"))
                    .map(move -> move.text("to"))
                    .toList();
            return !targets.isEmpty()
                    && before.hero(stage)
                            .filter(hero -> targets.contains(
                                            before.kind(stage, hero).name())
                                    || !Collections.disjoint(
                                            targets, before.kind(stage, hero).tags()))
                            .map(hero -> hero.at().minus(old.at()))
                            .filter(line ->
                                    Vectors.dot(line, way()) < 0.9 * Vectors.length(line) * Vectors.length(way()))
                            .isPresent()
                    && before.drawn(Drawable.Tiles.class).findAny().isPresent();
        }
    }
}
