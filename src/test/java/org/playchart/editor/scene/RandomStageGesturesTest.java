package org.playchart.editor.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.playchart.TestEffort;
import org.playchart.check.ProjectChecker;
import org.playchart.editor.edit.ArrangeEdits;
import org.playchart.editor.stage.Preset;
import org.playchart.editor.tiles.PaintMode;
import org.playchart.editor.tiles.ReadyTiles;
import org.playchart.editor.tiles.TileBrush;
import org.playchart.geometry.Point;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;

class RandomStageGesturesTest {
    @Test
    void anyGesturesLeaveASoundProjectThatIsSavedWholeAndUndone() throws FileProblem {
        for (int seed = 0; seed < TestEffort.of(2, 15); seed++) {
            Random random = new Random(seed);
            StageDriver stage = new StageDriver();
            TileBrush brush = new TileBrush(stage.session, stage.focus, stage.pointer);
            // As the canvas does, in the middle of a drag too.
            stage.focus.watch(() -> {
                stage.pointer.marks();
                stage.pointer.tool().hint();
            });
            Project start = stage.session.current().project();
            brush.addReady(any(ReadyTiles.values(), random));
            for (Preset preset : List.of(Preset.DOOR, Preset.KEY, Preset.LIFT)) {
                stage.session.edit(editor ->
                        preset.apply(editor, stage.focus.scene().orElseThrow().state()));
            }
            stage.place("4 by 3 Actor(x=140 + column * 40, y=100 + row * 40)")
                    .pointer
                    .useSelect();
            for (int step = 0; step < 60; step++) {
                perform(stage, brush, random);
                assertThat(stage.session.shown()).isSameAs(stage.session.current());
            }
            Project project = stage.session.current().project();
            assertThat(ProjectChecker.errors(project.compile()))
                    .as("seed " + seed)
                    .isEmpty();
            assertThat(ProjectFile.parse(ProjectFile.text(project).getBytes(StandardCharsets.UTF_8), "saved")
                            .stage())
                    .isEqualTo(project.stage());
            while (!stage.session.current().project().equals(start) && stage.session.canUndo()) {
                stage.session.undo();
            }
            assertThat(stage.session.current().project()).isEqualTo(start);
        }
    }

    private static void perform(StageDriver stage, TileBrush brush, Random random) {
        List<Point> places = Stream.of(
                        stage.positions().stream(),
                        stage.pointer.grips().stream().map(Grip::at),
                        Stream.of(new Point(random.nextInt(600), random.nextInt(400))))
                .flatMap(Function.identity())
                .toList();
        Point from = places.get(random.nextInt(places.size()));
        Point to = new Point(random.nextInt(900) - 150, random.nextInt(600) - 100);
        NearbyRooms rooms =
                new NearbyRooms(stage.session.current(), stage.focus.scene().orElseThrow());
        stage.shift = random.nextInt(6) == 0;
        stage.alt = random.nextInt(6) == 0;
        switch (random.nextInt(19)) {
            case 0, 1, 2 -> stage.drag(from.x(), from.y(), to.x(), to.y());
            case 3 -> stage.drag(to.x(), to.y(), from.x(), from.y());
            case 4, 5 -> stage.click(from.x(), from.y()).click(from.x(), from.y());
            case 6 -> stage.commands.delete();
            case 7 -> stage.commands.duplicate();
            case 8 -> stage.commands.copy();
            case 9 -> stage.commands.paste();
            case 10 -> stage.commands.align(any(ArrangeEdits.Alignment.values(), random));
            case 11 -> stage.commands.distribute(random.nextBoolean());
            case 12 -> {
                brush.take(any(PaintMode.values(), random));
                stage.drag(from.x(), from.y(), to.x(), to.y()).pointer.useSelect();
            }
            case 13 -> PointsTool.path(stage.session, stage.focus).ifPresent(stage.pointer::use);
            case 14 -> stage.pointer.confirm(Optional.of(stage.at(from.x(), from.y())));
            case 15 -> stage.session.edit(editor -> rooms.rooms().size() < 2 ? rooms.added() : editor);
            case 16 -> rooms.neighbour(1).ifPresent(stage.focus::open);
            case 17 -> {
                stage.pointer.begin(new PlaceDrag(stage.session, stage.focus, "Actor"), stage.at(0, 500));
                stage.pointer.drag(stage.at(to.x(), to.y()));
                stage.pointer.release(stage.at(to.x(), to.y()));
            }
            default -> stage.commands.nudge(new Point(1, 0), stage.shift);
        }
    }

    private static <T> T any(T[] choices, Random random) {
        return choices[random.nextInt(choices.length)];
    }
}
