package org.playchart.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * How a WAV file stores its samples.
 *
 * @param sampleSize in bytes
 */
record WavFormat(int encoding, int channels, int rate, int sampleSize) {
    private static final int PCM = 1;
    private static final int FLOAT = 3;
    private static final int A_LAW = 6;
    private static final int MU_LAW = 7;

    /** The true encoding follows later in the header. */
    private static final int EXTENSIBLE = 0xfffe;

    private static final int HIGHEST_RATE = 10_000_000;
    private static final String DAMAGED = "This WAV sound has a damaged header. Copy or save it again";

    static WavFormat read(ByteBuffer header) throws SoundException {
        if (header.limit() < 16 || (header.getChar(0) == EXTENSIBLE && header.limit() < 26)) {
            throw new SoundException(DAMAGED);
        }
        WavFormat format = new WavFormat(
                header.getChar(header.getChar(0) == EXTENSIBLE ? 24 : 0),
                header.getChar(2),
                header.getInt(4),
                (header.getChar(14) + 7) / 8);
        boolean fits = switch (format.encoding) {
            case PCM -> format.sampleSize >= 1 && format.sampleSize <= 8;
            case FLOAT -> format.sampleSize == 4 || format.sampleSize == 8;
            case A_LAW, MU_LAW -> format.sampleSize == 1;
            default ->
                throw new SoundException("This WAV sound is compressed with " + codec(format.encoding)
                        + ", which cannot be played. Save it as plain (PCM) WAV");
        };
        if (!fits || format.channels == 0 || format.rate <= 0 || format.rate > HIGHEST_RATE) {
            throw new SoundException(DAMAGED);
        }
        return format;
    }

    private static String codec(int encoding) {
        return switch (encoding) {
            case 0x02, 0x11 -> "ADPCM";
            case 0x31 -> "GSM";
            case 0x50, 0x55 -> "MPEG";
            default -> "codec " + encoding;
        };
    }

    int frameSize() {
        return channels * sampleSize;
    }

    /** From -1 to 1. */
    double sample(ByteBuffer data, int at) {
        return switch (encoding) {
            case FLOAT -> clipped(sampleSize == 4 ? data.getFloat(at) : data.getDouble(at));
            case A_LAW -> aLaw(data.get(at) ^ 0x55);
            case MU_LAW -> muLaw(~data.get(at));
            default -> sampleSize == 1 ? ((data.get(at) & 0xff) - 128) / 128.0 : signed(data, at);
        };
    }

    private double signed(ByteBuffer data, int at) {
        long bits = 0;
        for (int i = 0; i < sampleSize; i++) {
            int next = data.order().equals(ByteOrder.LITTLE_ENDIAN) ? i : sampleSize - 1 - i;
            bits = bits >>> 8 | (long) data.get(at + next) << 56;
        }
        return bits / 0x1p63;
    }

    private static double clipped(double value) {
        return Double.isNaN(value) ? 0 : Math.max(-1, Math.min(1, value));
    }

    /** In both laws of G.711, a byte has a sign, three bits of exponent and four of mantissa. */
    private static double aLaw(int code) {
        int exponent = code >> 4 & 7;
        int mantissa = (code & 15) << 4 | 8;
        int size = exponent == 0 ? mantissa : (mantissa + 0x100) << (exponent - 1);
        return ((code & 0x80) != 0 ? size : -size) / 32768.0;
    }

    private static double muLaw(int code) {
        int size = ((((code & 15) << 3) + 0x84) << (code >> 4 & 7)) - 0x84;
        return ((code & 0x80) != 0 ? -size : size) / 32768.0;
    }
}
