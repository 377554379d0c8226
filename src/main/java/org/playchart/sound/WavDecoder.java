package org.playchart.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads a WAV file. */
public final class WavDecoder implements Waveform.Frames {
    /** A program that writes to a pipe cannot know the length, and gives about the largest there is. */
    private static final long UNKNOWN_LENGTH = 0x7fff_0000L;

    private static final int BLOCK_BYTES = 1 << 16;
    private static final int MAX_CHUNKS = 1000;

    private record Chunk(ByteSource file, ByteOrder order, long start, long size) {
        ByteBuffer read(long from, int length) {
            return file.read(start + from, (int) Math.min(length, size - from)).order(order);
        }
    }

    private final WavFormat format;
    private final Chunk data;
    private final double[] channels;
    private ByteBuffer block = ByteBuffer.allocate(0);
    private long bytesRead;

    private WavDecoder(WavFormat format, Chunk data) {
        this.format = format;
        this.data = data;
        channels = new double[format.channels()];
    }

    public static boolean recognises(ByteSource file) {
        return (file.has(0, "RIFF") || file.has(0, "RIFX")) && file.has(8, "WAVE");
    }

    public static Waveform read(ByteSource file) throws SoundException {
        if (!recognises(file)) {
            throw new SoundException("This is not a WAV sound. Save it as a WAV in a sound editor");
        }
        WavFormat format = WavFormat.read(chunk(file, "fmt ").read(0, BLOCK_BYTES));
        Chunk data = chunk(file, "data");
        if (data.size < format.frameSize()) {
            throw new SoundException("This WAV sound has no samples");
        }
        return new Waveform(format.rate(), data.size / format.frameSize(), () -> new WavDecoder(format, data));
    }

    @Override
    public boolean next(double[] frame) {
        int size = format.frameSize();
        if (block.remaining() < size) {
            block = data.read(bytesRead, Math.max(1, BLOCK_BYTES / size) * size);
            bytesRead += block.remaining();
            if (block.remaining() < size) {
                return false;
            }
        }
        for (int channel = 0; channel < channels.length; channel++) {
            channels[channel] = format.sample(block, block.position() + channel * format.sampleSize());
        }
        block.position(block.position() + size);
        Waveform.toStereo(channels, frame);
        return true;
    }

    private static Chunk chunk(ByteSource file, String name) throws SoundException {
        ByteOrder order = file.has(0, "RIFF") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
        long at = 12;
        for (int count = 0; count < MAX_CHUNKS; count++) {
            ByteBuffer header = file.read(at, 8).order(order);
            if (header.remaining() < 8) {
                break;
            }
            long size = header.getInt(4) & 0xffff_ffffL;
            long left = file.size() - at - 8;
            if (file.has(at, name) && (size <= left || size >= UNKNOWN_LENGTH)) {
                return new Chunk(file, order, at + 8, Math.min(size, left));
            }
            at += 8 + size + size % 2;
        }
        throw new SoundException("This WAV sound is cut short or damaged. Copy or save it again");
    }
}
