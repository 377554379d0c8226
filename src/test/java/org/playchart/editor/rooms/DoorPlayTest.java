package org.playchart.editor.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.playchart.chart.Chart;
import org.playchart.chart.Variable;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.VariableEdits;
import org.playchart.editor.stage.Preset;
import org.playchart.engine.EngineListener;
import org.playchart.geometry.Point;
import org.playchart.play.RunSetup;
import org.playchart.play.Runs;
import org.playchart.play.StartingState;
import org.playchart.play.save.SaveFormat;
import org.playchart.project.CompiledProject;
import org.playchart.project.FileProblem;

class DoorPlayTest {
    @Test
    void theHeroGoesThereAndBackAsHeWasWithWhatHeHolds() throws FileProblem {
        Dungeon game = new Dungeon()
                .door("Hall", "Cellar")
                .place("Hall", "Slime(x=200, y=235)")
                .start();
        game.walkTo("Right", "Cellar");
        assertThat(game.hero()).isEqualTo(new Point(60, 200));
        assertThat(game.all("Sword")).containsExactly(new Point(75, 200));
        assertThat(game.read("hearts")).isEqualTo("2");
        assertThat(game.ticks(30).reload().ticks(30).active()).containsExactly("Cellar");
        assertThat(game.walkTo("Left", "Hall").hero()).isEqualTo(new Point(540, 200));
    }

    @Test
    void aDoorOnWhichHeArrivesFiresOnlyOnceHeHasSteppedOff() throws FileProblem {
        Dungeon game = new Dungeon().door("Hall", "Cellar");
        game.edit(editor -> Door.arrivingIn(editor, "Cellar").get(0).withSpot(editor, Optional.of(new Point(20, 200))));
        game.start().walkTo("Right", "Cellar").reload();
        assertThat(game.walk("Right", 3).walk("Left", 3).ticks(20).active()).containsExactly("Cellar");
        game.walk("Right", 30).walkTo("Left", "Hall");
    }

    @Test
    void twoArrowsOnOneTouchTakeHimOneWayAtATime() throws FileProblem {
        Dungeon game = new Dungeon()
                .kind("Gate")
                .kind("Stairs")
                .draw("Hall", "Cellar", "THERE")
                .draw("Cellar", "Hall", "BACK")
                .draw("Cellar", "Vault", "ON")
                .rules(
                        "Hero",
                        "touch(Gate) / send Game.THERE",
                        "touch(Gate) / send Game.BACK",
                        "touch(Stairs) / send Game.ON")
                .place("Hall", "Gate(x=200, y=220)")
                .place("Cellar", "Gate(x=200, y=220)", "Stairs(x=180, y=220)")
                .start();
        game.walkTo("Right", "Cellar");
        for (int tick = 0; tick < 10; tick++) {
            assertThat(game.ticks(1).active()).containsExactly("Cellar");
        }
        game.walk("Right", 40).walkTo("Left", "Hall");
        assertThat(game.ticks(10).active()).containsExactly("Hall");
    }

    @Test
    void soDoStairsThatArePainted() throws FileProblem {
        Dungeon game = new Dungeon()
                .draw("Hall", "Cellar", "THERE")
                .draw("Cellar", "Hall", "BACK")
                .paint("Hall", ".\n.\n.\n.\n.\n.....v")
                .paint("Cellar", ".\n.\n.\n.\n.\n.....^")
                .rules("Hero", "touch(Down) / send Game.THERE", "touch(Up) / send Game.BACK")
                .start();
        game.walkTo("Right", "Cellar");
        for (int tick = 0; tick < 10; tick++) {
            assertThat(game.ticks(1).active()).containsExactly("Cellar");
        }
        game.walk("Left", 20).walkTo("Right", "Hall");
    }

    @Test
    void heHasAPlaceInARoomThatIsEnteredByNoDoor() throws FileProblem {
        Dungeon game = new Dungeon()
                .door("Hall", "Cellar")
                .draw("Cellar", "Hall", "WARP")
                .start();
        assertThat(game.hero()).isEqualTo(new Point(100, 220));
        assertThat(game.send("TO_CELLAR").hero()).isEqualTo(new Point(60, 200));
        assertThat(game.send("WARP").hero()).isEqualTo(new Point(100, 220));

        CompiledProject compiled = game.project().compile();
        Chart fromCellar = new StartingState(compiled.mainChart(), "Cellar")
                .appliedTo(game.project().mainChart());
        game.run = Runs.start(compiled.running(fromCellar), RunSetup.DEFAULT, () -> EngineListener.NONE);
        assertThat(game.hero()).isEqualTo(new Point(60, 200));
        assertThat(game.all("Sword")).containsExactly(new Point(75, 200));
    }

