package org.playchart.project.media;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.playchart.project.FileProblem;
import org.playchart.project.disk.Disk;
import org.playchart.sound.ByteSource;
import org.playchart.sound.SoundException;
import org.playchart.sound.WavDecoder;
import org.playchart.sound.Waveform;

/** Opens a project's sounds. The checker asks after every edit, so a file is examined again only when it has changed. */
public final class SoundFiles {
    /** Over twenty minutes of a CD's quality as a WAV. */
    static final int MAX_BYTES = 256 << 20;

    private static final Map<Path, Examined> ON_DISK = new ConcurrentHashMap<>();

    /** The sounds held in memory that have passed the check. */
    private static final Map<byte[], Boolean> GOOD_HELD = Collections.synchronizedMap(new WeakHashMap<>());

    private record Examined(DiskBytes version, Waveform sound) {}

    private SoundFiles() {}

    static void check(String name, byte[] content) throws FileProblem {
        if (!GOOD_HELD.containsKey(content)) {
            read(name, ByteSource.of(content));
            GOOD_HELD.put(content, true);
        }
    }

    static Waveform open(String name, Path file) throws FileProblem {
        DiskBytes version = DiskBytes.of(file);
        Examined known = ON_DISK.get(file);
        if (known == null || !known.version.equals(version)) {
            requireWithinLimit(name, version.size());
            known = new Examined(version, read(name, version));
            ON_DISK.put(file, known);
        }
        return known.sound;
    }

    /** It goes by the content, whatever the name ends in. */
    public static Waveform read(String name, ByteSource file) throws FileProblem {
        try {
            if (VorbisDecoder.recognises(file)) {
                return VorbisDecoder.read(file);
            } else if (WavDecoder.recognises(file)) {
                return WavDecoder.read(file);
            }
        } catch (SoundException unplayable) {
            throw new FileProblem(name, unplayable.getMessage());
        }
        throw new FileProblem(
                name,
                (file.size() == 0
                                ? "This file is empty"
                                : isMp3(file)
                                        ? "This is an MP3, which cannot be played"
                                        : "This is not a WAV or Ogg Vorbis sound")
                        + ". Save it as Ogg Vorbis or WAV in a sound editor");
    }

    /** It begins with a tag, or with the eleven set bits of a frame. */
    private static boolean isMp3(ByteSource file) {
        ByteBuffer start = file.read(0, 2);
        return file.has(0, "ID3")
                || (start.remaining() == 2 && start.getChar(0) >= 0xffe0 && start.getChar(0) < 0xfffe);
    }

    static byte[] content(Path file) throws FileProblem {
        requireWithinLimit(file.toString(), DiskBytes.of(file).size());
        try {
            return Files.readAllBytes(file);
        } catch (IOException cause) {
            throw Disk.problem(file, cause);
        }
    }

    private static void requireWithinLimit(String name, long size) throws FileProblem {
        if (size > MAX_BYTES) {
            throw new FileProblem(
                    name,
                    "A sound can be at most " + (MAX_BYTES >> 20) + " MB. Save it as Ogg Vorbis, which is far smaller");
        }
    }
}
