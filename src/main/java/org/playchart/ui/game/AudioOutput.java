package org.playchart.ui.game;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.playchart.project.FileProblem;
import org.playchart.project.media.MediaFiles;
import org.playchart.sound.Mixer;
import org.playchart.sound.Waveform;
import org.playchart.stage.MusicTrack;

/** Plays sounds and music on a thread of its own. With no audio device it is silent. */
public final class AudioOutput implements AutoCloseable {
    private static final AudioFormat FORMAT = new AudioFormat(Waveform.RATE, 16, 2, true, true);
    private static final int CHUNK = 512;

    /** About 70 ms, which outlasts the opening of a tune. */
    private static final int BUFFERED_CHUNKS = 6;

    private final BlockingQueue<Consumer<Mixer>> requests = new LinkedBlockingQueue<>();
    private final Thread thread = new Thread(this::serve, "playchart-sound");

    private List<MusicTrack> music = List.of();

    /** Never waits. */
    public void play(String name, MediaFiles media) {
        start();
        request(mixer -> mixer.play(name, file -> read(file, media)));
    }

    /** Never waits, and may be called at every frame. */
    public void setMusic(List<MusicTrack> tracks, MediaFiles media) {
        if (!tracks.equals(music)) {
            music = tracks;
            start();
            request(mixer -> mixer.setMusic(tracks, file -> read(file, media)));
        }
    }

    public void stopAll() {
        music = List.of();
        request(Mixer::stopAll);
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void start() {
        if (thread.getState() == Thread.State.NEW) {
            thread.setDaemon(true);
            thread.start();
        }
    }

    private void request(Consumer<Mixer> request) {
        if (thread.isAlive()) {
            requests.add(request);
        }
    }

    private void serve() {
        try (SourceDataLine line = AudioSystem.getSourceDataLine(FORMAT)) {
            line.open(FORMAT, BUFFERED_CHUNKS * CHUNK * FORMAT.getFrameSize());
            line.start();
            Mixer mixer = new Mixer();
            while (!Thread.interrupted()) {
                while (mixer.isSilent() || !requests.isEmpty()) {
                    requests.take().accept(mixer);
                }
                ByteBuffer chunk = ByteBuffer.allocate(CHUNK * FORMAT.getFrameSize());
                for (double sample : mixer.next(CHUNK)) {
                    chunk.putShort((short) (sample * Short.MAX_VALUE));
                }
                line.write(chunk.array(), 0, chunk.capacity());
            }
        } catch (LineUnavailableException | IllegalArgumentException | InterruptedException noDeviceOrClosed) {
            requests.clear();
        }
    }

    private static Waveform read(String name, MediaFiles media) {
        try {
            return media.sound(name);
        } catch (FileProblem reportedByTheChecker) {
            return Waveform.SILENCE;
        }
    }
}
