package org.playchart.project.disk;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.time.Duration;
import org.playchart.system.OperatingSystem;

/**
 * Tries a file operation again while another program holds the file. On Windows a virus scanner, the search index or a
 * synchronised folder opens each new file for a moment, and until it lets go nobody can move or delete it.
 */
record LockRetry(Duration patience) {
    /** Other systems have no such locks, so a refusal there is final. */
    static final LockRetry SYSTEM = of(OperatingSystem.CURRENT);

    private static final long PAUSE_MILLIS = 25;

    interface FileOperation<T> {
        T run() throws IOException;
    }

    static LockRetry of(OperatingSystem system) {
        return new LockRetry(Duration.ofSeconds(system == OperatingSystem.WINDOWS ? 5 : 0));
    }

    <T> T run(FileOperation<T> operation) throws IOException {
        long began = System.nanoTime();
        while (true) {
            try {
                return operation.run();
            } catch (FileSystemException refusal) {
                if (!mayBeLock(refusal) || System.nanoTime() - began >= patience.toNanos() || !pause()) {
                    throw refusal;
                }
            }
        }
    }

    /** Java has no class for a sharing violation, and reports a move onto an open file as denied access. */
    private static boolean mayBeLock(FileSystemException refusal) {
        return refusal instanceof AccessDeniedException || refusal.getClass() == FileSystemException.class;
    }

    private static boolean pause() {
        try {
            Thread.sleep(PAUSE_MILLIS);
            return true;
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
