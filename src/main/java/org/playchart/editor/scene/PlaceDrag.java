package org.playchart.editor.scene;

import java.util.List;
import java.util.Optional;
import org.playchart.editor.EditorSession;
import org.playchart.editor.StageFocus;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.stage.SceneItemEdits;
import org.playchart.editor.stage.ScenePreviewer;
import org.playchart.geometry.Point;
import org.playchart.stage.Scene;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;
import org.playchart.stage.view.ScenePreview;

/** Places a new actor of a kind where it is dropped. */
public final class PlaceDrag implements StageDrag {
    private final EditorSession session;
    private final StageFocus focus;
    private final SceneId scene;
    private final Scene unmoved;
    private final SceneItemEdits added;
    private final Point origin;
    private final Point body;
    private final Optional<SceneGrid> grid;

    public PlaceDrag(EditorSession session, StageFocus focus, String kind) {
        this.session = session;
        this.focus = focus;
        scene = focus.scene().orElseThrow();
        unmoved = Scene.EMPTY.withPlace(List.of(kind));
        added = new SceneItemEdits(scene, new SceneItem(SceneSection.PLACE, 0));
        origin = new DrawnScene(focus).origin();
        grid = SceneGrid.of(session, focus);
        body =
                ScenePreviewer.of(
                                StageEdits.changeScene(session.current(), scene, old -> unmoved)
                                        .project(),
                                scene)
                        .stream()
                        .flatMap(preview -> preview.items().stream())
                        .findFirst()
                        .map(ScenePreview.DrawnItem::body)
                        .orElse(Point.ORIGIN);
    }

    @Override
    public void move(StageInput input) {
        session.preview(StageEdits.append(session.current(), scene, placedAt(input)));
    }

    @Override
    public void drop(StageInput input) {
        focus.add(placedAt(input));
    }

    /** It begins only once the mouse has left the list, so a quick one may not move again. */
    @Override
    public void click(StageInput input) {
        drop(input);
    }

    @Override
    public List<StageMark> marks() {
        return grid.map(SceneGrid::lines).stream().toList();
    }

    private Scene placedAt(StageInput input) {
        Point at = grid.filter(unused -> !input.alt())
                .map(tiles -> tiles.snapped(input.at(), body))
                .orElse(input.at().rounded());
        EditorState alone = StageEdits.changeScene(session.current(), scene, old -> unmoved);
        return at.equals(origin) ? unmoved : StageEdits.scene(added.moved(alone, at.minus(origin)), scene);
    }
}
