package org.playchart.ui.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import org.playchart.editor.EditorSession;
import org.playchart.editor.Messages;
import org.playchart.editor.Samples;
import org.playchart.editor.Workbench;
import org.playchart.editor.playback.RecordingCommands;
import org.playchart.editor.playback.RecordingOrigin;
import org.playchart.project.disk.RealPaths;
import org.playchart.ui.dialogs.Dialogs;

/** Opens a recording that comes without its project, as by a double-click, together with that project. */
record RecordingOpener(Workbench bench, FileCommands files, FilePicker picker, Dialogs dialogs) {
    private static final ButtonType FIND = new ButtonType("Find the project…", ButtonBar.ButtonData.OK_DONE);
    private static final ButtonType USE_OPEN = new ButtonType("Use the open one", ButtonBar.ButtonData.OTHER);

    void open(Path recording, List<Path> recent) {
        dialogs.attempt("This recording cannot be opened", () -> {
            if (openProject(RecordingOrigin.of(recording), recent)) {
                new RecordingCommands(bench.playback())
                        .open(recording, reason -> bench.messages().show(Messages.Topic.REFUSAL, reason));
            }
        });
    }

    /** Returns whether the recording's project is now open. */
    private boolean openProject(RecordingOrigin origin, List<Path> recent) {
        EditorSession session = bench.session();
        boolean anyOpen = session.openCount() > 0;
        Optional<Path> found = origin.project(recent);
        if (anyOpen
                && (origin.isOf(session.title())
                        || (found.isPresent() && found.map(RealPaths::followed).equals(session.file())))) {
            return true;
        }
        if (found.isPresent()) {
            return replacesProject(() -> files.open(found.get()));
        }
        for (Samples samples : Samples.values()) {
            Optional<String> name = origin.title().filter(samples.names()::contains);
            if (name.isPresent()) {
                return replacesProject(() -> files.openSample(samples, name.get()));
            }
        }
        ButtonType answer = dialogs.ask(
                "Which project was " + origin.recording().getFileName() + " recorded in?",
                origin.title()
                        .map(title -> "It names " + title + ", which is neither beside it nor among the recent files.")
                        .orElse("It does not say."),
                Stream.of(FIND, USE_OPEN, ButtonType.CANCEL)
                        .filter(button -> anyOpen || !button.equals(USE_OPEN))
                        .toArray(ButtonType[]::new));
        return answer.equals(USE_OPEN)
                || (answer.equals(FIND)
                        && replacesProject(() -> picker.toOpen(dialogs.owner(), Optional.of(origin.recording()))
                                .filter(file -> !RecordingOrigin.isRecording(file))
                                .ifPresent(files::open)));
    }

    private boolean replacesProject(Runnable opening) {
        int before = bench.session().openCount();
        opening.run();
        return bench.session().openCount() != before;
    }
}
