package org.playchart.ui.game;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.playchart.project.FileProblem;
import org.playchart.project.Media;
import org.playchart.stage.Sound;

/** Mixes and plays sounds on a thread of its own. With no audio device it is silent. */
public final class Speaker implements AutoCloseable {
    private static final AudioFormat FORMAT = new AudioFormat(Synthesiser.RATE, 16, 1, true, true);
    private static final int CHUNK = 256;
    private static final int LONGEST_SECONDS = 30;
    private static final double VOLUME = 0.22;

    private final BlockingQueue<Supplier<double[]>> asked = new ArrayBlockingQueue<>(16);
    private final Thread thread = new Thread(this::serve, "playchart-sound");
    private boolean started;

    /** Never waits: a sound for which there is no room is dropped. */
    public void play(String name, Media media) {
        if (asked.offer(() -> Sound.named(name).map(Synthesiser::samples).orElseGet(() -> recorded(name, media)))
                && !started) {
            started = true;
            thread.setDaemon(true);
            thread.start();
        }
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void serve() {
        try (SourceDataLine line = AudioSystem.getSourceDataLine(FORMAT)) {
            line.open(FORMAT, 10 * CHUNK);
            line.start();
            List<PrimitiveIterator.OfDouble> voices = new ArrayList<>();
            while (!Thread.interrupted()) {
                for (Supplier<double[]> sound = voices.isEmpty() ? asked.take() : asked.poll();
                        sound != null;
                        sound = asked.poll()) {
                    voices.add(Arrays.stream(sound.get()).iterator());
                }
                line.write(mix(voices), 0, 2 * CHUNK);
                voices.removeIf(voice -> !voice.hasNext());
            }
        } catch (LineUnavailableException | IllegalArgumentException | InterruptedException noDeviceOrClosed) {
            asked.clear();
        }
    }

    private static byte[] mix(List<PrimitiveIterator.OfDouble> voices) {
        ByteBuffer chunk = ByteBuffer.allocate(2 * CHUNK);
        while (chunk.hasRemaining()) {
            double sum = voices.stream()
                    .mapToDouble(voice -> voice.hasNext() ? voice.nextDouble() : 0)
                    .sum();
            chunk.putShort((short) (Math.tanh(sum * VOLUME) * Short.MAX_VALUE));
        }
        return chunk.array();
    }

    /** The first seconds of a WAV file; silence if it cannot be read, which the checker reports. */
    static double[] recorded(String name, Media media) {
        try (AudioInputStream sound = AudioSystem.getAudioInputStream(
                FORMAT, AudioSystem.getAudioInputStream(new ByteArrayInputStream(media.read(name))))) {
            ShortBuffer samples = ByteBuffer.wrap(sound.readNBytes(2 * Synthesiser.RATE * LONGEST_SECONDS))
                    .asShortBuffer();
            return IntStream.range(0, samples.limit())
                    .mapToDouble(index -> samples.get(index) / (VOLUME * Short.MAX_VALUE))
                    .toArray();
        } catch (FileProblem | IOException | UnsupportedAudioFileException | IllegalArgumentException unreadable) {
            return new double[0];
        }
    }
}
