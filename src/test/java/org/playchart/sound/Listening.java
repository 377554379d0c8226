package org.playchart.sound;

import java.util.stream.DoubleStream;

public final class Listening {
    private Listening() {}

    /** All of a sound, left and right in turn. */
    public static double[] samples(Waveform sound) {
        DoubleStream.Builder all = DoubleStream.builder();
        Waveform.Frames frames = sound.start().get();
        for (double[] frame = new double[2]; frames.next(frame); ) {
            all.add(frame[0]).add(frame[1]);
        }
        return all.build().toArray();
    }
}
