package org.playchart.project.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.playchart.system.OperatingSystem;

class LockRetryTest {
    private final LockRetry windows = LockRetry.of(OperatingSystem.WINDOWS);
    private int tries;

    @TempDir
    Path folder;

    @Test
    void onWindowsAHeldFileIsWaitedFor() throws IOException {
        assertThat(windows.run(
                        refused(2, new FileSystemException("game", null, "It is being used by another process"))))
                .isEqualTo(3);
        tries = 0;
        assertThat(windows.run(refused(1, new AccessDeniedException("game")))).isEqualTo(2);
    }

    @Test
    void aMissingFileIsNotWaitedForNorIsAnythingOnLinux() {
        assertThatThrownBy(() -> windows.run(refused(1, new NoSuchFileException("game"))))
                .isInstanceOf(NoSuchFileException.class);
        tries = 0;
        assertThatThrownBy(() -> LockRetry.of(OperatingSystem.LINUX).run(refused(1, new AccessDeniedException("game"))))
                .isInstanceOf(AccessDeniedException.class);
    }

    @Test
    void aLockThatLastsIsReported() {
        assertThatThrownBy(() -> new LockRetry(Duration.ofMillis(60))
                        .run(refused(Integer.MAX_VALUE, new AccessDeniedException("game"))))
                .isInstanceOf(AccessDeniedException.class);
    }

    @Test
    void aBatchOutlastsWhatBlocksItsMove() throws Exception {
        Path file = folder.resolve("game");
        Thread writer = Thread.currentThread();
        try (FileBatch batch = new FileBatch(new LockRetry(Duration.ofMinutes(2)))) {
            batch.add(file, new byte[] {'a'});
            // A folder blocks the move on any system. It goes once the batch waits.
            Files.createDirectory(file);
            CompletableFuture<Boolean> freed = CompletableFuture.supplyAsync(() -> {
                while (writer.getState() != Thread.State.TIMED_WAITING) {
                    Thread.onSpinWait();
                }
                return file.toFile().delete();
            });
            batch.commit();
            assertThat(freed.get()).isTrue();
        }

        assertThat(file).hasContent("a");
        assertThat(folder.toFile().list()).containsExactly("game");
    }

    private LockRetry.FileOperation<Integer> refused(int times, IOException refusal) {
        return () -> {
            if (++tries <= times) {
                throw refusal;
            }
            return tries;
        };
    }
}
