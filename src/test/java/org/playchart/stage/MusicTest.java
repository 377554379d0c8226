package org.playchart.stage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.playchart.chart.Problem;
import org.playchart.check.MissingMediaCheck;
import org.playchart.engine.EngineListener;
import org.playchart.play.Run;
import org.playchart.play.Runs;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;
import org.playchart.project.media.MediaFiles;

class MusicTest {
    private static final String GAME = """
        {'playchart': 2,
         'charts': [
          {'name': 'Main', 'variables': [{'name': 'loud', 'type': 'num', 'initial': '0.5'}],
           'events': [{'name': 'GO'}, {'name': 'PAUSE'}, {'name': 'SHOP'}, {'name': 'BACK'}],
           'states': [
            {'name': 'Title', 'transitions': [{'label': 'GO', 'to': ['Dungeon']}]},
            {'name': 'Dungeon',
             'transitions': [{'label': 'PAUSE', 'to': ['Paused']}, {'label': 'SHOP', 'to': ['Shop']}],
             'states': [
              {'name': 'Hall', 'transitions': [{'label': 'GO', 'to': ['Cellar']}]},
              {'name': 'Cellar', 'transitions': [{'label': 'GO', 'to': ['Lair']}]},
              {'name': 'Lair', 'transitions': [{'label': 'GO', 'to': ['Title']}]}]},
            {'name': 'Paused', 'overlay': true, 'transitions': [{'label': 'BACK', 'back': true}]},
            {'name': 'Shop', 'overlay': true, 'transitions': [{'label': 'BACK', 'back': true}]}]}],
         'stage': {'size': [600, 400], 'kinds': [
           {'name': 'Game', 'chart': 'Main', 'while': {
             'Dungeon': {'music': {'file': 'halls.ogg', 'volume': 'loud'}},
             'Lair': {'place': ['Boss']},
             'Paused': {'music': {'volume': 0.5}},
             'Shop': {'music': {'file': 'shop.wav', 'volume': 7}}}},
           {'name': 'Boss', 'music': {'file': 'boss.ogg'}}]}}
        """;
    private static final MusicTrack HALLS = new MusicTrack("halls.ogg", 0.5);
    private static final MusicTrack WAITING = new MusicTrack("halls.ogg", 0);

    private final Project project = parse(GAME);
    private final Run run = Run.start(project, 1, EngineListener.NONE);

    MusicTest() throws FileProblem {}

    @Test
    void itGoesOnAcrossRoomsGivesWayToAnInnerOneAndStopsWithItsState() {
        assertThat(run.music()).isEmpty();
        assertThat(after("GO")).containsExactly(HALLS);
        assertThat(after("GO")).containsExactly(HALLS);
        assertThat(after("GO")).containsExactly(WAITING, new MusicTrack("boss.ogg", 1));
        assertThat(after("SHOP"))
                .containsExactly(WAITING, new MusicTrack("boss.ogg", 0), new MusicTrack("shop.wav", 1));
        after("BACK");
        assertThat(after("GO")).isEmpty();
    }

    @Test
    void anOverlayTurnsItDownAndASavedGameHasTheSame() {
        after("GO");
        assertThat(after("PAUSE")).containsExactly(new MusicTrack("halls.ogg", 0.25));
        assertThat(Runs.resume(project.compile(), run.save(), List.of(), () -> EngineListener.NONE, Assertions::fail)
                        .music())
                .isEqualTo(run.music());
        assertThat(after("BACK")).containsExactly(HALLS);
    }

    @Test
    void aMissingOrForeignTuneIsALocatedProblem() throws FileProblem {
        assertThat(MissingMediaCheck.in(project, MediaFiles.NONE))
                .noneMatch(Problem::isError)
                .extracting(Problem::described)
                .anyMatch(text -> text.matches("Game while Dungeon.*music.*halls.ogg.*"));
        assertThat(MissingMediaCheck.in(
                        parse(GAME.replace("boss.ogg", "boss.mp3")), MediaFiles.NONE.with("boss.mp3", new byte[9])))
                .extracting(Problem::described)
                .anyMatch(text -> text.matches("Boss.*MP3.*"));
    }

    private List<MusicTrack> after(String event) {
        run.send(run.chart(), run.chart().compiled().event(event), List.of());
        return run.music();
    }

    private static Project parse(String text) throws FileProblem {
        return ProjectFile.parse(text.replace('\'', '"').getBytes(StandardCharsets.UTF_8), "music");
    }
}
