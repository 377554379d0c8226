package org.playchart.editor.character;

/**
 * A sense that fires a transition.
 *
 * @param actor the kind that has the sense
 * @param detail a kind, a side or a clip, or empty
 * @param distance a number of pixels or a name, or empty
 */
public record SenseCause(Sense sense, String actor, String detail, String distance) {
    public SenseCause withActor(String actor) {
        return new SenseCause(sense, actor, detail, distance);
    }

    public SenseCause withDetail(String detail) {
        return new SenseCause(sense, actor, detail, distance);
    }

    public SenseCause withDistance(String distance) {
        return new SenseCause(sense, actor, detail, distance);
    }

    String condition() {
        return sense.condition(detail, distance);
    }

    /** NaN unless a number was typed. */
    double pixels() {
        return distance.matches("\\d+(\\.\\d+)?") ? Double.parseDouble(distance) : Double.NaN;
    }

    /** Whether the chart's inputs can never make both true. */
    boolean excludes(SenseCause other) {
        return detail.equals(other.detail) && (isUndoneBy(other) || other.isUndoneBy(this));
    }

    private boolean isUndoneBy(SenseCause other) {
        return switch (other.sense) {
            case FAR -> (sense == Sense.NEAR || sense == Sense.SEES) && pixels() <= other.pixels();
            case LOSES_SIGHT -> sense == Sense.SEES;
            case IN_AIR -> sense == Sense.ON_GROUND;
            default -> false;
        };
    }
}
