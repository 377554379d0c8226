package org.playchart.stage.animation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A named run of frames on an actor's sheet.
 *
 * @param speed in frames per second
 * @param frames what was typed, such as {@code 0-3, 2}, for some of the {@link #VARIANTS}
 */
public record Clip(String id, String name, double speed, boolean loop, Map<String, String> frames) {
    /** The variant for every facing that has none of its own. */
    public static final String ANY = "frames";

    public static final List<String> VARIANTS = List.of(ANY, "down", "up", "right", "left");
    public static final double DEFAULT_SPEED = 8;
    public static final double MAX_SPEED = 60;

    public Clip {
        frames = Map.copyOf(frames);
    }

    public static Clip of(String id, String name) {
        return new Clip(id, name, DEFAULT_SPEED, true, Map.of());
    }

    public static boolean isSpeed(double speed) {
        return speed >= 0.1 && speed <= MAX_SPEED;
    }

    public String frames(String variant) {
        return frames.getOrDefault(variant, "");
    }

    /** The variant that is shown for a facing. That of the opposite side is shown mirrored. */
    public String variantFor(String facing) {
        return Stream.of(facing, mirrorOf(facing), ANY, "down", "right", "left", "up")
                .filter(frames::containsKey)
                .findFirst()
                .orElse(ANY);
    }

    public boolean isMirrored(String facing) {
        return !frames.containsKey(facing) && frames.containsKey(mirrorOf(facing));
    }

    private static String mirrorOf(String facing) {
        return facing.equals("left") ? "right" : facing.equals("right") ? "left" : facing;
    }

    public Clip withName(String name) {
        return new Clip(id, name, speed, loop, frames);
    }

    public Clip withSpeed(double speed) {
        return new Clip(id, name, speed, loop, frames);
    }

    public Clip withLoop(boolean loop) {
        return new Clip(id, name, speed, loop, frames);
    }

    /** A blank text removes the variant. */
    public Clip withFrames(String variant, String text) {
        Map<String, String> changed = new HashMap<>(frames);
        changed.compute(variant, (key, old) -> text.isBlank() ? null : text.strip());
        return new Clip(id, name, speed, loop, changed);
    }
}
