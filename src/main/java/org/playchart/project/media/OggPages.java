package org.playchart.project.media;

import com.jcraft.jogg.Page;
import com.jcraft.jogg.SyncState;
import java.nio.ByteBuffer;
import org.playchart.sound.ByteSource;
import org.playchart.sound.SoundException;

/** Reads the pages of an Ogg file in order, and verifies their checksums. */
final class OggPages {
    static final String DAMAGED = "This Ogg sound is damaged. Copy or save it again";
    private static final int BLOCK_BYTES = 1 << 16;

    private final ByteSource file;
    private final SyncState sync = new SyncState();
    private long bytesRead;

    OggPages(ByteSource file) {
        this.file = file;
        sync.init();
    }

    /** The page is good until the next call. */
    Page next() throws SoundException {
        Page page = new Page();
        for (int found = sync.pageout(page); found != 1; found = sync.pageout(page)) {
            if (found < 0) {
                throw new SoundException(DAMAGED);
            }
            ByteBuffer block = file.read(bytesRead, BLOCK_BYTES);
            int length = block.remaining();
            if (length == 0) {
                throw new SoundException("This Ogg sound is cut short. Copy or save it again");
            }
            int at = sync.buffer(length);
            block.get(sync.data, at, length);
            sync.wrote(length);
            bytesRead += length;
        }
        return page;
    }

    /** Whether another page follows the last one read, and not the end or a tag that some program has appended. */
    boolean hasNext() {
        return file.has(bytesRead - (sync.getBufferOffset() - sync.getDataOffset()), "OggS");
    }
}
