package org.playchart.check.search;

import java.util.List;
import org.playchart.chart.Problem;

/** A problem that the search has found, and the lines of a shortest script that shows it. */
public record Finding(Problem problem, List<String> script) {}
