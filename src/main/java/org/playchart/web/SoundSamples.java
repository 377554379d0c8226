package org.playchart.web;

import java.util.Optional;
import org.playchart.sound.ByteSource;
import org.playchart.sound.SoundException;
import org.playchart.sound.Synthesiser;
import org.playchart.sound.WavDecoder;
import org.playchart.sound.Waveform;
import org.playchart.stage.BuiltInSound;
import org.teavm.jso.JSExport;

/** Gives the page's {@code sound.js} the very samples that the desktop plays. */
public final class SoundSamples {
    @JSExport
    public int rate() {
        return Waveform.RATE;
    }

    /** All the left samples and then all the right ones, of a built-in sound or else of a WAV file with this content. */
    @JSExport
    public float[] of(String name, byte[] content) throws SoundException {
        Optional<BuiltInSound> builtIn = BuiltInSound.named(name);
        Waveform waveform =
                builtIn.isPresent() ? Synthesiser.waveform(builtIn.get()) : WavDecoder.read(ByteSource.of(content));
        int length = (int) Math.ceil(waveform.length() * (double) Waveform.RATE / waveform.rate());
        float[] samples = new float[2 * length];
        Waveform.Frames frames = waveform.resampled();
        double[] frame = new double[2];
        for (int at = 0; at < length && frames.next(frame); at++) {
            samples[at] = (float) frame[0];
            samples[length + at] = (float) frame[1];
        }
        return samples;
    }
}
