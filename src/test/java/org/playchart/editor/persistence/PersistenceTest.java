package org.playchart.editor.persistence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.FileVersion;
import org.playchart.editor.Messages;
import org.playchart.editor.merge.TwoDesigners;
import org.playchart.project.FileProblem;
import org.playchart.project.format.ProjectFile;

class PersistenceTest {
    @TempDir
    Path home;

    private final EditorDriver driver = new EditorDriver().state("Menu", 200, 200);

    @Test
    void unsavedWorkIsOfferedAfterTheProcessIsKilled() throws IOException, InterruptedException {
        Process editor = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Doomed.class.getName(),
                        home.toString())
                .start();
        try {
            assertThat(editor.inputReader().readLine()).isEqualTo("drawn");
            new CrashRecovery(driver.bench, home, Runnable::run).offer(() -> true);
            assertThat(driver.bench.messages().shown())
                    .as("while that editor lives")
                    .isEmpty();
        } finally {
            editor.destroyForcibly().waitFor();
        }
        new CrashRecovery(driver.bench, home, Runnable::run).offer(() -> true);
        answer("Recover them");
        assertThat(driver.paths()).containsExactly("Precious");
        assertThat(driver.session.isModified()).isTrue();
        assertThat(driver.session.base()).isEmpty();
    }

    @Test
    void recoveredWorkIsKeptWhenItIsMergedWithAChangeOnDisk() throws FileProblem {
        Path file = home.resolve("game.playchart.json");
        ProjectFile.write(TwoDesigners.game(""), file);
        driver.bench.open(TwoDesigners.game("'Gem' => $, 'Axe'"), "game", Optional.of(FileVersion.of(file)));
        driver.session.markRecovered();
        ProjectFile.write(TwoDesigners.game("{'name': 'SPARE'} => $, {'name': 'JUMP'}"), file);
        new FileWatcher(driver.bench).poll();
        answer("Merge both");
        assertThat(driver.editor().project())
                .isEqualTo(TwoDesigners.game("'Gem' => $, 'Axe' &&& {'name': 'SPARE'} => $, {'name': 'JUMP'}"));
    }

    /** An editor that draws a state, and waits to be killed. */
    static final class Doomed {
        public static void main(String[] arguments) throws IOException {
            EditorDriver driver = new EditorDriver();
            CrashRecovery recovery = new CrashRecovery(driver.bench, Path.of(arguments[0]), Runnable::run);
            driver.state("Precious", 200, 200);
            System.out.println("drawn");
            System.in.readAllBytes();
            recovery.close();
        }
    }

    @Test
    void aProjectOpenedThroughALinkHasItsImagesAndIsSavedThroughIt() throws IOException, FileProblem {
        Path real = home.resolve("game/game.playchart.json");
        ProjectFile.write(driver.session.current().project(), real);
        Files.writeString(real.resolveSibling("hero.png"), "pixels");
        Path link = Files.createSymbolicLink(home.resolve("link.playchart.json"), real);
        driver.bench.open(ProjectFile.read(link), "game", Optional.of(FileVersion.of(link)));
        assertThat(driver.session.media().find("hero.png")).isPresent();

        driver.state("Playing", 600, 200);
        driver.session.save(driver.session.file().orElseThrow());
        assertThat(link).isSymbolicLink().content().contains("Playing");
    }

    @Test
    void aWindowClosedOnPurposeLeavesNothingToRecover() {
        CrashRecovery recovery = new CrashRecovery(driver.bench, home, Runnable::run);
        driver.state("Playing", 600, 200);
        assertThat(home.resolve("unsaved")).isNotEmptyDirectory();
        recovery.close();
        assertThat(home.resolve("unsaved")).isEmptyDirectory();
    }

    @Test
    void aFileChangedOnDiskIsTakenAsAStepThatCanBeUndone() throws FileProblem {
        changeOnDisk();
        new FileWatcher(driver.bench).poll();
        assertThat(driver.paths()).containsExactly("Somebody else's");
        assertThat(driver.session.isModified()).isFalse();
        driver.session.undo();
        assertThat(driver.paths()).containsExactly("Menu");
    }

    @Test
    void aMergeWithConflictsThatArrivesOnDiskSaysHowToFinishIt() throws FileProblem {
        Path file = home.resolve("game.playchart.json");
        driver.session.save(file);
        ProjectFile.write(TwoDesigners.merged("'Hello' => 'Hi'", "'Hello' => 'Welcome'"), file);
        new FileWatcher(driver.bench).poll();
        assertThat(driver.bench.messages().shown())
                .extracting(Messages.Message::text)
                .containsExactly(
                        "game.playchart.json now holds a merge with conflicts. Settle them, save it, and then commit it.");
    }

    @Test
    void withUnsavedWorkTheDesignerDecidesBetweenTheVersions() throws FileProblem {
        changeOnDisk();
        driver.state("Playing", 600, 200);
        new FileWatcher(driver.bench).poll();
        assertThat(driver.paths()).containsExactly("Menu", "Playing");
        answer("Load that version");
        assertThat(driver.paths()).containsExactly("Somebody else's");
    }

    @Test
    void eachRemovalOfTheFileMakesTheWorkUnsavedUntilItIsBack() throws FileProblem, IOException {
        Path file = home.resolve("game.playchart.json");
        FileWatcher watch = new FileWatcher(driver.bench);
        for (int round = 0; round < 2; round++) {
            driver.session.save(file);
            watch.poll();
            Files.delete(file);
            watch.poll();
            assertThat(driver.session.isModified()).isTrue();
        }
        Files.writeString(file, driver.file() + "\n");
        watch.poll();
        assertThat(driver.session.isModified()).isFalse();
    }

    @Test
    void aDamagedBackupHidesNoOther() throws IOException {
        for (String text : List.of(driver.file(), "{")) {
            Path left = Files.createDirectories(home.resolve("unsaved/" + text.length()));
            Files.writeString(left.resolve("about"), "Game");
            Files.writeString(left.resolve("work.playchart.json"), text);
            Files.setLastModifiedTime(left, FileTime.fromMillis(1_000_000 - 1000L * text.length()));
        }
        new CrashRecovery(driver.bench, home, Runnable::run).offer(() -> true);
        assertThat(driver.bench.messages().shown())
                .extracting(Messages.Message::topic)
                .containsExactly(Messages.Topic.RECOVERY, Messages.Topic.BACKUP);
    }

    @Test
    void aFailedSaveLeavesTheWorkUnsavedAndSaysWhy() throws IOException {
        Path blocked = Files.createFile(home.resolve("file")).resolve("game.playchart.json");
        assertThatThrownBy(() -> driver.session.save(blocked))
                .isInstanceOf(FileProblem.class)
                .hasMessageContaining("game.playchart.json");
        assertThat(driver.session.isModified()).isTrue();
        assertThat(driver.session.file()).isEmpty();
    }

    @Test
    void recentFilesAreRememberedLatestFirstWhileTheyExist() throws IOException {
        List<Path> files = List.of(home.resolve("é.json"), home.resolve("gone.json"), home.resolve("b.json"));
        for (Path file : files) {
            new Settings(home).addRecent(Files.createFile(file));
        }
        Files.delete(files.get(1));
        assertThat(new Settings(home).recentFiles()).containsExactly(files.get(2), files.get(0));
    }

    private Path changeOnDisk() throws FileProblem {
        Path file = home.resolve("game.playchart.json");
        driver.session.save(file);
        ProjectFile.write(
                new EditorDriver().state("Somebody else's", 200, 200).editor().project(), file);
        return file;
    }

    private void answer(String title) {
        Messages.Message message = driver.bench.messages().shown().get(0);
        driver.bench
                .messages()
                .answer(
                        message,
                        message.answers().stream()
                                .filter(answer -> answer.title().equals(title))
                                .findFirst()
                                .orElseThrow());
    }
}
