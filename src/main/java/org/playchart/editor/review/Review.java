package org.playchart.editor.review;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.chart.Place;
import org.playchart.diagram.DiagramMarks;
import org.playchart.editor.Trail;
import org.playchart.editor.Workbench;
import org.playchart.editor.compare.Change;
import org.playchart.editor.compare.Spot;
import org.playchart.editor.merge.OpenConflict;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.scene.StageMark;
import org.playchart.project.Project;

/** What is being reviewed in a window: a comparison or testers' runs, and any conflicts that a merge has left. */
public final class Review {
    private final Workbench bench;
    private final List<Runnable> watchers = new ArrayList<>();
    private final ChangeReview changes;
    private final Playtest playtest;
    private List<OpenConflict> conflicts = List.of();
    private DiagramMarks marks = DiagramMarks.NONE;
    private List<?> markedFor = List.of();
    private int openCount;

    public Review(Workbench bench) {
        this.bench = bench;
        openCount = bench.session().openCount();
        bench.session().watch(this::followSession);
        changes = new ChangeReview(bench, this::refresh);
        playtest = new Playtest(bench, this::refresh);
        bench.session().onEdit(() -> {
            if (!conflicts.isEmpty()
                    || !bench.session().current().project().conflicts().isEmpty()) {
                conflicts = OpenConflict.in(bench.session().current().project());
                refresh();
            }
        });
    }

    public void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    public ChangeReview changes() {
        return changes;
    }

    public Playtest playtest() {
        return playtest;
    }

    public List<OpenConflict> conflicts() {
        return conflicts;
    }

    /** For the chart on the canvas. */
    public DiagramMarks marks() {
        return marks;
    }

    public void compareWith(Project other, String title) {
        playtest.clear();
        changes.start(new ChangeReview.Baseline(other, title));
    }

    public void showRuns(List<Path> recordings) {
        changes.close();
        playtest.add(recordings);
    }

    public void goTo(OpenConflict conflict) {
        goTo(bench, conflict.spot());
    }

    /** Settles it as one undo step. */
    public void choose(OpenConflict conflict, OpenConflict.Pick pick) {
        bench.session().edit(editor -> conflict.choose(editor, pick));
    }

    /** The first conflict about what is selected on the canvas. */
    public Optional<OpenConflict> selectedConflict() {
        return conflicts.stream().filter(this::isSelected).findFirst();
    }

    public boolean isSelected(OpenConflict conflict) {
        EditorState editor = bench.session().current();
        return conflict.spot().place() instanceof Place.InChart place
                && editor.isRoot(place.chart())
                && (place instanceof Place.AtTransition at
                        ? editor.selection().transitions().contains(at.transition())
                        : editor.selection().states().contains(place.state()));
    }

    /** The tiles and items of the scene on the stage's canvas that have changed or are in conflict. */
    public List<StageMark> stageMarks() {
        return Stream.concat(
                        changes.changes().orElse(List.of()).stream()
                                .filter(change -> change.type() != Change.Type.REMOVED
                                        || !change.spot().cells().isEmpty())
                                .flatMap(change -> SceneMarks.of(bench, change.spot(), ChangeReview.toneOf(change))),
                        conflicts.stream()
                                .flatMap(conflict -> SceneMarks.of(bench, conflict.spot(), DiagramMarks.Tone.CONFLICT)))
                .toList();
    }

    static void goTo(Workbench bench, Spot spot) {
        boolean exists = !(spot.place() instanceof Place.OnStage scene)
                || bench.session()
                        .current()
                        .project()
                        .stage()
                        .flatMap(stage -> stage.kind(scene.kind()))
                        .isPresent();
        if (!spot.note().isEmpty() && spot.place() instanceof Place.InChart place) {
            bench.goToNote(place, spot.note());
        } else if (spot.place() instanceof Place.InChart place) {
            bench.goTo(place);
            if (bench.session().current().outline().hasState(place.state())
                    && !bench.session().diagram().shownAs(place.state()).equals(place.state())) {
                goInside(bench, bench.session().current().parentOf(place.state()));
                bench.goTo(place);
            }
        } else if (exists) {
            bench.goTo(spot.place());
        }
    }

    static void goInside(Workbench bench, String state) {
        bench.trail()
                .go(new Trail.Location(
                        bench.trail().hosts(), bench.session().current().chart().id(), state));
    }

    private void followSession() {
        if (openCount != bench.session().openCount()) {
            openCount = bench.session().openCount();
            playtest.clear();
            changes.close();
        } else if ((!playtest.isEmpty()
                        || !conflicts.isEmpty()
                        || changes.baseline().isPresent())
                && !markedFor.equals(shown())) {
            refresh();
        }
    }

    private List<?> shown() {
        return List.of(bench.session().diagram(), bench.trail().hosts());
    }

    private void refresh() {
        markedFor = shown();
        marks = playtest.isEmpty() ? changes.marks() : playtest.marks();
        if (!conflicts.isEmpty()) {
            PlaceMarks marked =
                    new PlaceMarks(bench.session().current(), bench.session().diagram());
            conflicts.forEach(conflict -> marked.add(conflict.spot().place(), DiagramMarks.Mark.CONFLICT));
            marks = marks.under(marked.marks());
        }
        watchers.forEach(Runnable::run);
    }
}
