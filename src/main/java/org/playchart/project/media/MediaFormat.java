package org.playchart.project.media;

import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.playchart.project.FileProblem;
import org.playchart.stage.BuiltInSound;

/** Decodes the files that a stage can use. The checker judges them by the same decoding that draws and plays them. */
public final class MediaFormat {
    /** Digests of the images that have been decoded whole, as the checker asks again after every edit. */
    private static final Set<UUID> GOOD_IMAGES = ConcurrentHashMap.newKeySet();

    private MediaFormat() {}

    /** Throws unless the content can be used as what the name says. */
    public static void check(String name, byte[] content) throws FileProblem {
        if (BuiltInSound.isFile(name)) {
            SoundFiles.check(name, content);
            return;
        }
        if (name.toLowerCase(Locale.ROOT).endsWith(".mp3")) {
            throw new FileProblem(name, "An MP3 cannot be played. Save it as Ogg Vorbis or WAV in a sound editor");
        }
        UUID digest = UUID.nameUUIDFromBytes(content);
        if (!GOOD_IMAGES.contains(digest)) {
            PngImage.read(name, content);
            GOOD_IMAGES.add(digest);
        }
    }
}
