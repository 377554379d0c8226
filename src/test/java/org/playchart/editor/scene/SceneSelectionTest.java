package org.playchart.editor.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.playchart.editor.edit.ArrangeEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.geometry.Point;
import org.playchart.stage.ActorPart;
import org.playchart.stage.LookType;
import org.playchart.stage.MoveType;
import org.playchart.stage.Scene;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;
import org.playchart.stage.tiles.TileLayer;

class SceneSelectionTest {
    private static final String GRID = "3 by 2 Actor(x=100 + column * 40, y=100 + row * 40, angle=index * 90)";

    private final StageDriver stage = new StageDriver();

    @Test
    void withNothingSelectedTheStageOpensOnASceneThatHasSomething() {
        SceneId hall = stage.place("Actor(x=100, y=100)").focus.scene().orElseThrow();
        SceneId always = new SceneId("Game", "");
        stage.focus.open(always);
        stage.focus.show(false);
        stage.focus.show(true);
        assertThat(stage.focus.scene()).contains(hall);

        stage.focus.open(always);
        stage.place("Actor(x=200, y=100)").focus.show(false);
        stage.focus.show(true);
        assertThat(stage.focus.scene()).contains(always);
    }

    @Test
    void aMarqueeSelectsSeveralWhichMoveInOneUndoStep() {
        stage.place("Actor(x=100, y=100)", "Actor(x=160, y=100)", "Actor(x=400, y=300)");
        Scene before = stage.scene();
        stage.drag(40, 40, 150, 110).drag(100, 100, 120, 160);
        assertThat(stage.scene().place())
                .containsExactly("Actor(x=120, y=160)", "Actor(x=180, y=160)", "Actor(x=400, y=300)");
        stage.session.undo();
        assertThat(stage.scene()).isEqualTo(before);
    }

    @Test
    void shiftAddsToTheSelectionAndTakesFromIt() {
        stage.place("Actor(x=100, y=100)", "Actor(x=160, y=100)", "Actor(x=400, y=300)")
                .click(100, 100);
        stage.shift = true;
        stage.click(400, 300).click(160, 100).click(400, 300).commands.delete();
        assertThat(stage.scene().place()).containsExactly("Actor(x=400, y=300)");
    }

    @Test
    void aBackdropIsSelectedByAClickAndDoesNotStopAMarquee() {
        stage.focus.add(Scene.EMPTY.withShow(List.of(
                new ActorPart<>(LookType.RECT, Map.of("width", "600", "height", "400", "x", "300", "y", "200")))));
        stage.place("Actor(x=100, y=100)").drag(40, 40, 150, 110);
        assertThat(stage.focus.item()).contains(new SceneItem(SceneSection.PLACE, 0));
        assertThat(stage.click(300, 300).focus.item()).contains(new SceneItem(SceneSection.SHOW, 0));
    }

    @Test
    void escapeCancelsADrag() {
        stage.place("Actor(x=100, y=100)").pointer.press(stage.at(100, 100));
        stage.pointer.drag(stage.at(200, 200));
        assertThat(stage.positions()).containsExactly(new Point(200, 200));
        stage.pointer.cancel();
        stage.pointer.release(stage.at(200, 200));
        assertThat(stage.positions()).containsExactly(new Point(100, 100));
    }

    @Test
    void aSecondClickPicksOneActorOfAGridToDeleteOrMove() {
        stage.place(GRID).click(140, 100).click(140, 100).commands.delete();
        assertThat(stage.positions()).hasSize(5).doesNotContain(new Point(140, 100));
        stage.click(140, 140).click(140, 140).drag(140, 140, 400, 300);
        assertThat(stage.scene().place())
                .containsExactly(GRID.replace("90)", "90, except=\"1, 4\")"), "Actor(x=400, y=300, angle=360)");
        assertThat(stage.focus.item()).contains(new SceneItem(SceneSection.PLACE, 1));
    }

    @Test
    void aMarqueeTakesPartOfAGridAndAllOfItAsOneItem() {
        stage.place(GRID).drag(175, 40, 300, 300).commands.delete();
        assertThat(stage.positions()).extracting(Point::x).containsExactly(100.0, 100.0, 140.0, 140.0);
        stage.drag(40, 40, 300, 300).commands.delete();
        assertThat(stage.scene().place()).isEmpty();
    }

