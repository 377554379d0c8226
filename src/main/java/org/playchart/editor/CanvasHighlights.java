package org.playchart.editor;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.chart.State;
import org.playchart.chart.StateKind;
import org.playchart.chart.Transition;
import org.playchart.compiler.ChartUse;
import org.playchart.compiler.CompiledState;
import org.playchart.diagram.Diagram;
import org.playchart.diagram.DiagramHighlights;
import org.playchart.diagram.DiagramMarks;
import org.playchart.diagram.HitTarget;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Selection;
import org.playchart.editor.playback.PlaySession;
import org.playchart.editor.playback.Playback;
import org.playchart.engine.ChartInstance;
import org.playchart.play.Run;
import org.playchart.play.screen.TimerProgress;
import org.playchart.play.timeline.Breakpoints;

/** Computes what the canvas highlights: the selection, problems, active states, breakpoints and coverage. */
public final class CanvasHighlights {
    private final Workbench bench;
    private Optional<DiagramHighlights.ElementIds> uncovered = Optional.empty();
    private List<?> cacheKey = List.of();
    private List<?> focusKey = List.of();
    private Optional<DiagramHighlights.ElementIds> focus = Optional.empty();
    private DiagramHighlights.ProblemBadges problems = DiagramHighlights.ProblemBadges.NONE;

    public CanvasHighlights(Workbench bench) {
        this.bench = bench;
    }

    public DiagramHighlights marks(HitTarget hovered, String dropTarget) {
        EditorState editor = bench.session().shown();
        Selection selection = editor.selection();
        Diagram diagram = bench.session().diagram();
        List<?> now = List.of(
                bench.checker().problems(),
                bench.softLockSearch().findings(),
                bench.softLockSearch().highlighted(),
                bench.trail().hosts(),
                bench.testRunner().coverage(),
                diagram);
        if (!now.equals(cacheKey)) {
            cacheKey = now;
            Set<String> lost = lostIds(editor);
            problems = DiagramHighlights.ProblemBadges.of(
                    bench.problems().stream()
                            .flatMap(problem -> shownOn(editor, problem))
                            .toList(),
                    lost.stream().filter(editor.outline()::hasState).collect(Collectors.toSet()),
                    linksTo(lost, editor),
                    diagram);
            uncovered = bench.testRunner()
                    .coverage()
                    .map(coverage -> new DiagramHighlights.ElementIds(
                            coverage.missedStates(editor.outline()).stream()
                                    .map(State::id)
                                    .collect(Collectors.toSet()),
                            coverage.missedTransitions(editor.outline()).stream()
                                    .map(Transition::id)
                                    .collect(Collectors.toSet())));
        }
        Optional<ChartInstance> running = bench.running();
        Set<String> stopped = selection
                .onlyState()
                .filter(id -> running.isEmpty())
                .map(id -> frozenBy(editor.state(id), editor.outline()))
                .orElse(Set.of());
        return new DiagramHighlights(
                new DiagramHighlights.EditHighlights(
                        selection.states().stream().map(diagram::shownAs).collect(Collectors.toSet()),
                        Set.copyOf(selection.transitions()),
                        Set.copyOf(selection.notes()),
                        hovered,
                        dropTarget,
                        stopped,
                        focus()),
                playMarks(bench),
                problems,
                staged(editor),
                new DiagramHighlights.ElementIds(breakpointIds(editor, false), breakpointIds(editor, true)),
                uncovered.filter(unused -> running.isEmpty() || bench.playback().status() != Playback.Status.PLAYING),
                DiagramMarks.NONE);
    }

    /** It is worked out again only when more than the layout changes, and not during a drag. */
    private Optional<DiagramHighlights.ElementIds> focus() {
        EditorState editor = bench.session().current();
        // The state that was edited last is still selected, and must not dim the game.
        if (bench.playback().status() == Playback.Status.PLAYING
                && editor.selection().declaration().isEmpty()) {
            return Optional.empty();
        }
        List<?> now = List.of(
                editor.chart().id(), editor.project().charts(), editor.project().stage(), editor.selection());
        if (!now.equals(focusKey)) {
            focusKey = now;
            focus = SelectionFocus.of(editor);
        }
        return focus;
    }

    /** A problem of a linked chart shows on the states that run it. */
    private Stream<Problem> shownOn(EditorState editor, Problem problem) {
        if (!(problem.place() instanceof Place.InChart place)) {
            return Stream.empty();
        }
        return editor.isRoot(place.chart())
                ? Stream.of(problem)
                : bench.hostsOf(problem, editor)
                        .map(state -> new Problem(
                                problem.rule(),
                                problem.severity(),
                                Place.of(editor.chart(), state),
                                problem.message()));
    }

    /** What a soft-lock puts out of reach, by the ids that the chart on the canvas would compile to. */
    private Set<String> lostIds(EditorState editor) {
        return bench.softLockSearch().highlighted().stream()
                .flatMap(finding -> {
                    boolean searched = finding.chart().equals(bench.trail().outermost());
                    String use = searched ? bench.trail().compiledId("") : finding.use();
                    return searched
                                    || (finding.problem().place() instanceof Place.InChart place
                                            && editor.isRoot(place.chart()))
                            ? finding.lostStates().stream()
                                    .filter(id -> id.startsWith(use))
                                    .map(id -> id.substring(use.length()))
                            : Stream.empty();
                })
                .collect(Collectors.toSet());
    }

