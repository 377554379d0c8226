package org.playchart.editor.review;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Place;
import org.playchart.diagram.Diagram;
import org.playchart.diagram.DiagramMarks;
import org.playchart.diagram.paint.Palette;
import org.playchart.editor.Workbench;
import org.playchart.editor.compare.Change;
import org.playchart.editor.compare.Comparison;
import org.playchart.editor.compare.Spot;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Selection;
import org.playchart.exporter.picture.ExportedPicture;
import org.playchart.exporter.picture.PictureCaption;
import org.playchart.project.Project;

/** A comparison of the open project with another version, which follows the designer's edits off the UI thread. */
public final class ChangeReview {
    /** The version that is compared with, and what to call it. */
    public record Baseline(Project project, String title) {}

    private record Result(Baseline baseline, Comparison comparison, Diagram diagram, DiagramMarks marks) {}

    private final Workbench bench;
    private final Runnable changed;
    private @Nullable Baseline baseline;
    private @Nullable Result result;
    private boolean working;

    ChangeReview(Workbench bench, Runnable changed) {
        this.bench = bench;
        this.changed = changed;
        bench.session().watch(this::refresh);
    }

    void start(Baseline other) {
        baseline = other;
        result = null;
        changed.run();
        refresh();
    }

    public void close() {
        baseline = null;
        result = null;
        changed.run();
    }

    public Optional<Baseline> baseline() {
        return Optional.ofNullable(baseline);
    }

    /** Empty until the first comparison is done. Those that only move things come last. */
    public Optional<List<Change>> changes() {
        return Optional.ofNullable(result)
                .map(done -> done.comparison.changes().stream()
                        .sorted(Comparator.comparing(Change::layoutOnly))
                        .toList());
    }

    public String summary() {
        return baseline()
                .map(other -> changes()
                        .map(all ->
                                (all.isEmpty() ? "No changes" : all.size() == 1 ? "1 change" : all.size() + " changes")
                                        + " since " + other.title)
                        .orElse("Comparing with " + other.title + "…"))
                .orElse("");
    }

    /** The chart on the canvas with its marks, and the changes in words below it. Sticky notes are private. */
    public ExportedPicture picture(Palette palette) {
        Diagram diagram = bench.session().diagram();
        return ExportedPicture.of(diagram, palette)
                .with(
                        marks(),
                        new PictureCaption(
                                bench.session().title() + ": changes since "
                                        + baseline().map(Baseline::title).orElse(""),
                                changes().orElse(List.of()).stream()
                                        .filter(change -> !change.layoutOnly()
                                                && change.spot().note().isEmpty())
                                        .map(change -> new PictureCaption.Line(toneOf(change), change.words()))
                                        .toList()));
    }

    /** Brings a change into view. What was removed cannot be selected. */
    public void goTo(Change change) {
        Place place = change.spot().place();
        if (result != null && change.type() == Change.Type.REMOVED && place instanceof Place.InChart gone) {
            goToRemoved(gone, result.comparison);
        } else if (change.type() == Change.Type.REMOVED && place instanceof Place.OnStage gone) {
            Review.goTo(bench, new Spot(new Place.OnStage(gone.kind(), gone.state(), ""), "", "", List.of()));
        } else {
            Review.goTo(bench, change.spot());
        }
    }

    public static DiagramMarks.Tone toneOf(Change change) {
        return switch (change.type()) {
            case ADDED -> DiagramMarks.Tone.ADDED;
            case REMOVED -> DiagramMarks.Tone.REMOVED;
            case CHANGED -> DiagramMarks.Tone.CHANGED;
        };
    }

    /** They may lag an edit behind, but are never those of another chart. */
    DiagramMarks marks() {
        return result != null
                        && bench.session()
                                .current()
                                .isRoot(result.diagram.outline().chart().id())
                ? result.marks
                : DiagramMarks.NONE;
    }

    /** It is drawn only once its chart is on the canvas, and no collapsed state hides it. */
    private void goToRemoved(Place.InChart gone, Comparison comparison) {

        bench.goTo(new Place.AtState(gone.chart(), gone.chart(), ""));
        if (!bench.session().current().isRoot(gone.chart())) {
            return;
        }
        String survivor = PlaceMarks.survivor(
                EditorState.of(comparison.before(), gone.chart(), Selection.NONE),
                bench.session().current(),
                gone.state());
        Review.goInside(bench, gone.chart());
        if (bench.session()
                .current()
                .layout()
                .isCollapsed(bench.session().diagram().shownAs(survivor))) {
            Review.goInside(bench, survivor);
        }

        PlaceMarks.removedBox(
                        gone,
                        marksOf(
                                        comparison,
                                        bench.session().current(),
                                        bench.session().diagram())
                                .removed())
                .ifPresentOrElse(
                        bench.view()::approach, () -> bench.goTo(new Place.AtState(gone.chart(), survivor, "")));
    }

    private void refresh() {
        Baseline other = baseline;
        EditorState editor = bench.session().current();
        if (other == null || working || !editor.equals(bench.session().shown())) {
            return;
        }
        Diagram diagram = bench.session().diagram();
        Optional<Comparison> known = Optional.ofNullable(result)
                .map(Result::comparison)
                .filter(comparison -> comparison.after().equals(editor.project()));
        if (result != null && known.isPresent() && result.diagram.equals(diagram)) {
            return;
        }
        working = true;
        bench.executors()
                .run(
                        () -> {
                            Comparison comparison =
                                    known.orElseGet(() -> Comparison.of(other.project, editor.project()));
                            return new Result(other, comparison, diagram, marksOf(comparison, editor, diagram));
                        },
                        done -> {
                            working = false;
                            if (done.baseline.equals(baseline)) {
                                result = done;
                                changed.run();
                            }
                            refresh();
                        });
    }

    private static DiagramMarks marksOf(Comparison comparison, EditorState editor, Diagram diagram) {
        PlaceMarks marks = new PlaceMarks(editor, diagram);
        marks.add(comparison);
        return marks.marks();
    }
}
