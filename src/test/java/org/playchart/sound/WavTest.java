package org.playchart.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WavTest {
    @ParameterizedTest
    @CsvSource({
        "PCM_UNSIGNED, 8, 1, 8000", "PCM_SIGNED, 16, 2, 44100", "PCM_SIGNED, 24, 6, 48000", "PCM_SIGNED, 32, 1, 192000",
        "PCM_FLOAT, 32, 2, 22050", "PCM_FLOAT, 64, 1, 11025", "ULAW, 8, 1, 8000", "ALAW, 8, 2, 8000"
    })
    void aToneKeepsItsShapeAndLength(String encoding, int bits, int channels, int rate)
            throws IOException, SoundException {
        ByteBuffer tone = ByteBuffer.allocate(2 * channels * rate).order(ByteOrder.LITTLE_ENDIAN);
        for (int sample = 0; tone.hasRemaining(); sample++) {
            tone.putShort((short) (Short.MAX_VALUE * tone(Math.floorDiv(sample, channels), rate)));
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        AudioSystem.write(
                AudioSystem.getAudioInputStream(
                        new AudioFormat(
                                new AudioFormat.Encoding(encoding),
                                rate,
                                bits,
                                channels,
                                channels * bits / 8,
                                rate,
                                false),
                        new AudioInputStream(
                                new ByteArrayInputStream(tone.array()),
                                new AudioFormat(rate, 16, channels, true, false),
                                rate)),
                AudioFileFormat.Type.WAVE,
                file);
        Mixer mixer = new Mixer();
        Waveform sound = read(file.toByteArray());
        mixer.play("tone.wav", name -> sound);
        double[] mix = mixer.next(Waveform.RATE + 1);
        assertThat(sound.seconds()).isEqualTo(1);
        assertThat(mixer.isSilent()).isTrue();
        for (int index = 0; index < Waveform.RATE - 20; index += 37) {
            assertThat(mix[2 * index]).isCloseTo(tone(index, Waveform.RATE), within(0.025));
        }
    }

    @Test
    void anExtensibleHeaderGivesTheEncoding() throws SoundException {
        assertThat(Listening.samples(read(wav(1, 0xc0, 0x40)))).containsExactly(0.5, 0.5, -0.5, -0.5);
    }

    @Test
    void aFileOfUnknownLengthPlaysToItsEnd() throws SoundException {
        byte[] file = wav(1, 1, 2, 3);
        Arrays.fill(file, file.length - 7, file.length - 3, (byte) 0xff);
        assertThat(read(file).length()).isEqualTo(3);
    }

    @Test
    void whatCannotBePlayedSaysWhy() {
        byte[] whole = wav(1, 1, 2, 3);
        assertThatThrownBy(() -> read(wav(1))).hasMessageContaining("no samples");
        assertThatThrownBy(() -> read(wav(0x11, 1))).hasMessageContaining("ADPCM");
        assertThatThrownBy(() -> read(wav(3, 1))).hasMessageContaining("damaged header");
        assertThatThrownBy(() -> read(new byte[50])).hasMessageContaining("not a WAV");
        for (int length = 12; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> read(cut)).hasMessageContaining("cut short");
        }
    }

    @Test
    void aGarbledFileIsRefusedOrPlays() {
        Random random = new Random(1);
        for (int round = 0; round < 3000; round++) {
            byte[] file = wav(1, random.ints(24).toArray());
            file[random.nextInt(file.length)] = (byte) random.nextInt();
            try {
                assertThat(Arrays.stream(Listening.samples(read(file)))).allMatch(sample -> Math.abs(sample) <= 1);
            } catch (SoundException refused) {
                assertThat(refused).hasMessageContaining("WAV sound");
            }
        }
    }

    private static Waveform read(byte[] file) throws SoundException {
        return WavDecoder.read(ByteSource.of(file));
    }

    private static double tone(int index, int rate) {
        return 0.8 * Math.sin(2 * Math.PI * 50 * index / rate);
    }

    /** Of one byte a sample, with an extensible header, and a chunk of odd length before the data. */
    private static byte[] wav(int encoding, int... samples) {
        ByteBuffer file = ByteBuffer.allocate(78 + samples.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put(ascii("RIFF")).putInt(file.limit() - 8).put(ascii("WAVEfmt ")).putInt(40);
        file.putChar((char) 0xfffe).putChar((char) 1).putInt(Waveform.RATE).putInt(Waveform.RATE);
        file.putChar((char) 1)
                .putChar((char) 8)
                .putChar((char) 22)
                .putChar((char) 8)
                .putInt(0);
        file.putInt(encoding).put(new byte[12]).put(ascii("note")).putInt(1).put(new byte[2]);
        file.put(ascii("data")).putInt(samples.length);
        Arrays.stream(samples).forEach(sample -> file.put((byte) sample));
        return file.array();
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
