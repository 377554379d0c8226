package org.playchart.ui.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.playchart.project.FileProblem;
import org.playchart.project.Media;
import org.playchart.project.MediaFormat;

class SpeakerTest {
    @Test
    void aStereoWavOfAnotherRateIsPlayedAtItsOwnLength() throws IOException, FileProblem {
        byte[] loud = new byte[4 * 44_100];
        Arrays.fill(loud, (byte) 0x20);
        ByteArrayOutputStream wav = new ByteArrayOutputStream();
        AudioSystem.write(
                new AudioInputStream(
                        new ByteArrayInputStream(loud), new AudioFormat(44_100, 16, 2, true, false), 44_100),
                AudioFileFormat.Type.WAVE,
                wav);
        MediaFormat.check("hum.wav", wav.toByteArray());
        double[] samples = Speaker.recorded("hum.wav", Media.NONE.with("hum.wav", wav.toByteArray()));
        assertThat(samples.length).isCloseTo(Synthesiser.RATE, within(50));
        assertThat(samples[1000]).isGreaterThan(0.5);
    }
}
