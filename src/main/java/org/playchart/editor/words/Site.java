package org.playchart.editor.words;

import org.playchart.chart.Place;

/**
 * Where a text stands, which decides what its names mean.
 *
 * @param chart the id of the chart whose names it reads, or empty
 * @param state the id of the state from which it sees them, or empty
 * @param kind for a text of the stage, the kind of actor that has it; else empty
 */
public record Site(Grammar grammar, String chart, String state, String kind, Place place) {
    public Site as(Grammar other) {
        return new Site(other, chart, state, kind, place);
    }
}
