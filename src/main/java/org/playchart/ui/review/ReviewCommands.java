package org.playchart.ui.review;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.playchart.diagram.paint.Palette;
import org.playchart.editor.Messages;
import org.playchart.editor.Workbench;
import org.playchart.editor.git.GitHistory;
import org.playchart.editor.persistence.ExportDestinations;
import org.playchart.editor.persistence.OpenedFile;
import org.playchart.editor.playback.RecordingCommands;
import org.playchart.editor.playback.RecordingOrigin;
import org.playchart.editor.review.Review;
import org.playchart.exporter.CodeExport;
import org.playchart.exporter.document.DocumentFormat;
import org.playchart.exporter.picture.ExportedPicture;
import org.playchart.exporter.picture.SvgSurface;
import org.playchart.play.Script;
import org.playchart.project.Project;
import org.playchart.ui.dialogs.Dialogs;
import org.playchart.ui.dialogs.ProgressDialog;
import org.playchart.ui.files.FilePicker;
import org.playchart.ui.offscreen.OffscreenRenderer;

/** Starts a comparison or a look at testers' runs, and makes a picture of the changes. */
public record ReviewCommands(
        Workbench bench,
        Review review,
        ExportDestinations exports,
        FilePicker picker,
        Dialogs dialogs,
        Supplier<Palette> palette,
        Consumer<String> status) {
    private static final String NO_COMPARISON = "There is nothing to compare with";
    private static final String NO_PICTURE = "The picture was not saved";

    public void compareWithFile() {
        picker.withExtension(dialogs.owner(), bench.session().file(), "Compare with an earlier version", ".json")
                .ifPresent(file -> compare(
                        String.valueOf(file.getFileName()),
                        () -> OpenedFile.readProject(file).opened().project()));
    }

    public void compareWithLastCommit() {
        bench.session().file().ifPresent(file -> compare("the last commit", () -> GitHistory.lastCommit(file)));
    }

    public void pickRuns() {
        List<Path> recordings =
                picker.several(dialogs.owner(), bench.session().file(), "Pick the testers' runs", Script.EXTENSION);
        if (!recordings.isEmpty()) {
            review.showRuns(recordings);
        }
    }

    /** Takes the recordings among dropped files, if there are several, or runs are being shown. Returns whether it did. */
    public boolean takeRuns(List<Path> dropped) {
        List<Path> recordings =
                dropped.stream().filter(RecordingOrigin::isRecording).toList();
        boolean taken = recordings.size() > (review.playtest().isEmpty() ? 1 : 0);
        if (taken && bench.session().openCount() == 0) {
            bench.messages().show(Messages.Topic.REFUSAL, "Open the project first, and then drop its testers' runs.");
        } else if (taken) {
            review.showRuns(recordings);
        }
        return taken;
    }

    void watch(Path recording) {
        new RecordingCommands(bench.playback())
                .open(recording, reason -> bench.messages().show(Messages.Topic.REFUSAL, reason));
    }

    void savePicture() {
        ExportedPicture picture = review.changes().picture(palette.get());
        picker.toSave(dialogs.owner(), bench.session().file(), bench.session().title() + "-changes.png")
                .flatMap(
                        picked -> isSvg(picked) ? Optional.of(picked) : dialogs.withExtension(picked, "\\.png", ".png"))
                .ifPresent(file -> encoded(picture, isSvg(file))
                        .filter(bytes -> dialogs.attempt(
                                NO_PICTURE,
                                () -> exports.writeDocument(
                                        isSvg(file) ? DocumentFormat.SVG : DocumentFormat.PNG, file, bytes)))
                        .ifPresent(bytes -> status.accept("Saved " + file)));
    }

    void copyPicture() {
        new ProgressDialog(dialogs)
                .paint(review.changes().picture(palette.get()))
                .ifPresent(image -> {
                    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
                    status.accept("Copied a picture of the changes.");
                });
    }

    private void compare(String title, ProgressDialog.CancellableWork<Project> reading) {
        new ProgressDialog(dialogs)
                .run("Reading " + title, NO_COMPARISON, () -> bench.session().laidOut(reading.get()))
                .ifPresent(other -> review.compareWith(other, title));
    }

    private Optional<byte[]> encoded(ExportedPicture picture, boolean svg) {
        ProgressDialog progress = new ProgressDialog(dialogs);
        return svg
                ? progress.run(
                        "Writing SVG",
                        NO_PICTURE,
                        () -> SvgSurface.of(picture, CodeExport.MARK).getBytes(StandardCharsets.UTF_8))
                : progress.paint(picture)
                        .flatMap(image ->
                                progress.run("Saving the picture", NO_PICTURE, () -> OffscreenRenderer.encoded(image)));
    }

    private static boolean isSvg(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".svg");
    }
}
