package org.playchart.editor.edit;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.chart.Outline;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.diagram.Folding;
import org.playchart.diagram.Sizes;
import org.playchart.editor.words.Uses;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.project.Layout;
import org.playchart.project.Project;

/** A project, the chart of it that is on the canvas, and what is selected there. */
public final class Draft {
    private final Project project;
    private final Outline outline;
    private final Selection selection;

    private Draft(Project project, Outline outline, Selection selection) {
        this.project = project;
        this.outline = outline;
        this.selection = new Selection(
                selection.states().stream()
                        .filter(id -> outline.parent(id).isPresent())
                        .toList(),
                selection.transitions().stream().filter(outline::hasTransition).toList(),
                selection.notes().stream()
                        .filter(id -> project.layout(outline.chart()).note(id).isPresent())
                        .toList(),
                selection
                        .declaration()
                        .filter(declaration ->
                                declaration.name(project, outline).isPresent()));
    }

    public static Draft of(Project project) {
        return of(project, project.mainChart().id(), Selection.NONE);
    }

    /** Shows the main chart if there is none with that id. */
    public static Draft of(Project project, String chart, Selection selection) {
        return new Draft(project, new Outline(project.chartWithId(chart).orElse(project.mainChart())), selection);
    }

    public Project project() {
        return project;
    }

    public Chart chart() {
        return outline.chart();
    }

    public Outline outline() {
        return outline;
    }

    public Layout layout() {
        return project.layout(chart());
    }

    public Selection selection() {
        return selection;
    }

    public State state(String id) {
        return outline.state(id);
    }

    /** The state as it is drawn, which when collapsed has no children. */
    public State shownState(String id) {
        return layout().isCollapsed(id) ? Folding.closed(state(id)) : state(id);
    }

    public String parentOf(String id) {
        return outline.parent(id).orElseThrow().id();
    }

    public boolean isRoot(String id) {
        return chart().id().equals(id);
    }

    /** A state's box from its parent's corner. */
    public Box localBox(String id) {
        return layout().box(id).orElseGet(() -> Sizes.minimum(state(id)));
    }

    /** A state's box on the canvas. */
    public Box box(String id) {
        return localBox(id).moved(cornerOf(parentOf(id)));
    }

    /** The box round some states; empty for none. */
    public Optional<Box> bounds(List<String> states) {
        return states.stream().map(this::box).reduce(Box::union);
    }

    /** Where on the canvas the boxes of a state's children are measured from. */
    public Point cornerOf(String id) {
        return isRoot(id) ? Point.ORIGIN : box(id).corner();
    }

    /** The selected states that are not inside another selected state, in document order. */
    public List<String> outermostSelected() {
        Set<String> selected = Set.copyOf(selection.states());
        Stream<String> ordered = selected.size() < 2
                ? selected.stream()
                : outline.states().stream().map(State::id).filter(selected::contains);
        return ordered.filter(id -> outline.ancestors(id).stream().noneMatch(outer -> selected.contains(outer.id())))
                .toList();
    }

    public Draft select(Selection selection) {
        return new Draft(project, outline, selection);
    }

    public Draft with(Project changed) {
        return of(changed, chart().id(), selection);
    }

    public Draft with(Chart changed) {
        return new Draft(project.withChart(changed), new Outline(changed), selection);
    }

    public Draft with(Layout changed) {
        return new Draft(project.withLayout(chart(), changed), outline, selection);
    }

    /** With states renamed or moved to other parents; texts that name them follow. */
    Draft withRestructured(State root) {
        return with(Uses.followingStates(project, project.withChart(chart().withRoot(root)), chart().id()));
    }

    /** Without what the layout and the stage hold for things that the chart no longer has. */
    Draft withoutLeftovers() {
        Project kept = project.withLayout(chart(), layout().keptFor(outline));
        return new Draft(
                kept.stage()
                        .map(stage -> kept.withStage(stage.keptFor(outline)))
                        .orElse(kept),
                outline,
                selection);
    }

    /** With one state changed, and the boxes grown to fit what it now shows. */
    public Draft changeState(String id, UnaryOperator<State> change) {
        return Fitting.fit(with(outline.changed(id, change)), List.of(id));
    }

    public Draft changeTransition(String id, UnaryOperator<Transition> change) {
        return Fitting.fit(
                with(outline.changedTransition(id, change)),
                List.of(outline.source(id).id()));
    }
}
