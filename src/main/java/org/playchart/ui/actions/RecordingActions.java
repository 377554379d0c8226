package org.playchart.ui.actions;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.check.table.TableCsv;
import org.playchart.check.table.TransitionTable;
import org.playchart.editor.Messages;
import org.playchart.editor.Workbench;
import org.playchart.editor.edit.TestEdits;
import org.playchart.editor.persistence.ExportDestinations;
import org.playchart.editor.playback.PlaySession;
import org.playchart.editor.playback.Playback;
import org.playchart.editor.playback.RecordingCommands;
import org.playchart.exporter.document.DocumentFormat;
import org.playchart.play.Script;
import org.playchart.play.file.SaveFile;
import org.playchart.project.FileProblem;
import org.playchart.ui.dialogs.Dialogs;
import org.playchart.ui.files.FilePicker;

/** The actions that save and load recordings, saved games and the table. */
public final class RecordingActions {
    final UiAction replay;
    final UiAction makeTest;
    final List<UiAction> files;
    final List<UiAction> saves;

    private final Workbench bench;
    private final ExportDestinations exports;
    private final RecordingCommands recordings;
    private final FilePicker picker;
    private final Dialogs dialogs;
    private final Consumer<String> status;
    private final Runnable showTests;
    private Optional<Path> last = Optional.empty();

    public RecordingActions(
            Workbench bench,
            ExportDestinations exports,
            FilePicker picker,
            Dialogs dialogs,
            Consumer<String> status,
            Runnable showTests) {
        this.showTests = showTests;
        this.bench = bench;
        this.exports = exports;
        this.picker = picker;
        this.dialogs = dialogs;
        this.status = status;
        Playback playback = bench.playback();
        recordings = new RecordingCommands(playback);
        BooleanSupplier runs = () -> playback.run().isPresent();
        replay = UiAction.of(
                        "Replay with the changes",
                        () -> dialogs.attempt("The run cannot be replayed", recordings::replayWithChanges))
                .explained(
                        "Plays your input again from the start on the project as it now is, and shows where the run differs from the old one")
                .icon(Feather.GIT_BRANCH)
                .inBothViews()
                .when(() -> playback.session().filter(PlaySession::isEdited).isPresent());
        makeTest = UiAction.of("Make a test of this run", this::makeTest)
                .explained("Keeps your input in the project, and expects the same ending")
                .icon(Feather.DISC)
                .inBothViews()
                .when(runs);
        files = List.of(
                UiAction.of(
                                "Save the recording…",
                                () -> write(
                                        Script.EXTENSION,
                                        "The recording",
                                        file -> recordings.save(
                                                file, bench.session().title())))
                        .inBothViews()
                        .when(runs),
                UiAction.of(
                                "Open a recording…",
                                () -> pick("Open a recording", Script.EXTENSION)
                                        .ifPresent(file -> recordings.open(file, this::showError)))
                        .inBothViews(),
                UiAction.of(
                                "Follow a running game…",
                                () -> pick("Follow the script that a game is recording", Script.EXTENSION)
                                        .ifPresent(file -> recordings.follow(file, this::showError)))
                        .explained("Highlights the active states while an exported game records its input")
                        .inBothViews());
        saves = List.of(
                UiAction.of("Save the game…", () -> write(SaveFile.EXTENSION, "The game", recordings::saveGame))
                        .inBothViews()
                        .when(() -> playback.run()
                                .filter(run -> run.halt().isEmpty())
                                .isPresent()),
                UiAction.of(
                                "Load a saved game…",
                                () -> pick("Load a saved game", SaveFile.EXTENSION)
                                        .ifPresent(file -> dialogs.attempt(
                                                "This game cannot be loaded", () -> recordings.loadGame(file))))
                        .inBothViews());
    }

    ActionMenu menu() {
        return new ActionMenu("", List.of(files, saves));
    }

    void export(TransitionTable table) {
        byte[] content = TableCsv.of(table).getBytes(StandardCharsets.UTF_8);
        write(".csv", "The table", file -> exports.writeDocument(DocumentFormat.CSV, file, content));
    }

    private void makeTest() {
        status.accept("Making a test…");
        recordings.makeTest(
                test -> {
                    bench.session().edit(editor -> TestEdits.add(editor, test));
                    showTests.run();
                },
                this::showError);
    }

    private interface FileSaver {
        void write(Path file) throws FileProblem;
    }

    private void write(String extension, String what, FileSaver writer) {
        whilePaused(() -> picker.toSave(
                        dialogs.owner(), lastFileOrProject(), bench.session().title() + extension))
                .flatMap(picked -> dialogs.withExtension(picked, Pattern.quote(extension), extension))
                .ifPresent(file -> dialogs.attempt(what + " was not saved", () -> {
                    exports.inputs().get().protectFrom(file);
                    writer.write(file);
                    last = Optional.of(file);
                    status.accept("Saved " + file);
                }));
    }

    private Optional<Path> pick(String title, String extension) {
        Optional<Path> picked =
                whilePaused(() -> picker.withExtension(dialogs.owner(), lastFileOrProject(), title, extension));
        last = picked.or(() -> last);
        bench.messages().dismiss(Messages.Topic.REFUSAL);
        return picked;
    }

    /** The game must not run on behind a dialog. */
    private Optional<Path> whilePaused(Supplier<Optional<Path>> question) {
        Playback playback = bench.playback();
        boolean playing = playback.status() == Playback.Status.PLAYING
                && playback.followed().isEmpty();
        if (playing) {
            playback.pause();
        }
        Optional<Path> answer = question.get();
        if (playing) {
            playback.play();
        }
        return answer;
    }

    private Optional<Path> lastFileOrProject() {
        return last.or(bench.session()::file);
    }

    private void showError(String reason) {
        status.accept("");
        bench.messages().show(Messages.Topic.REFUSAL, reason);
    }
}
