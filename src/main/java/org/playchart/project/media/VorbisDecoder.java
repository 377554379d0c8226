package org.playchart.project.media;

import com.jcraft.jogg.Packet;
import com.jcraft.jogg.Page;
import com.jcraft.jogg.StreamState;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import java.nio.charset.StandardCharsets;
import org.playchart.sound.ByteSource;
import org.playchart.sound.SoundException;
import org.playchart.sound.Waveform;

/** Reads an Ogg Vorbis file, with JOrbis. */
final class VorbisDecoder implements Waveform.Frames {
    private static final int HEADERS = 3;
    private static final int COMMENT_HEADER = 1;
    private static final int HIGHEST_RATE = 1_000_000;
    private static final String VORBIS = "\1vorbis";

    private final OggPages pages;
    private final StreamState stream = new StreamState();
    private final Packet packet = new Packet();
    private final Info info = new Info();
    private final DspState synthesis = new DspState();
    private final Block block = new Block(synthesis);
    private final float[][][] decoded = new float[1][][];
    private final int[] offsets;
    private final double[] channels;
    private int decodedCount;
    private int usedCount;

    /** The last packet is padded, and a loop must not play the padding. */
    private long framesLeft;

    private VorbisDecoder(ByteSource file, long length) throws SoundException {
        framesLeft = length;
        pages = new OggPages(file);
        Page first = pages.next();
        requireVorbis(first);
        stream.init(first.serialno());
        stream.pagein(first);
        readHeaders();
        offsets = new int[info.channels];
        channels = new double[info.channels];
    }

    static boolean recognises(ByteSource file) {
        return file.has(0, "OggS");
    }

    /** Verifies every page, but decodes only the start. */
    static Waveform read(ByteSource file) throws SoundException {
        VorbisDecoder trial;
        long length;
        try {
            trial = new VorbisDecoder(file, 0);
            length = length(file);
            if (length <= 0) {
                throw new SoundException("This Ogg sound has no samples");
            }
            trial.decodeMore();
        } catch (RuntimeException | OutOfMemoryError garbled) {
            // JOrbis trusts what it reads, the sizes of its tables included.
            throw new SoundException(OggPages.DAMAGED);
        }
        return new Waveform(trial.info.rate, length, () -> {
            try {
                return new VorbisDecoder(file, length);
            } catch (SoundException | RuntimeException | OutOfMemoryError changedOnDisk) {
                return frame -> false;
            }
        });
    }

    @Override
    public boolean next(double[] frame) {
        try {
            if (framesLeft > 0 && usedCount == decodedCount) {
                decodeMore();
            }
        } catch (SoundException | RuntimeException garbled) {
            framesLeft = 0;
        }
        if (framesLeft == 0) {
            return false;
        }
        for (int channel = 0; channel < channels.length; channel++) {
            float sample = decoded[0][channel][offsets[channel] + usedCount];
            channels[channel] = Float.isNaN(sample) ? 0 : Math.max(-1, Math.min(1, sample));
        }
        usedCount++;
        framesLeft--;
        Waveform.toStereo(channels, frame);
        return true;
    }

    private static void requireVorbis(Page first) throws SoundException {
        String start = new String(first.body_base, first.body, Math.min(8, first.body_len), StandardCharsets.US_ASCII);
        if (!start.startsWith(VORBIS)) {
            String codec =
                    start.equals("OpusHead") ? "Opus" : start.contains("FLAC") ? "FLAC" : "video or another codec";
            throw new SoundException(
                    "This Ogg file holds " + codec + ", which cannot be played. Save it as Ogg Vorbis");
        }
    }

    private static long length(ByteSource file) throws SoundException {
        OggPages all = new OggPages(file);
        Page page = all.next();
        while (page.eos() == 0) {
            page = all.next();
        }
        if (all.hasNext()) {
            throw new SoundException("This Ogg file holds several streams. Save it as one, in a sound editor");
        }
        return page.granulepos();
    }

    private void readHeaders() throws SoundException {
        // The comments, which may hold a cover picture, are skipped. JOrbis asks only that there be a vendor.
        Comment comment = new Comment();
        comment.vendor = new byte[1];
        info.init();
        for (int header = 0; header < HEADERS; header++) {
            readPacket();
            int channelCount = info.channels;
            if (header != COMMENT_HEADER && info.synthesis_headerin(comment, packet) < 0) {
                throw new SoundException(
                        channelCount > 2
                                ? "This Ogg sound is in surround, which cannot be played. Save it in stereo"
                                : OggPages.DAMAGED);
            }
        }
        if (info.rate > HIGHEST_RATE) {
            throw new SoundException(OggPages.DAMAGED);
        }
        synthesis.synthesis_init(info);
        block.init(synthesis);
    }

    private void decodeMore() throws SoundException {
        synthesis.synthesis_read(decodedCount);
        usedCount = 0;
        decodedCount = 0;
        while (decodedCount == 0) {
            readPacket();
            if (block.synthesis(packet) == 0) {
                synthesis.synthesis_blockin(block);
            }
            decodedCount = synthesis.synthesis_pcmout(decoded, offsets);
        }
    }

    private void readPacket() throws SoundException {
        while (stream.packetout(packet) != 1) {
            stream.pagein(pages.next());
        }
        // So that JOrbis trims nothing itself.
        packet.granulepos = -1;
    }
}
