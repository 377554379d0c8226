package org.playchart.editor.character;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.playchart.language.Names;

/** Something that an actor can notice, as a condition of the stage. */
public enum Sense {
    NEAR("gap(%s) < %s"),
    FAR("gap(%s) > %s"),
    SEES("sees(%1$s) and gap(%1$s) < %2$s"),
    LOSES_SIGHT("not sees(%s)"),
    ON_GROUND("blocked(down)"),
    IN_AIR("not blocked(down)"),
    AT_WALL("blocked(%s)"),
    ARRIVED("arrived"),
    OFF_SCREEN("offScreen(%s)"),
    CLIP_ENDS("ended(%s)");

    private static final Pattern DETAIL = Pattern.compile("\\((" + Names.WORD + ")\\)");
    private static final Pattern DISTANCE = Pattern.compile("[<>]\\s*([\\p{L}\\p{Nd}_.]+)\\s*$");

    private final String template;

    Sense(String template) {
        this.template = template;
    }

    /** Whether its detail is a kind of actor. */
    public boolean isOfKind() {
        return hasDistance() || this == LOSES_SIGHT;
    }

    public boolean hasDistance() {
        return this == NEAR || this == FAR || this == SEES;
    }

    String condition(String detail, String distance) {
        return template.formatted(detail, distance);
    }

    /** The sense that a whole condition stands for. */
    static Optional<SenseCause> in(String condition, String actor) {
        Matcher detail = DETAIL.matcher(condition.replace(" ", ""));
        Matcher distance = DISTANCE.matcher(condition);
        String named = detail.find() ? detail.group(1) : "";
        String measured = distance.find() ? distance.group(1) : "";
        return Arrays.stream(values())
                .map(sense -> new SenseCause(sense, actor, sense.template.contains("%") ? named : "", measured))
                .filter(cause -> cause.condition().replace(" ", "").equals(condition.replace(" ", "")))
                .findFirst();
    }
}
