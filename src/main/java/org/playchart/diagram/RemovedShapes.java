package org.playchart.diagram;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.ChartOutline;
import org.playchart.diagram.routing.Arrow;
import org.playchart.diagram.routing.ArrowRouter;
import org.playchart.diagram.routing.ObstacleMap;
import org.playchart.diagram.routing.RouteRequest;
import org.playchart.diagram.shape.CollapsedChart;
import org.playchart.diagram.shape.StateShape;
import org.playchart.diagram.shape.StateShapes;
import org.playchart.geometry.Box;
import org.playchart.project.Layout;

/** The states and arrows that an earlier version of a chart had, placed among those of its diagram. */
public record RemovedShapes(List<StateShape> shapes, List<Arrow> arrows) {
    public static final RemovedShapes NONE = new RemovedShapes(List.of(), List.of());

    private static final int ROUTING_EFFORT = 200;

    /** The chart and layout are the diagram's with what was removed put back, and all else where it is. */
    public static RemovedShapes of(
            Diagram diagram, ChartOutline restored, Layout layout, Map<String, String> captions) {
        DiagramPart drawn = diagram.partIn(diagram.bounds());
        ChartOutline now = diagram.outline();
        StateShapes all = new StateShapes(new CollapsedChart(restored, layout).shown(), layout, captions, null);
        Set<String> sources = restored.states().stream()
                .filter(state -> state.transitions().stream().anyMatch(arrow -> !now.hasTransition(arrow.id())))
                .map(state -> all.find(state.id()).isPresent() || !now.hasState(state.id())
                        ? state.id()
                        : diagram.shownAs(state.id()))
                .collect(Collectors.toSet());
        ObstacleMap obstacles = ObstacleMap.of(diagram.bounds().union(all.content()), all.all(), drawn.notes());
        drawn.arrows().forEach(obstacles::add);
        List<RouteRequest> requests = RouteRequest.of(all, sources, layout, captions).stream()
                .filter(request -> request.isTransition() && !now.hasTransition(request.id()))
                .sorted(Comparator.comparing(RouteRequest::id))
                .toList();
        ArrowRouter router = new ArrowRouter(obstacles, Math.max(2, ROUTING_EFFORT / (1 + requests.size() / 20)));
        return new RemovedShapes(
                all.all().stream()
                        .filter(shape -> !now.hasState(shape.state().id()))
                        .toList(),
                requests.stream().map(router::routeAndAdd).toList());
    }

    public Stream<Box> extents() {
        return Stream.concat(
                shapes.stream().map(StateShape::extent), arrows.stream().map(Arrow::extent));
    }

    /** Where a removed state or arrow is drawn. */
    public Optional<Box> boxOf(String id) {
        return Stream.concat(
                        shapes.stream()
                                .filter(shape -> shape.state().id().equals(id))
                                .map(StateShape::box),
                        arrows.stream()
                                .filter(arrow -> arrow.request().id().equals(id))
                                .map(Arrow::labelBox))
                .findFirst();
    }
}
