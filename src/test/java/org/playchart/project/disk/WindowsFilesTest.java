package org.playchart.project.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.playchart.project.FileProblem;
import org.playchart.project.media.MediaFiles;
import org.playchart.system.OperatingSystem;

class WindowsFilesTest {
    @TempDir
    Path folder;

    @Test
    void aDeviceIsNoOutputOnWindows() throws FileProblem {
        for (String name : List.of("out/Aux.java", "nul", "com1/game.lua", "CON .playchart.json")) {
            assertThatThrownBy(() -> Disk.refuseDevice(Path.of(name), OperatingSystem.WINDOWS))
                    .hasMessageContaining("for a device");
            Disk.refuseDevice(Path.of(name), OperatingSystem.LINUX);
        }
        Disk.refuseDevice(Path.of("console/auxiliary.con"), OperatingSystem.WINDOWS);
    }

    @Test
    void aTextThatPowerShellWroteIsRead() throws FileProblem {
        assertThat(Disk.text("\uFEFFsend CAFÉ".getBytes(StandardCharsets.UTF_16LE), "script"))
                .isEqualTo("send CAFÉ");
    }

    @Test
    void anImageIsFoundAsWindowsWouldFindIt() throws FileProblem {
        Disk.write(folder.resolve("Art/Hero.PNG"), "a");
        MediaFiles media = MediaFiles.beside(folder.resolve("game.playchart.json"));

        assertThat(media.read("art\\hero.png")).containsExactly('a');
        assertThat(media.find("art/other.png")).isEmpty();
        assertThatThrownBy(() -> media.read("..\\outside.png")).hasMessageContaining("outside the project");
    }
}
