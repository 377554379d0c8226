package org.playchart.chart;

import java.util.List;

/** An initial arrow or a history's default: the ids of its targets, at any depth, and its actions. */
public record Initial(List<String> targets, String actions) {
    /** Names no target, so the first child is the start. */
    public static final Initial FIRST = new Initial(List.of(), "");

    public Initial {
        targets = List.copyOf(targets);
    }

    public Initial withTargets(List<String> targets) {
        return new Initial(targets, actions);
    }
}
