package org.playchart.project.media;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.playchart.project.FileProblem;
import org.playchart.project.disk.Disk;
import org.playchart.sound.ByteSource;

/** One version of a file. It is opened for each read, so that a tune which is playing can still be replaced or deleted. */
record DiskBytes(Path file, long size, FileTime modified) implements ByteSource {
    static DiskBytes of(Path file) throws FileProblem {
        try {
            return new DiskBytes(file, Files.size(file), Files.getLastModifiedTime(file));
        } catch (IOException cause) {
            throw Disk.problem(file, cause);
        }
    }

    @Override
    public ByteBuffer read(long from, int length) {
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            return ByteBuffer.wrap(
                    Channels.newInputStream(channel.position(from)).readNBytes(length));
        } catch (IOException gone) {
            return ByteBuffer.allocate(0);
        }
    }
}
