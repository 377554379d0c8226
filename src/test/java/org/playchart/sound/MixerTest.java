package org.playchart.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.playchart.stage.MusicTrack;

class MixerTest {
    private final Mixer mixer = new Mixer();

    @ParameterizedTest
    @ValueSource(ints = {8000, 22_050, 44_100, 48_000, 96_000})
    void aLoopHasNoSeamAtAnyRate(int rate) {
        double[] cycles =
                IntStream.range(0, rate / 50).mapToDouble(i -> tone(i, rate)).toArray();
        Waveform tune = new Waveform(rate, cycles.length, Waveform.mono(cycles).start());
        mixer.setMusic(List.of(new MusicTrack("a", 0.5)), file -> tune);

        double[] mix = mixer.next(5000);
        for (int i = 10; i < 5000; i++) {
            assertThat(mix[2 * i]).isCloseTo(0.5 * tone(i, Waveform.RATE), within(0.002));
        }
    }

    @Test
    void aTuneGoesOnWhileItIsListedWaitsAtVolumeZeroAndStartsAgainOnceDropped() {
        Waveform ramp = Waveform.mono(
                IntStream.range(0, 100_000).mapToDouble(i -> i / 1e6).toArray());
        Runnable play = () -> mixer.setMusic(List.of(new MusicTrack("a", 1)), file -> ramp);
        play.run();
        mixer.next(1000);
        play.run();
        assertThat(mixer.next(1)).containsExactly(0.001, 0.001);

        mixer.setMusic(List.of(new MusicTrack("a", 0)), file -> ramp);
        mixer.next(50_000);
        assertThat(mixer.isSilent()).isTrue();
        play.run();
        // Each fade takes 4,410 frames.
        assertThat(mixer.next(5000)[2 * 4999]).isCloseTo((1000 + 4410 + 5000) / 1e6, within(3e-6));

        mixer.setMusic(List.of(), file -> ramp);
        mixer.next(5000);
        assertThat(mixer.isSilent()).isTrue();
        play.run();
        assertThat(mixer.next(2)).containsExactly(0, 0, 1e-6, 1e-6);
    }

    @Test
    void soundsPlayOnBesideATuneThatCannotBeReadAndNeverClip() {
        mixer.setMusic(List.of(new MusicTrack("broken", 1)), file -> Waveform.SILENCE);
        for (int copy = 0; copy < 20; copy++) {
            mixer.play("coin", file -> Waveform.SILENCE);
        }

        assertThat(Arrays.stream(mixer.next(Waveform.RATE)).max().orElseThrow()).isStrictlyBetween(0.9, 1.0);
        assertThat(mixer.isSilent()).isTrue();
    }

    private static double tone(int index, int rate) {
        return 0.8 * Math.cos(2 * Math.PI * 100 * index / rate);
    }
}
