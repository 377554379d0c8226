package org.playchart.ui.game;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.playchart.stage.Sound;

/** Mixes and plays sounds on a thread of its own. With no audio device it is silent. */
public final class Speaker implements AutoCloseable {
    private static final AudioFormat FORMAT = new AudioFormat(Synthesiser.RATE, 16, 1, true, true);
    private static final int CHUNK = 256;
    private static final double VOLUME = 0.22;

    private final BlockingQueue<Sound> asked = new ArrayBlockingQueue<>(16);
    private final Thread thread = new Thread(this::serve, "playchart-sound");
    private boolean started;

    /** Never waits: a sound for which there is no room is dropped. */
    public void play(Sound sound) {
        if (asked.offer(sound) && !started) {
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
                for (Sound sound = voices.isEmpty() ? asked.take() : asked.poll();
                        sound != null;
                        sound = asked.poll()) {
                    voices.add(Arrays.stream(Synthesiser.samples(sound)).iterator());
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
}
