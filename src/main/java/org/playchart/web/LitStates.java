package org.playchart.web;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.playchart.compiler.CompiledChart;
import org.playchart.json.JsonObject;
import org.playchart.json.JsonText;
import org.playchart.play.Run;
import org.playchart.stage.view.InspectedActor;

/** The active states of each chart as it is drawn, for the page's {@code chart.js}. */
final class LitStates {
    private LitStates() {}

    /** By the id of their chart. Of the actors that run one chart, the oldest is shown. */
    static String json(Run run) {
        Map<String, List<JsonObject>> lit = new LinkedHashMap<>();
        Set<CompiledChart> seen = new HashSet<>();
        Stream.concat(
                        Stream.of(run.chart()),
                        run.inspector().stream()
                                .flatMap(stage -> stage.actors().stream())
                                .map(InspectedActor::chart))
                .filter(chart -> seen.add(chart.compiled()))
                .forEach(chart -> chart.activeStates()
                        .forEach(state -> lit.computeIfAbsent(
                                        state.use().chart().id(), unused -> new ArrayList<>())
                                .add(new JsonObject()
                                        .put("id", state.definition().id())
                                        .put("name", state.name())
                                        .flag(
                                                "leaf",
                                                state.isLeaf() || state.linked().isPresent())
                                        .flag("frozen", chart.isFrozen(state)))));
        return JsonText.compact(lit);
    }
}
