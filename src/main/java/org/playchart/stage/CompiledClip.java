package org.playchart.stage;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.playchart.stage.animation.Clip;
import org.playchart.stage.animation.FrameList;
import org.playchart.stage.body.Side;

/** A clip with its frames for each facing. */
public final class CompiledClip {
    public final Clip source;
    private final Map<Side, List<Integer>> frames = new EnumMap<>(Side.class);
    private final Set<Side> mirrored = EnumSet.noneOf(Side.class);

    /** Throws a {@link LabelException} if its frames cannot be read. With none, it shows frame 0. */
    public CompiledClip(Clip source) {
        this.source = source;
        for (Side facing : Side.values()) {
            List<Integer> listed = FrameList.parse(source.frames(source.variantFor(facing.word())));
            frames.put(facing, listed.isEmpty() ? List.of(0) : listed);
            if (source.isMirrored(facing.word())) {
                mirrored.add(facing);
            }
        }
    }

    /** One that does not loop stays on its last frame. */
    public int frame(Side facing, long millis) {
        List<Integer> listed = Objects.requireNonNull(frames.get(facing));
        long step = step(millis);
        return listed.get((int) (source.loop() ? step % listed.size() : Math.min(step, listed.size() - 1)));
    }

    public boolean isMirrored(Side facing) {
        return mirrored.contains(facing);
    }

    public boolean hasPlayedThrough(Side facing, long millis) {
        return step(millis) >= Objects.requireNonNull(frames.get(facing)).size();
    }

    private long step(long millis) {
        return (long) (millis * source.speed() / 1000);
    }
}
