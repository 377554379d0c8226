package org.playchart.project;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.playchart.geometry.Point;
import org.playchart.stage.Sound;

/** The kinds of file that a stage can use. */
public final class MediaFormat {
    public static final int MAX_PIXELS = 4096;

    private MediaFormat() {}

    /** Throws unless the content is what the name says. */
    public static void check(String name, byte[] content) throws FileProblem {
        if (!Sound.isFile(name)) {
            size(name, content);
            return;
        }
        try {
            AudioSystem.getAudioFileFormat(new ByteArrayInputStream(content));
        } catch (UnsupportedAudioFileException | IOException unreadable) {
            throw new FileProblem(name, "This is not a WAV sound that can be played. Save it as plain (PCM) WAV");
        }
    }

    /** An image's width and height, from its header alone. */
    public static Point size(String name, byte[] content) throws FileProblem {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try {
            reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(content)));
            if (Math.max(reader.getWidth(0), reader.getHeight(0)) > MAX_PIXELS) {
                throw new FileProblem(name, "An image can be at most " + MAX_PIXELS + " pixels wide and high");
            }
            return new Point(reader.getWidth(0), reader.getHeight(0));
        } catch (IOException notPng) {
            throw new FileProblem(name, "This is not a PNG image");
        } finally {
            reader.dispose();
        }
    }
}
