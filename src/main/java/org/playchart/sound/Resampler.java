package org.playchart.sound;

/** Brings a sound to the rate of the mix, along a cubic curve through its samples. */
final class Resampler implements Waveform.Frames {
    private final Waveform.Frames source;

    /** So many frames of a high rate are averaged into one, so that what lies above hearing does not fold into it. */
    private final int group;

    private final double stride;
    private final double[] read = new double[2];

    /** For each side, four samples. The position lies between the middle two. */
    private final double[][] window = new double[2][4];

    private double position = 3;
    private int pastEnd;

    private Resampler(Waveform.Frames source, int rate) {
        this.source = source;
        group = Math.max(1, rate / Waveform.RATE);
        stride = rate / (double) group / Waveform.RATE;
    }

    static Waveform.Frames of(Waveform.Frames source, int rate) {
        return rate == Waveform.RATE ? source : new Resampler(source, rate);
    }

    @Override
    public boolean next(double[] frame) {
        for (; position >= 1; position--) {
            shift();
        }
        for (int side = 0; side < 2; side++) {
            frame[side] = catmullRom(window[side], position);
        }
        position += stride;
        return pastEnd < 3;
    }

    private void shift() {
        for (double[] samples : window) {
            System.arraycopy(samples, 1, samples, 0, 3);
            samples[3] = 0;
        }
        int count = 0;
        for (; count < group && pastEnd == 0 && source.next(read); count++) {
            window[0][3] += read[0] / group;
            window[1][3] += read[1] / group;
        }
        pastEnd += count == 0 ? 1 : 0;
    }

    private static double catmullRom(double[] p, double t) {
        double square = 2 * p[0] - 5 * p[1] + 4 * p[2] - p[3];
        double cube = 3 * (p[1] - p[2]) + p[3] - p[0];
        return p[1] + t / 2 * (p[2] - p[0] + t * (square + t * cube));
    }
}
