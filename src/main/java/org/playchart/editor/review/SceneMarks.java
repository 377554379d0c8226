package org.playchart.editor.review;

import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.chart.Place;
import org.playchart.diagram.DiagramMarks;
import org.playchart.editor.Workbench;
import org.playchart.editor.compare.Spot;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.gesture.DrawableBounds;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.scene.StageMark;
import org.playchart.stage.Scene;
import org.playchart.stage.SceneItem;

/** Marks the tiles, the look or the actors at a spot, if that is in the scene on the stage's canvas. */
final class SceneMarks {
    private SceneMarks() {}

    static Stream<StageMark> of(Workbench bench, Spot spot, DiagramMarks.Tone tone) {
        if (!(spot.place() instanceof Place.OnStage place)
                || !bench.focus().scene().equals(Optional.of(new SceneId(place.kind(), place.state())))) {
            return Stream.empty();
        }
        Scene scene = StageEdits.scene(bench.session().current(), new SceneId(place.kind(), place.state()));
        return bench.focus().preview().stream()
                .flatMap(preview -> spot.layer().isEmpty()
                        ? preview.items().stream()
                                .filter(drawn -> SceneItem.at(place).equals(Optional.of(drawn.item())))
                                .map(drawn -> DrawableBounds.of(drawn).grown(2))
                        : scene.tiles().stream()
                                .filter(layer -> layer.name().equals(spot.layer()))
                                .flatMap(layer -> spot.cells().stream().map(layer::box))
                                .map(box -> box.moved(preview.origin())))
                .map(box -> new StageMark.Reviewed(box, tone));
    }
}