    @Test
    void theRestOfARandomRowStaysWhereItWas() {
        List<Point> before =
                stage.place("4 Actor(x=50 + index * 100, y=roll(50, 350))").positions();
        stage.drag(120, 0, 180, 400).commands.delete();
        assertThat(stage.positions()).isEqualTo(Lists.withoutIndex(before, 1));
    }

    @Test
    void aWrongListOfActorsToLeaveOutIsAnError() {
        stage.place("4 Actor(except=\"1-2\")");
        assertThat(stage.driver.bench.checker().problems())
                .anyMatch(problem -> problem.isError() && problem.message().contains("counted from 0"));
    }

    @Test
    void allAreAlignedSpacedAndNudged() {
        stage.place("Actor(x=100, y=100)", "Actor(x=400, y=300)", "Actor(x=150, y=200)")
                .commands
                .selectAll();
        stage.commands.align(ArrangeEdits.Alignment.TOP);
        stage.commands.distribute(true);
        stage.commands.nudge(new Point(0, 1), true);
        assertThat(stage.positions()).containsExactly(new Point(100, 110), new Point(250, 110), new Point(400, 110));
    }

    @Test
    void copiesKeepTheirPlaceInAnotherRoomAndStandBesideTheirLike() {
        stage.place("Actor(x=100, y=100)", "Actor(x=100, y=200)").commands.selectAll();
        stage.commands.copy();
        stage.session.edit(editor -> new NearbyRooms(editor, stage.focus.scene().orElseThrow()).added());
        stage.commands.paste();
        stage.commands.paste();
        stage.click(132, 200).commands.duplicate();
        assertThat(stage.positions())
                .containsExactly(
                        new Point(100, 100),
                        new Point(100, 200),
                        new Point(132, 100),
                        new Point(132, 200),
                        new Point(164, 200));
    }

    @Test
    void aCopyBringsNoTiles() {
        addTiles();
        stage.place("Actor(x=100, y=100)").click(100, 100).commands.duplicate();
        assertThat(stage.positions()).containsExactly(new Point(100, 100), new Point(140, 100));
        assertThat(stage.scene().tiles()).hasSize(1);
    }

    @Test
    void anActorSnapsToTheTilesUnlessAltIsDown() {
        addTiles();
        stage.pointer.begin(new PlaceDrag(stage.session, stage.focus, "Actor"), stage.at(0, 500));
        stage.pointer.drag(stage.at(95, 133));
        stage.pointer.release(stage.at(95, 133));
        assertThat(stage.scene().place()).containsExactly("Actor(x=100, y=140)");
        assertThat(stage.drag(100, 140, 171, 150).positions()).containsExactly(new Point(180, 140));
        stage.alt = true;
        assertThat(stage.drag(180, 140, 171, 150).positions()).containsExactly(new Point(171, 150));
    }

    @Test
    void whereThingsFallAnActorStandsOnTheLine() {
        addTiles();
        stage.session.edit(editor -> StageEdits.append(
                editor,
                new SceneId("Actor", ""),
                Scene.EMPTY.withMove(List.of(new ActorPart<>(MoveType.PUSH, Map.of("y", "900"))))));
        assertThat(stage.place("Actor(x=20, y=20)").drag(20, 20, 95, 133).positions())
                .containsExactly(new Point(100, 144));
    }

    @Test
    void aPathIsOneDragAndItsPointsAreAddedAndRemoved() {
        addTiles();
        stage.place("Actor(x=100, y=100)").click(100, 100);
        stage.pointer.use(PointsTool.path(stage.session, stage.focus).orElseThrow());
        stage.drag(100, 100, 265, 105).drag(180, 100, 185, 178);
        assertThat(stage.scene().place()).containsExactly("Actor(x=100, y=100, route=\"80, 80; 160, 0; 0, 0\")");
        stage.pointer.confirm(Optional.of(stage.at(260, 100)));
        assertThat(stage.scene().place()).containsExactly("Actor(x=100, y=100, route=\"80, 80; 0, 0\")");
    }

    private void addTiles() {
        stage.focus.add(Scene.EMPTY.withTiles(List.of(TileLayer.empty("Ground", 40))));
    }
}
