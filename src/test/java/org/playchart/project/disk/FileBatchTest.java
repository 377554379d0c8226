package org.playchart.project.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileBatchTest {
    @TempDir
    Path folder;

    @Test
    void aMoveThatFailsTakesTheEarlierOnesBack() throws Exception {
        Path old = Files.writeString(folder.resolve("old"), "before");
        try (FileBatch batch = new FileBatch(LockRetry.SYSTEM)) {
            batch.add(old, new byte[1]);
            batch.add(folder.resolve("new/deep/file"), new byte[1]);
            batch.add(folder.resolve("last"), new byte[1]);
            Files.createDirectory(folder.resolve("last"));
            assertThatThrownBy(batch::commit).hasMessageContaining("last");
        }
        assertThat(old).hasContent("before");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("old", "last");
    }

    @Test
    void aLinkAndPermissionsAreKept() throws Exception {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("real/file"));
        Disk.write(link, "a longer text");
        Path real = Files.setPosixFilePermissions(
                folder.resolve("real/file"), PosixFilePermissions.fromString("rwxrw----"));
        Disk.write(link, "short");
        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("short");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rwxrw----");
    }

    @Test
    void linksInACircleAreRefused() throws Exception {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("link"));
        assertThatThrownBy(() -> Disk.write(link, "text")).hasMessageContaining("circle");
    }
}
