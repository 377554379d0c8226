package org.playchart.sound;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.playchart.stage.BuiltInSound;
import org.playchart.stage.MusicTrack;

/** Adds up the sounds and the music that are playing, in stereo at {@link Waveform#RATE}. Not thread-safe. */
public final class Mixer {
    /** Without a limit, a long sound that a rule starts at every tick would pile up. */
    private static final int MAX_VOICES_PER_SOUND = 32;

    /** A sudden change of volume would click, so the whole range takes a tenth of a second. */
    private static final double FADE_PER_FRAME = 10.0 / Waveform.RATE;

    /** Up to here, the mix is left as it is. */
    private static final double KNEE = 0.85;

    private static final class Voice {
        final String name;
        final Waveform waveform;
        final Waveform.Frames frames;
        double gain;
        double volume;
        boolean ended;

        Voice(String name, Waveform waveform, Waveform.Frames frames, double volume) {
            this.name = name;
            this.waveform = waveform;
            this.frames = Resampler.of(frames, waveform.rate());
            this.volume = volume;
            gain = volume;
        }

        boolean isHeard() {
            return !ended && (gain > 0 || volume > 0);
        }

        void addTo(double[] mix) {
            double[] frame = new double[2];
            for (int i = 0; i < mix.length && isHeard(); i += 2) {
                ended = !frames.next(frame);
                gain = gain < volume
                        ? Math.min(volume, gain + FADE_PER_FRAME)
                        : Math.max(volume, gain - FADE_PER_FRAME);
                if (!ended) {
                    mix[i] += gain * frame[0];
                    mix[i + 1] += gain * frame[1];
                }
            }
        }
    }

    /** The sounds, and the tunes that are fading out for good. */
    private final List<Voice> voices = new ArrayList<>();

    private Map<String, Voice> tunes = new LinkedHashMap<>();

    /** Starts a built-in sound, or else the file of this name. */
    public void play(String name, Function<String, Waveform> files) {
        List<Voice> same =
                voices.stream().filter(voice -> voice.name.equals(name)).toList();
        if (same.size() >= MAX_VOICES_PER_SOUND) {
            voices.remove(same.get(0));
        }
        Waveform waveform = same.isEmpty()
                ? BuiltInSound.named(name).map(Synthesiser::waveform).orElseGet(() -> files.apply(name))
                : same.get(0).waveform;
        voices.add(new Voice(name, waveform, waveform.start().get(), 1));
    }

    /** Starts, keeps and drops tunes so that these are the ones that play. */
    public void setMusic(List<MusicTrack> tracks, Function<String, Waveform> files) {
        Map<String, Voice> kept = new LinkedHashMap<>();
        for (MusicTrack track : tracks) {
            Voice tune = tunes.remove(track.file());
            if (tune == null) {
                Waveform waveform = files.apply(track.file());
                tune = new Voice(track.file(), waveform, waveform.looped(), track.volume());
            }
            tune.volume = track.volume();
            kept.put(track.file(), tune);
        }
        tunes.values().forEach(dropped -> dropped.volume = 0);
        voices.addAll(tunes.values());
        tunes = kept;
    }

    public void stopAll() {
        voices.clear();
        tunes.clear();
    }

    public boolean isSilent() {
        return voices.isEmpty() && tunes.values().stream().noneMatch(Voice::isHeard);
    }

    /** The next frames of the mix, left and right in turn, from -1 to 1. A loud mix is softly limited, not clipped. */
    public double[] next(int frames) {
        double[] mix = new double[2 * frames];
        voices.forEach(voice -> voice.addTo(mix));
        tunes.values().forEach(tune -> tune.addTo(mix));
        voices.removeIf(voice -> !voice.isHeard());
        for (int i = 0; i < mix.length; i++) {
            double excess = (Math.abs(mix[i]) - KNEE) / (1 - KNEE);
            if (excess > 0) {
                mix[i] = Math.signum(mix[i]) * (KNEE + (1 - KNEE) * excess / (1 + excess));
            }
        }
        return mix;
    }
}
