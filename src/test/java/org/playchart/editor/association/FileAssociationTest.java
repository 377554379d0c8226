package org.playchart.editor.association;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.playchart.editor.Messages;
import org.playchart.editor.persistence.Settings;

class FileAssociationTest {
    @TempDir
    Path folder;

    @Test
    void linuxGetsAnEntryThatStartsThisPackage() throws Exception {
        Path home = Files.createDirectory(folder.resolve("my $games 100%"));
        Files.createSymbolicLink(
                home.resolve("share"), Path.of("installer/linux/share").toAbsolutePath());

        new LinuxAssociation(home, folder.resolve("data")).copy();

        assertThat(Files.readAllLines(folder.resolve("data/applications/playchart.desktop")))
                .contains("Exec=\"" + folder + "/my \\\\$games 100%%/bin/playchart\" %f");
        assertThat(folder.resolve("data/mime/packages/playchart.xml"))
                .content()
                .contains("\"*.playchart.json\"", "\"*.play\"");
        assertThat(LinuxAssociation.of(home)).isPresent();
        assertThat(LinuxAssociation.of(folder)).isEmpty();
    }

    @Test
    void windowsLeavesOtherJsonFilesAlone() {
        List<String> lines = new WindowsAssociation("C:\\Mes jeux {é}\\Playchart.exe")
                .added()
                .lines()
                .toList();

        assertThat(lines)
                .contains(
                        "@=\"\\\"C:\\\\Mes jeux {é}\\\\Playchart.exe\\\" \\\"%1\\\"\"",
                        "\"DefaultAppliesTo\"=\"System.FileName:~>\\\".playchart.json\\\"\"");
        assertThat(lines)
                .filteredOn(line -> line.startsWith("[") && line.contains(".json"))
                .isNotEmpty()
                .allMatch(key -> key.startsWith(
                        "[HKEY_CURRENT_USER\\Software\\Classes\\SystemFileAssociations\\.json\\shell\\Playchart"));
    }

    @Test
    void eachCopyOfThePackageAsksOnce() {
        assertThat(Stream.of("a", "a", "b").map(this::questions)).containsExactly(1, 0, 1);
    }

    @Test
    void aPackageThatADoubleClickAlreadyStartsDoesNotAsk() throws Exception {
        Path home = Files.createDirectory(folder.resolve("a"));
        Files.createSymbolicLink(
                home.resolve("share"), Path.of("installer/linux/share").toAbsolutePath());
        new LinuxAssociation(home, folder.resolve("data")).copy();

        assertThat(Stream.of("a", "b").map(this::questions)).containsExactly(0, 1);
    }

    private int questions(String home) {
        Messages messages = new Messages();
        new AssociationOffer(
                        new LinuxAssociation(folder.resolve(home), folder.resolve("data")),
                        new Settings(folder),
                        messages)
                .showOnce();
        return messages.shown().size();
    }
}
