package org.playchart.stage.world;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.playchart.geometry.Point;
import org.playchart.stage.CompiledClip;
import org.playchart.stage.MoveType;
import org.playchart.stage.animation.Motion;
import org.playchart.stage.body.Side;
import org.playchart.stage.body.Vectors;

/** What an actor has as a character: its facing, its clip, its knockback and the timing of its jump. */
public final class Pose {
    /** The share of its knockback that is left after each tick. */
    private static final double RECOIL_KEPT = 0.85;
    /** How fast a knockback throws it upward in a side view, for each pixel of distance. */
    private static final double HOP = 6;

    private static final long BLINK_MILLIS = 70;
    private static final double BLINK_ALPHA = 0.25;

    public Side facing = Side.DOWN;
    /** Whether gravity acts on it, so that it faces only left or right. */
    public boolean sideView;
    /** How much longer it may jump, though it has left the ground. */
    public long graceMillis;
    /** How long its jump key has been down without a jump; -1 once that press has made one. */
    public long pressMillis;

    private final Actor actor;
    private Point recoil = Point.ORIGIN;
    private Motion motion = Motion.IDLE;
    private @Nullable CompiledClip clip;
    private long clipMillis;

    Pose(Actor actor) {
        this.actor = actor;
    }

    /** Throws it about so far away from another actor or, with none, backward. */
    public void knockBack(@Nullable Actor other, double distance) {
        // A blow comes from whoever holds the weapon.
        Actor from = other != null && other.attached && other.home != null && !other.home.actor.isGame()
                ? other.home.actor
                : other;
        Point offset = from == null ? Point.ORIGIN : actor.at().minus(from.at());
        Point level = sideView ? new Point(offset.x(), 0) : offset;
        Point away = Vectors.length(level) > 0 ? level : facing.opposite().outward();
        recoil = away.times(distance * (1 - RECOIL_KEPT) * 60 / Vectors.length(away));
        if (sideView) {
            actor.setVelocity(new Point(actor.velocity().x(), -HOP * Math.abs(distance)));
        }
    }

    void endKnockback() {
        recoil = Point.ORIGIN;
    }

    /** The velocity that its knockback gives it in this tick. */
    public Point takeRecoil() {
        Point now = recoil;
        if (now.x() != 0 || now.y() != 0) {
            recoil = Vectors.length(now) < 10 ? Point.ORIGIN : now.times(RECOIL_KEPT);
        }
        return now;
    }

    /** Lets a tick pass in which it has moved in this way. */
    public void animate(Motion current, long millis) {
        if (!actor.kind.clips.isEmpty()) {
            motion = current;
            chooseClip(millis);
        }
    }

    /** So that the frame after a change of state already shows the new state. */
    void followScenes() {
        if (!actor.kind.clips.isEmpty()) {
            chooseClip(0);
        }
        for (CompiledPart<MoveType> move : actor.moves) {
            if (move.form() == MoveType.HOLD && move.applies(actor.quietContext())) {
                hold(move);
            }
        }
    }

    /** Puts it in front of its owner, facing the same way. */
    public void hold(CompiledPart<MoveType> move) {
        if (actor.home != null && !actor.home.actor.isGame()) {
            Actor owner = actor.home.actor;
            facing = owner.pose.facing;
            actor.moveTo(owner.at().plus(facing.outward().times(move.number("distance", actor.context))));
            if (move.holds("turns", actor.context)) {
                actor.angle = facing.angle();
            }
        }
    }

    /** The newest scene that plays a clip decides, or else the motion. */
    private void chooseClip(long millis) {
        CompiledClip chosen = actor.kind.motionClips.get(motion);
        // With no idle clip, it stands on the first frame of its walk.
        boolean still = chosen == null;
        chosen = still ? actor.kind.motionClips.get(Motion.WALK) : chosen;
        boolean running = true;
        for (OpenScene scene : actor.scenes) {
            for (CompiledPart<MoveType> move : scene.compiled.moves()) {
                if (move.form() == MoveType.PLAY && move.applies(actor.quietContext())) {
                    chosen = actor.kind.clips.get(move.text("clip", actor.context));
                    still = false;
                    running = scene.isRunning();
                }
            }
        }
        clipMillis = still || !Objects.equals(chosen, clip) ? 0 : clipMillis + (running ? millis : 0);
        clip = chosen;
    }

    /** The frame of its clip; 0 with none. */
    public int frame() {
        return clip == null ? 0 : clip.frame(facing, clipMillis);
    }

    public boolean isMirrored() {
        return clip != null && clip.isMirrored(facing);
    }

    /** Whether it shows this clip, and has played it through. */
    public boolean hasEnded(String name) {
        return clip != null && clip.source.name().equals(name) && clip.hasPlayedThrough(facing, clipMillis);
    }

    /** What the opacity of its looks is multiplied by. */
    public double opacity() {
        if (actor.kind.blinks && actor.age / BLINK_MILLIS % 2 == 1) {
            for (OpenScene scene : actor.scenes) {
                for (CompiledPart<MoveType> move : scene.compiled.moves()) {
                    if (move.form() == MoveType.BLINK && move.applies(actor.quietContext())) {
                        return BLINK_ALPHA;
                    }
                }
            }
        }
        return 1;
    }

    WorldState.PoseState state() {
        WorldState.PoseState state = new WorldState.PoseState(
                facing,
                sideView,
                recoil,
                graceMillis,
                pressMillis,
                motion,
                clip == null ? "" : clip.source.id(),
                clipMillis);
        // Most actors share this one, which keeps a timeline small.
        return state.equals(WorldState.PoseState.INITIAL) ? WorldState.PoseState.INITIAL : state;
    }

    /** Its scenes must be open again. A clip that an edit has removed gives way to the one that is now due. */
    void restore(WorldState.PoseState state) {
        facing = state.facing();
        sideView = state.sideView();
        recoil = state.recoil();
        graceMillis = state.graceMillis();
        pressMillis = state.pressMillis();
        motion = state.motion();
        clip = actor.kind.clips.values().stream()
                .filter(each -> each.source.id().equals(state.clip()))
                .findFirst()
                .orElse(null);
        clipMillis = clip == null ? 0 : Math.max(0, state.clipMillis());
        if (clip == null && !actor.kind.clips.isEmpty()) {
            actor.world.effects.add(actor, () -> chooseClip(0));
        }
    }
}
