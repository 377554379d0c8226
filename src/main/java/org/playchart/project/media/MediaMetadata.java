package org.playchart.project.media;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.playchart.sound.ByteSource;
import org.playchart.sound.WavDecoder;

/** What art and sound editors write into a file beside its pixels or samples: authors, paths, comments and cover pictures. */
public final class MediaMetadata {
    private static final int PNG_SIGNATURE_BYTES = 8;
    private static final Set<String> PIXEL_CHUNKS = Set.of("IHDR", "PLTE", "tRNS", "IDAT", "IEND");
    private static final int RIFF_HEADER_BYTES = 12;

    private static final int OGG_CHECKSUM = 22;
    private static final int OGG_SEGMENT_COUNT = 26;
    private static final int OGG_POLYNOMIAL = 0x04c11db7;
    private static final int COMMENT_PACKET = 1;

    /** A Vorbis comment header with no vendor and no comments, and then its framing bit. */
    private static final byte[] NO_COMMENTS = "\3vorbis\0\0\0\0\0\0\0\0\1".getBytes(StandardCharsets.US_ASCII);

    private MediaMetadata() {}

    /** The same image or sound without it. The file must have passed {@link MediaFormat#check}. */
    public static byte[] removed(byte[] file) {
        ByteSource source = ByteSource.of(file);
        if (VorbisDecoder.recognises(source)) {
            return ogg(file);
        }
        return WavDecoder.recognises(source) ? wav(file) : png(file);
    }

    private static byte[] png(byte[] file) {
        ByteArrayOutputStream kept = new ByteArrayOutputStream();
        kept.write(file, 0, PNG_SIGNATURE_BYTES);
        String type = "";
        for (int at = PNG_SIGNATURE_BYTES; !type.equals("IEND"); ) {
            int length = 12 + ByteBuffer.wrap(file).getInt(at);
            type = tag(file, at + 4);
            if (PIXEL_CHUNKS.contains(type)) {
                kept.write(file, at, length);
            }
            at += length;
        }
        return kept.toByteArray();
    }

    private static byte[] wav(byte[] file) {
        ByteOrder order = tag(file, 0).equals("RIFF") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
        ByteBuffer chunks = ByteBuffer.wrap(file).order(order);
        ByteBuffer kept = ByteBuffer.allocate(file.length + 1).order(order).put(file, 0, RIFF_HEADER_BYTES);
        Set<String> wanted = new HashSet<>(Set.of("fmt ", "data"));
        for (int at = RIFF_HEADER_BYTES; at + 8 <= file.length && !wanted.isEmpty(); ) {
            int size = (int) Math.min(Integer.toUnsignedLong(chunks.getInt(at + 4)), file.length - at - 8);
            if (wanted.remove(tag(file, at))) {
                kept.put(file, at, 4).putInt(size).put(file, at + 8, size).put(new byte[size % 2]);
            }
            at += 8 + size + size % 2;
        }
        return Arrays.copyOf(kept.putInt(4, kept.position() - 8).array(), kept.position());
    }

    /** The comments are overwritten with padding, so that every page keeps its size and its number. */
    private static byte[] ogg(byte[] original) {
        byte[] file = original.clone();
        int packet = 0;
        int blanked = 0;
        int page = 0;
        for (boolean last = false; !last; ) {
            boolean changed = packet <= COMMENT_PACKET;
            int segments = Byte.toUnsignedInt(file[page + OGG_SEGMENT_COUNT]);
            int at = page + OGG_SEGMENT_COUNT + 1 + segments;
            for (int segment = 1; segment <= segments; segment++) {
                int length = Byte.toUnsignedInt(file[page + OGG_SEGMENT_COUNT + segment]);
                for (int index = 0; packet == COMMENT_PACKET && index < length; index++, blanked++) {
                    file[at + index] = blanked < NO_COMMENTS.length ? NO_COMMENTS[blanked] : 0;
                }
                at += length;
                packet += length < 255 ? 1 : 0;
            }
            if (changed) {
                writeChecksum(ByteBuffer.wrap(file, page, at - page).slice().order(ByteOrder.LITTLE_ENDIAN));
            }
            // This flag ends the stream. What follows is a tag that some program has appended.
            last = (file[page + 5] & 4) != 0;
            page = at;
        }
        return Arrays.copyOf(file, page);
    }

    private static void writeChecksum(ByteBuffer page) {
        page.putInt(OGG_CHECKSUM, 0);
        int sum = 0;
        while (page.hasRemaining()) {
            sum ^= page.get() << 24;
            for (int bit = 0; bit < 8; bit++) {
                sum = (sum << 1) ^ (sum < 0 ? OGG_POLYNOMIAL : 0);
            }
        }
        page.putInt(OGG_CHECKSUM, sum);
    }

    private static String tag(byte[] file, int at) {
        return new String(file, at, 4, StandardCharsets.US_ASCII);
    }
}
