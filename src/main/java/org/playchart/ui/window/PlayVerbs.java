package org.playchart.ui.window;

import java.util.List;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.editor.playback.Playback;

/** The controls of play. */
final class PlayVerbs {
    final Verb play;
    final List<Verb> others;

    PlayVerbs(Playback playback) {
        play = Verb.of("Play", playback::play)
                .icon(Feather.PLAY)
                .keys("F5")
                .when(() -> playback.status() != Playback.Status.PLAYING);
        others = List.of(
                Verb.of("Pause", playback::pause)
                        .icon(Feather.PAUSE)
                        .keys("F6")
                        .when(() -> playback.status() == Playback.Status.PLAYING),
                Verb.of("Step one tick", playback::step)
                        .icon(Feather.SKIP_FORWARD)
                        .keys("F7"),
                Verb.of("Restart", playback::restart)
                        .icon(Feather.ROTATE_CCW)
                        .keys("F8")
                        .when(() -> playback.run().isPresent()),
                Verb.of("Stop", playback::stop)
                        .icon(Feather.STOP_CIRCLE)
                        .keys("Shift+F5")
                        .when(() -> playback.run().isPresent()));
    }

    VerbMenu menu() {
        return new VerbMenu("Game", List.of(List.of(play), others));
    }
}
