package org.playchart.sound;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.playchart.language.evaluation.SeededRandom;
import org.playchart.stage.BuiltInSound;

/** Generates the samples of the built-in sounds. */
public final class Synthesiser {
    private static final double VOLUME = 0.22;

    /** A tone that slides between two pitches and fades out; with {@code noisy}, noise at that pitch. */
    private record Beep(double fromHertz, double toHertz, double seconds, boolean noisy) {}

    private Synthesiser() {}

    public static Waveform waveform(BuiltInSound sound) {
        return Waveform.mono(tones(sound).stream()
                .flatMapToDouble(Synthesiser::samples)
                .map(sample -> VOLUME * sample)
                .toArray());
    }

    private static List<Beep> tones(BuiltInSound sound) {
        return switch (sound) {
            case ALERT -> melody(0.11, 880, 660, 880);
            case BLIP -> melody(0.07, 520);
            case BOOM -> List.of(new Beep(900, 90, 0.8, true));
            case BURST -> List.of(new Beep(3500, 500, 0.3, true));
            case COIN -> melody(0.09, 988, 1319);
            case CRASH -> List.of(new Beep(6000, 250, 0.6, true));
            case FANFARE -> melody(0.14, 523, 659, 784, 1047, 1047);
            case HIT -> List.of(new Beep(260, 70, 0.15, false));
            case JUMP -> List.of(new Beep(280, 720, 0.16, false));
            case PEW -> List.of(new Beep(1300, 260, 0.13, false));
            case POP -> List.of(new Beep(2200, 350, 0.18, true));
            case RISE -> List.of(new Beep(200, 900, 0.45, false));
            case RUMBLE -> List.of(new Beep(260, 180, 0.22, true));
        };
    }

    private static List<Beep> melody(double seconds, double... pitches) {
        return Arrays.stream(pitches)
                .mapToObj(pitch -> new Beep(pitch, pitch, seconds, false))
                .toList();
    }

    private static DoubleStream samples(Beep note) {
        double[] samples = new double[(int) (note.seconds() * Waveform.RATE)];
        double phase = 0;
        for (int i = 0; i < samples.length; i++) {
            double progress = (double) i / samples.length;
            phase += note.fromHertz() * Math.pow(note.toHertz() / note.fromHertz(), progress) / Waveform.RATE;
            double wave = note.noisy()
                    ? SeededRandom.seeded(Math.floor(phase), 0).random(-1, 1)
                    : Math.tanh(3 * Math.sin(2 * Math.PI * phase));
            samples[i] = wave * Math.min(1, i / 40.0) * (1 - progress) * (1 - progress);
        }
        return Arrays.stream(samples);
    }
}
