package org.playchart.sound;

import java.util.Arrays;
import java.util.PrimitiveIterator;
import java.util.function.Supplier;

/**
 * A sound that is decoded as it is played, so that a long one starts at once and takes little memory.
 *
 * @param rate in frames a second
 * @param length in frames
 * @param start begins to read it, any number of times
 */
public record Waveform(int rate, long length, Supplier<Frames> start) {
    /** The rate of the mix and of the built-in sounds. */
    public static final int RATE = 44_100;

    public static final Waveform SILENCE = new Waveform(RATE, 0, () -> frame -> false);

    /** One reading of a sound. */
    @FunctionalInterface
    public interface Frames {
        /** Stores the next left and right samples, from -1 to 1. Returns false at the end. */
        boolean next(double[] frame);
    }

    static Waveform mono(double[] samples) {
        return new Waveform(RATE, samples.length, () -> {
            PrimitiveIterator.OfDouble rest = Arrays.stream(samples).iterator();
            return frame -> {
                boolean more = rest.hasNext();
                Arrays.fill(frame, more ? rest.nextDouble() : 0);
                return more;
            };
        });
    }

    /** Stores the samples of any number of channels as a frame. Unless there are two, both sides get their mean. */
    public static void toStereo(double[] channels, double[] frame) {
        double sum = 0;
        for (double sample : channels) {
            sum += sample;
        }
        frame[0] = channels.length == 2 ? channels[0] : sum / channels.length;
        frame[1] = channels.length == 2 ? channels[1] : frame[0];
    }

    public double seconds() {
        return length / (double) rate;
    }

    /** Reads it once, at {@link #RATE}. */
    public Frames resampled() {
        return Resampler.of(start.get(), rate);
    }

    /** Reads it over and over, with no gap. It ends only if there is nothing to read. */
    Frames looped() {
        return new Frames() {
            private Frames round = start.get();

            @Override
            public boolean next(double[] frame) {
                if (round.next(frame)) {
                    return true;
                }
                round = start.get();
                return round.next(frame);
            }
        };
    }
}