    private static Set<String> linksTo(Set<String> lost, EditorState editor) {
        return editor.outline().states().stream()
                .filter(state -> state.link().isPresent())
                .map(State::id)
                .filter(host -> lost.stream().anyMatch(id -> id.startsWith(host + "/")))
                .collect(Collectors.toSet());
    }

    private Set<String> breakpointIds(EditorState editor, boolean transitions) {
        return bench.playback().breakpoints().all().keySet().stream()
                .filter(location -> location.transition() == transitions
                        && location.chart().equals(editor.chart().id()))
                .map(Breakpoints.Location::id)
                .collect(Collectors.toSet());
    }

    private DiagramHighlights.StageBadges staged(EditorState editor) {
        Map<String, Integer> counts = new HashMap<>();
        bench.playback()
                .run()
                .flatMap(Run::inspector)
                .ifPresent(stage -> stage.actorsRunning(editor.chart().id())
                        .forEach(actor -> actor.chart()
                                .activeStates()
                                .forEach(state -> counts.merge(state.id(), 1, Integer::sum))));
        return new DiagramHighlights.StageBadges(
                editor.project().stage().stream()
                        .flatMap(stage -> stage.running(editor.chart().id()).stream())
                        .flatMap(kind -> kind.scenes().keySet().stream())
                        .collect(Collectors.toSet()),
                counts);
    }

    /** The states that stand still while this one is active: all that it covers, and the one that it freezes, down to its parent, and the regions beside them. */
    private static Set<String> frozenBy(State freezer, ChartOutline outline) {
        Set<String> stopped = new HashSet<>();
        if (freezer.overlay()) {
            outline.parent(freezer.id()).orElseThrow().subtree().stream()
                    .filter(state -> outline.overlayOf(state.id())
                            .filter(own -> !outline.isWithin(freezer.id(), own.id())
                                    || own.id().equals(freezer.id()))
                            .isEmpty())
                    .forEach(state -> stopped.add(state.id()));
        }
        String inner = freezer.id();
        for (State outer : outline.ancestors(inner)) {
            if (outline.isWithin(outer.id(), freezer.freezes())) {
                String own = inner;
                stopped.add(outer.id());
                outer.children().stream()
                        .filter(region -> outer.kind() == StateKind.PARALLEL
                                && !region.overlay()
                                && !region.id().equals(own))
                        .flatMap(region -> region.subtree().stream())
                        .forEach(state -> stopped.add(state.id()));
            }
            inner = outer.id();
        }
        return stopped;
    }

    /** The highlights of the running game, for the chart on the canvas. */
    public static DiagramHighlights.PlayHighlights playMarks(Workbench bench) {
        return bench.running()
                .map(chart -> playMarks(
                        chart,
                        bench.trail().useIn(chart).orElseThrow(),
                        bench.playback().session().orElseThrow(),
                        bench.actor(),
                        bench.session().diagram()))
                .orElse(DiagramHighlights.PlayHighlights.NONE);
    }

    private static DiagramHighlights.PlayHighlights playMarks(
            ChartInstance chart, ChartUse use, PlaySession playing, long actor, Diagram diagram) {
        List<CompiledState> active = chart.activeStates();
        Map<String, Double> timers = playing.timers(chart).stream()
                .collect(Collectors.toMap(countdown -> countdown.timer().id(), TimerProgress::progress));
        List<State> innermost = ids(active.stream().filter(state -> !chart.isFrozen(state)), use).stream()
                .filter(id -> use.outline().hasState(id))
                .map(use.outline()::state)
                .filter(state -> state.children().isEmpty())
                .toList();
        Map<String, String> inside = bySourceId(insideLinks(chart), use);
        Set<String> lit = ids(active.stream(), use);
        active.stream()
                .flatMap(state -> use.sourceId(state.id()).stream())
                .filter(id -> use.outline().hasState(id)
                        && use.outline().state(id).children().isEmpty()
                        && !diagram.shownAs(id).equals(id))
                .forEach(id -> inside.merge(
                        diagram.shownAs(id), use.outline().state(id).name(), (first, next) -> first + ", " + next));
        return new DiagramHighlights.PlayHighlights(
                lit,
                ids(active.stream().filter(chart::isFrozen), use),
                bySourceId(playing.flashes(actor), use),
                bySourceId(timers, use),
                chart.overlays().stream()
                        .flatMap(overlay -> use.sourceId(overlay.id()).stream())
                        .toList(),
                inside,
                new DiagramHighlights.ElementIds(
                        innermost.stream()
                                .map(state -> diagram.shownAs(state.id()))
                                .collect(Collectors.toSet()),
                        innermost.stream()
                                .flatMap(state -> state.transitions().stream())
                                .map(Transition::id)
                                .collect(Collectors.toSet())));
    }

    /** For each active state that runs a chart, the innermost states that this is in. */
    private static Map<String, String> insideLinks(ChartInstance chart) {
        Map<String, String> names = new HashMap<>();
        chart.activeLeaves()
                .forEach(leaf -> leaf.use()
                        .hosts()
                        .forEach(host -> names.merge(host.id(), leaf.name(), (first, next) -> first + ", " + next)));
        return names;
    }

    private static Set<String> ids(Stream<CompiledState> states, ChartUse use) {
        return states.flatMap(state -> use.sourceId(state.id()).stream()).collect(Collectors.toSet());
    }

    private static <T> Map<String, T> bySourceId(Map<String, T> byCompiledId, ChartUse use) {
        Map<String, T> kept = new HashMap<>();
        byCompiledId.forEach((id, value) -> use.sourceId(id).ifPresent(source -> kept.put(source, value)));
        return kept;
    }
}
