package org.playchart.stage.view;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.playchart.stage.MusicTrack;
import org.playchart.stage.world.CompiledMusic;
import org.playchart.stage.world.OpenScene;
import org.playchart.stage.world.World;

/** Works out the music of a world from its open scenes. It remembers nothing, so there is nothing of it to save. */
public final class Soundtrack {
    private Soundtrack() {}

    /** The tune of the frontmost scene that has one is heard. Those behind it wait at volume 0. */
    public static List<MusicTrack> of(World world) {
        Set<String> files = new LinkedHashSet<>();
        String heard = "";
        double volume = 1;
        for (OpenScene scene : backToFront(world)) {
            CompiledMusic music = scene.actor.kind.music.get(scene.state());
            if (music == null) {
                continue;
            }
            if (!music.file().isEmpty()) {
                heard = music.file();
                files.add(heard);
                volume = 1;
            }
            double own = music.volume().number(scene.actor.quietContext());
            volume *= own > 0 ? Math.min(1, own) : 0;
        }
        List<MusicTrack> tracks = new ArrayList<>();
        for (String file : files) {
            tracks.add(new MusicTrack(file, file.equals(heard) ? volume : 0));
        }
        return tracks;
    }

    private static List<OpenScene> backToFront(World world) {
        return world.definition.kinds().stream()
                .filter(kind -> !kind.music.isEmpty())
                .flatMap(kind -> world.actors.of(kind).stream())
                .flatMap(actor -> actor.scenes.stream())
                .sorted(OpenScene.BACK_TO_FRONT)
                .toList();
    }
}