    @Test
    void aHeroWhoseLineIsEditedDuringPlayStaysInHisRoom() throws FileProblem {
        Dungeon game = new Dungeon().door("Hall", "Cellar").start().walkTo("Right", "Cellar");
        game.edit(editor -> StageEdits.changeScene(
                editor, game.scene("Dungeon"), scene -> scene.withPlace(List.of("Hero(x=300, y=300)"))));
        assertThat(game.reload().hero()).isEqualTo(new Point(60, 200));
    }

    @Test
    void aLockedDoorStopsHimAndLooksLockedUntilHeHasTheKey() throws FileProblem {
        Dungeon game = Dungeon.withKeyIn("Cellar").start();
        assertThat(game.all("Lock")).containsExactly(new Point(300, 20));
        assertThat(game.walk("Right", 100).walk("Up", 150).active()).containsExactly("Hall");
        assertThat(game.hero()).isEqualTo(new Point(300, 50));
        game.walk("Down", 75).walkTo("Right", "Cellar").walk("Right", 130).walkTo("Left", "Hall");
        assertThat(game.all("Lock")).isEmpty();
        assertThat(game.walk("P", 1).ticks(2).all("Lock")).isEmpty();
        game.walk("P", 1).walk("Left", 120).walkTo("Up", "Vault");
    }

    @Test
    void spikesSendHimToHisLastCheckpointForOneLifeAndAnExitForgetsIt() throws FileProblem {
        Dungeon game = new Dungeon()
                .edit(editor -> VariableEdits.add(editor, "Dungeon", Variable.named("lives", "int", "3")))
                .preset(Preset.CHECKPOINT, "Hall")
                .preset(Preset.SPIKES, "Hall");
        game.edit(editor -> StageEdits.changeScene(
                editor,
                game.scene("Hall"),
                scene -> scene.withPlace(List.of("Checkpoint(x=200, y=220)", "2 Spikes(x=300, y=215 + index * 10)"))));
        game.preset(Preset.EXIT, "Hall")
                .lead("Hall", "Cellar")
                .place("Cellar", "Spikes(x=200, y=200)")
                .draw("Hall", "Hall", "RETRY")
                .start();
        assertThat(game.lines("Cellar")).hasSize(1);
        game.walk("Right", 70).reload().walk("Right", 17);
        assertThat(game.hero()).isEqualTo(new Point(200, 220));
        assertThat(game.read("Game.lives")).isEqualTo("2");
        assertThat(game.walk("Down", 30).send("RETRY").hero()).isEqualTo(new Point(200, 220));
        Point start = game.send("TO_CELLAR").hero();
        while (game.read("Game.lives").equals("2") && game.hero().x() < 300) {
            game.walk("Right", 1);
        }
        assertThat(game.hero()).isEqualTo(start);
    }

    @Test
    void aGameThatIsSavedAndLoadedAtEveryStepGoesAsOneThatIsNot() throws FileProblem {
        Dungeon game = Dungeon.withKeyIn("Cellar")
                .preset(Preset.TREASURE, "Hall")
                .preset(Preset.SPIKES, "Cellar")
                .preset(Preset.CHECKPOINT, "Cellar");
        game.place(
                "Hall",
                "6 by 3 Treasure(x=250 + column * 60, y=160 + row * 40) stays gone",
                "Slime(x=500, y=200) [score % 2 == 1]");
        List<List<String>> runs = new ArrayList<>();
        for (boolean reloading : List.of(false, true)) {
            Random random = new Random(3);
            List<String> saves = new ArrayList<>();
            game.start().walk("Right", 200);
            for (int step = 0; step < 60; step++) {
                game.walk(
                        List.of("Right", "Right", "Left", "Right", "Left", "Up", "Down")
                                .get(random.nextInt(7)),
                        1 + random.nextInt(25));
                if (step % 9 == 0) {
                    game.send(step % 2 == 0 ? "TO_CELLAR" : "TO_HALL");
                }
                saves.add(SaveFormat.text((reloading ? game.reload() : game).run.save()));
            }
            runs.add(saves);
        }
        assertThat(runs.get(1)).isEqualTo(runs.get(0)).anyMatch(save -> save.contains("\"room\":\"Cellar\""));
    }

    @Test
    void heArrivesAtTheSpotInARoomThatHasNoSceneYet() throws FileProblem {
        Dungeon bare = new Dungeon().draw("Hall", "Cellar", "DOWN").kind("Stairs");
        bare.place("Hall", "Stairs(x=200, y=220) takes Hero by DOWN to (40, 60)")
                .start();

        assertThat(bare.walkTo("Right", "Cellar").hero()).isEqualTo(new Point(40, 60));
    }
}
