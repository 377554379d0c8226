package org.playchart.ui.window;

import java.util.List;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.editor.playback.Playback;

/** The controls of play. */
final class PlayVerbs {
    final Verb play;
    final List<Verb> others;
    private final Verb fullScreen;

    PlayVerbs(Playback playback, Runnable toggleFullScreen) {
        fullScreen = Verb.of("Game on the whole screen", toggleFullScreen)
                .icon(Feather.MAXIMIZE_2)
                .keys("F11")
                .inBothViews();
        play = Verb.of("Play", playback::play)
                .icon(Feather.PLAY)
                .keys("F5")
                .inBothViews()
                .when(() -> playback.status() != Playback.Status.PLAYING);
        others = List.of(
                Verb.of("Pause", playback::pause)
                        .icon(Feather.PAUSE)
                        .keys("F6")
                        .inBothViews()
                        .when(() -> playback.status() == Playback.Status.PLAYING),
                Verb.of("Restart", playback::restart)
                        .icon(Feather.ROTATE_CCW)
                        .keys("F8")
                        .inBothViews()
                        .when(() -> playback.run().isPresent()),
                Verb.of("Stop", playback::stop)
                        .icon(Feather.STOP_CIRCLE)
                        .keys("Shift+F5")
                        .inBothViews()
                        .when(() -> playback.run().isPresent()));
    }

    VerbMenu menu(DebugVerbs debug, RecordingVerbs recording) {
        return new VerbMenu(
                "Game",
                List.of(
                        Stream.concat(Stream.of(play), others.stream()).toList(),
                        debug.here.subList(0, 1),
                        recording.files,
                        recording.saves,
                        List.of(fullScreen)));
    }
}
