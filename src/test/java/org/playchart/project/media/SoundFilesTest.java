package org.playchart.project.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.playchart.TestEffort;
import org.playchart.project.FileProblem;
import org.playchart.sound.ByteSource;
import org.playchart.sound.Listening;
import org.playchart.sound.Waveform;

class SoundFilesTest {
    /** Each WAV is what the reference decoder, oggdec, makes of the Ogg file. */
    @ParameterizedTest
    @ValueSource(strings = {"mono-8000", "stereo-11025", "stereo-44100"})
    void oggVorbisGivesTheReferenceDecodersSamples(String name) throws IOException, FileProblem {
        Waveform ogg = read(resource(name + ".ogg"));
        Waveform wav = read(resource(name + ".wav"));

        assertThat(ogg.rate()).isEqualTo(wav.rate());
        assertThat(Listening.samples(ogg)).containsExactly(Listening.samples(wav), within(1e-4));
    }

    @Test
    void whatCannotBePlayedSaysWhy() throws IOException {
        byte[] whole = resource("stereo-44100.ogg");
        for (int length = 4; length < whole.length; length += 211) {
            refused(Arrays.copyOf(whole, length), "cut short");
        }
        byte[] flipped = whole.clone();
        flipped[whole.length - 50] ^= 1;
        refused(flipped, "damaged");
        refused(ByteBuffer.allocate(2 * whole.length).put(whole).put(whole).array(), "several streams");
        refused(
                withChecksums(ByteBuffer.wrap(whole.clone())
                        .put(28, ascii("OpusHead"))
                        .array()),
                "holds Opus");
        refused(resource("surround.ogg"), "Save it in stereo");
        refused(ascii("ID3 and so on"), "MP3");
        refused(new byte[] {-1, -5, -112, 0}, "MP3");
        refused(new byte[0], "empty");
    }

    @Test
    void aTagAfterTheEndIsIgnored() throws IOException, FileProblem {
        byte[] whole = resource("mono-8000.ogg");
        byte[] tagged = ByteBuffer.allocate(whole.length + 128)
                .put(whole)
                .put(ascii("TAG"))
                .array();

        assertThat(read(tagged).length()).isEqualTo(3001);
    }

    @Test
    void garbageWithGoodChecksumsIsRefusedOrPlays() throws IOException {
        byte[] whole = resource("mono-8000.ogg");
        Random random = new Random(1);
        for (int round = 0; round < TestEffort.of(150, 1500); round++) {
            byte[] file = whole.clone();
            file[random.nextInt(file.length)] = (byte) random.nextInt();
            try {
                assertThat(Arrays.stream(Listening.samples(read(withChecksums(file))))
                                .filter(sample -> !(Math.abs(sample) <= 1)))
                        .isEmpty();
            } catch (FileProblem refused) {
                assertThat(refused).hasMessageContaining("Ogg");
            }
        }
    }

    @Test
    void aFileOnDiskIsExaminedAgainOnlyOnceItHasChanged(@TempDir Path folder) throws IOException, FileProblem {
        byte[] whole = resource("mono-8000.ogg");
        Path file = Files.write(folder.resolve("tune.ogg"), whole);
        MediaFiles media = MediaFiles.beside(file);
        Waveform playing = media.sound("tune.ogg");
        assertThat(media.sound("tune.ogg")).isSameAs(playing);
        assertThat(Listening.samples(playing)).hasSize(2 * 3001);

        Files.write(file, Arrays.copyOf(whole, 100));
        assertThatThrownBy(() -> media.check("tune.ogg"))
                .hasMessageStartingWith("tune.ogg: This Ogg sound is cut short");
        assertThat(Listening.samples(playing)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"dungeon", "meadow"})
    void ourTunesLoopWithoutAClickOrAGap(String name) throws IOException, FileProblem {
        double[] samples = Listening.samples(read(Files.readAllBytes(Path.of("samples/art/" + name + ".ogg"))));

        assertThat(samples[0]).isCloseTo(samples[samples.length - 2], within(0.02));
        assertThat(Arrays.stream(samples).map(Math::abs).max().orElseThrow()).isBetween(0.4, 0.8);
        assertThat(Arrays.stream(samples, 0, 2000).max().orElseThrow()).isGreaterThan(0.05);
    }

    private static void refused(byte[] file, String reason) {
        assertThatThrownBy(() -> read(file)).isInstanceOf(FileProblem.class).hasMessageContaining(reason);
    }

    private static byte[] withChecksums(byte[] file) {
        ByteBuffer pages = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        for (int start = 0, end; start + 27 < file.length; start = end) {
            int segments = file[start + 26] & 0xff;
            end = start + 27 + segments;
            for (int at = start + 27; at < Math.min(file.length, start + 27 + segments); at++) {
                end += file[at] & 0xff;
            }
            pages.putInt(start + 22, 0);
            int sum = 0;
            for (int at = start; at < Math.min(end, file.length); at++) {
                sum ^= file[at] << 24;
                for (int bit = 0; bit < 8; bit++) {
                    sum = sum << 1 ^ (sum < 0 ? 0x04c11db7 : 0);
                }
            }
            pages.putInt(start + 22, sum);
        }
        return file;
    }

    private static Waveform read(byte[] content) throws FileProblem {
        return SoundFiles.read("tune.ogg", ByteSource.of(content));
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream stream = SoundFilesTest.class.getResourceAsStream(name)) {
            return stream.readAllBytes();
        }
    }
}
