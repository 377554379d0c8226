package org.playchart.stage.compiler;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.playchart.chart.Place;
import org.playchart.language.LabelException;
import org.playchart.language.Names;
import org.playchart.language.Span;
import org.playchart.stage.ActorKind;
import org.playchart.stage.CompiledClip;
import org.playchart.stage.SpriteSheet;
import org.playchart.stage.animation.Clip;
import org.playchart.stage.animation.FrameList;
import org.playchart.stage.animation.Motion;
import org.playchart.stage.world.CompiledKind;

/** Compiles a kind's clips, and finds them by name. */
final class ClipCompiler {
    /** The clips that stand in for a motion that has none, best first. */
    private static final Map<Motion, List<Motion>> STAND_INS = Map.of(
            Motion.IDLE, List.of(Motion.IDLE),
            Motion.WALK, List.of(Motion.WALK, Motion.IDLE),
            Motion.JUMP, List.of(Motion.JUMP, Motion.FALL, Motion.WALK, Motion.IDLE),
            Motion.FALL, List.of(Motion.FALL, Motion.JUMP, Motion.WALK, Motion.IDLE));

    private ClipCompiler() {}

    static void compile(CompiledKind kind, StageProblems problems) {
        Map<Motion, CompiledClip> own = new EnumMap<>(Motion.class);
        for (Clip clip : kind.source.clips()) {
            Place.OnStage where = kind.source.place().within("clip/" + clip.id(), "clip " + clip.name());
            problems.attempt(where, () -> compile(clip, kind)).ifPresent(compiled -> {
                kind.clips.put(clip.name(), compiled);
                Motion.named(clip.name()).ifPresent(motion -> own.put(motion, compiled));
                checkFits(clip, kind.source, where, problems);
            });
        }
        for (Motion motion : Motion.values()) {
            STAND_INS.getOrDefault(motion, List.of()).stream()
                    .filter(own::containsKey)
                    .findFirst()
                    .ifPresent(found -> kind.motionClips.put(motion, Objects.requireNonNull(own.get(found))));
        }
    }

    private static CompiledClip compile(Clip clip, CompiledKind kind) {
        if (!Names.isWord(clip.name()) || kind.clips.containsKey(clip.name())) {
            throw new LabelException("A clip needs a unique, one-word name", Span.whole(clip.name()));
        }
        Clip.VARIANTS.forEach(variant -> FrameList.parse(clip.frames(variant)));
        return new CompiledClip(clip);
    }

    private static void checkFits(Clip clip, ActorKind kind, Place.OnStage where, StageProblems problems) {
        int last = Clip.VARIANTS.stream()
                .flatMap(variant -> FrameList.parse(clip.frames(variant)).stream())
                .reduce(0, Math::max);
        SpriteSheet.of(kind)
                .filter(sheet -> last >= sheet.frames())
                .ifPresent(sheet -> problems.warning(
                        where,
                        "There is no frame " + last + ": those of " + sheet.file() + " end at "
                                + (sheet.frames() - 1)));
    }

    /** The name, if the kind has such a clip. */
    static String checked(String name, Span span, CompiledKind kind) {
        List<String> known = kind.source.clips().stream().map(Clip::name).toList();
        if (!known.contains(name)) {
            throw new LabelException(Names.unknown(name, "a clip of " + kind.name(), known), span);
        }
        return name;
    }
}
