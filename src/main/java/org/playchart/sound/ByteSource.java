package org.playchart.sound;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** The content of a sound's file, which is read a piece at a time. */
public interface ByteSource {
    long size();

    /** Gives fewer bytes than were asked for past the end, or if the file has become unreadable. */
    ByteBuffer read(long from, int length);

    static ByteSource of(byte[] content) {
        return new ByteSource() {
            @Override
            public long size() {
                return content.length;
            }

            @Override
            public ByteBuffer read(long from, int length) {
                int first = (int) Math.min(from, content.length);
                return ByteBuffer.wrap(content, first, Math.min(length, content.length - first))
                        .slice();
            }
        };
    }

    /** Whether these ASCII characters stand at a place. */
    default boolean has(long at, String tag) {
        return read(at, tag.length()).equals(ByteBuffer.wrap(tag.getBytes(StandardCharsets.US_ASCII)));
    }
}
