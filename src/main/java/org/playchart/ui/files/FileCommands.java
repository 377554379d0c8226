package org.playchart.ui.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.playchart.diagram.paint.Palette;
import org.playchart.editor.DrawnChart;
import org.playchart.editor.EditorSession;
import org.playchart.editor.FileVersion;
import org.playchart.editor.LayoutRunner;
import org.playchart.editor.Messages;
import org.playchart.editor.Samples;
import org.playchart.editor.Workbench;
import org.playchart.editor.association.AssociationOffer;
import org.playchart.editor.association.FileAssociation;
import org.playchart.editor.git.GitSetup;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.persistence.ExportDestinations;
import org.playchart.editor.persistence.OpenedFile;
import org.playchart.editor.persistence.Settings;
import org.playchart.editor.playback.RecordingOrigin;
import org.playchart.importer.Importers;
import org.playchart.importer.OpenedProject;
import org.playchart.importer.model.ImportWarning;
import org.playchart.language.Names;
import org.playchart.project.disk.InputFiles;
import org.playchart.project.disk.RealPaths;
import org.playchart.project.format.ProjectFile;
import org.playchart.ui.dialogs.Dialogs;
import org.playchart.ui.dialogs.ProgressDialog;

/** New, open, save and export, with the questions that keep work from being lost. */
public final class FileCommands {
    private static final String UNTITLED = "Untitled";
    private static final ButtonType SAVE = new ButtonType("Save", ButtonBar.ButtonData.YES);
    private static final ButtonType DISCARD = new ButtonType("Don't save", ButtonBar.ButtonData.NO);

    /** What was read, laid out and with its arrows routed. */
    private record LaidOutProject(OpenedProject opened, DrawnChart drawn, double aspect) {}

    private final Workbench bench;
    private final EditorSession session;
    private final FilePicker picker;
    private final Dialogs dialogs;
    private final Settings settings;
    private final ExportDestinations exports;
    private final Consumer<String> status;
    private final Consumer<List<ImportWarning>> showWarnings;
    private Optional<Path> imported = Optional.empty();

    public FileCommands(
            Workbench bench,
            FilePicker picker,
            Dialogs dialogs,
            Settings settings,
            Consumer<String> status,
            Consumer<List<ImportWarning>> showWarnings) {
        this.showWarnings = showWarnings;
        this.settings = settings;
        this.bench = bench;
        this.session = bench.session();
        this.picker = picker;
        this.dialogs = dialogs;
        this.status = status;
        exports = new ExportDestinations(session, settings, bench.messages(), this::inputs);
    }

    public ExportDestinations exports() {
        return exports;
    }

    /** Empty unless the program runs from a portable package. */
    public Optional<AssociationOffer> associationOffer() {
        return FileAssociation.ofThisProgram()
                .map(association -> new AssociationOffer(association, settings, bench.messages()));
    }

    /** The files that the open project is read from. */
    private InputFiles inputs() {
        return session.file()
                .map(file -> sources().and(file, "the project itself"))
                .orElseGet(this::sources);
    }

    /** The files that not even a save may replace. */
    private InputFiles sources() {
        InputFiles media = session.file()
                .map(file -> InputFiles.NONE.andMedia(session.current().project(), file))
                .orElse(InputFiles.NONE);
        return imported.map(file -> media.and(file, "the file that the chart was imported from"))
                .orElse(media);
    }

    public void startNew() {
        if (confirmClose()) {
            imported = Optional.empty();
            bench.open(EditorSession.blank(), UNTITLED, Optional.empty());
        }
    }

    public void openSample(Samples samples, String name) {
        if (confirmClose()) {
            imported = Optional.empty();
            bench.openSample(samples, name);
        }
    }

    public void pickAndOpen() {
        picker.toOpen(dialogs.owner(), session.file()).ifPresent(this::open);
    }

    /** A file that cannot be read leaves the open project as it is, and is never written to. */
    public void open(Path file) {
        if (RecordingOrigin.isRecording(file)) {
            new RecordingOpener(bench, this, picker, dialogs).open(file, settings.recentFiles());
            return;
        }
        if (!confirmClose()) {
            return;
        }
        FileVersion version = FileVersion.of(file);
        new ProgressDialog(dialogs)
                .run("Opening " + file.getFileName(), "This file cannot be opened", () -> {
                    OpenedFile read = OpenedFile.read(file);
                    return Map.entry(read, laidOut(read.opened()));
                })
                .ifPresent(found -> {
                    LaidOutProject loaded = found.getValue();
                    show(
                            loaded,
                            ProjectFile.titleOf(version.file()),
                            Optional.of(version).filter(unused -> !loaded.opened.imported()));
                    imported = Optional.of(file).filter(unused -> loaded.opened.imported());
                    found.getKey().announce(bench);
                    settings.addRecent(file);
                });
    }

    public void pasteFromClipboard() {
        paste(Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), ""));
    }

    /** Opens the text of another tool's chart as a new project. */
    public void paste(String text) {
        new ProgressDialog(dialogs)
                .run(
                        "Reading the diagram",
                        "This text cannot be imported",
                        () -> Importers.pasted(text).map(this::laidOut))
                .ifPresent(found -> {
                    if (found.isEmpty()) {
                        bench.messages()
                                .show(
                                        Messages.Topic.REFUSAL,
                                        "There is nothing to paste. Copy some states first, or the text of a Mermaid, PlantUML, XState or SCXML chart.");
                    } else if (confirmClose()) {
                        show(found.get(), "Pasted chart", Optional.empty());
                    }
                });
    }

    private LaidOutProject laidOut(OpenedProject opened) {
        double aspect = bench.view().aspect();
        return new LaidOutProject(
                opened, DrawnChart.of(EditorState.of(LayoutRunner.completed(opened.project(), aspect))), aspect);
    }

    private void show(LaidOutProject loaded, String title, Optional<FileVersion> version) {
        OpenedProject opened = loaded.opened;
        session.prepareDiagram(loaded.drawn, loaded.aspect);
        bench.open(loaded.drawn.editor().project(), title, version);
        imported = Optional.empty();
        bench.messages().dismiss(Messages.Topic.REFUSAL);
        showWarnings.accept(opened.warnings());
        if (opened.imported()) {
            status.accept(
                    "Imported as " + opened.dialect() + ". Press Play to try it; saving makes a new project file.");
        }
    }

    public void share(Palette palette) {
        new ShareDialog(exports, picker, dialogs, palette).show().ifPresent(status);
    }

    public void copyPicture(Palette palette) {
        new ProgressDialog(dialogs)
                .paint(ShareDialog.picture(session, true, palette))
                .ifPresent(image -> {
                    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
                    status.accept("Copied a picture of "
                            + (session.current().selection().states().isEmpty() ? "the chart." : "the selection."));
                });
    }

    public boolean save() {
        return session.origin()
                .map(version -> (version.isCurrent()
                                || !Files.exists(version.file())
                                || dialogs.ask(
                                                "Replace the changes made elsewhere?",
                                                version.file().getFileName()
                                                        + " was changed by another program since you opened it.",
                                                Dialogs.REPLACE,
                                                ButtonType.CANCEL)
                                        .equals(Dialogs.REPLACE))
                        && saveTo(version.file()))
                .orElseGet(this::saveAs);
    }

    public boolean saveAs() {
        String name = session.title().equals(UNTITLED)
                ? session.current()
                        .project()
                        .mainChart()
                        .name()
                        .replaceAll("[^\\p{L}\\p{Nd}]+", " ")
                        .strip()
                : session.title();
        return picker.toSave(dialogs.owner(), session.file(), name + ProjectFile.EXTENSION)
                .flatMap(picked -> dialogs.withExtension(picked, "(\\.playchart)?(\\.json)?", ProjectFile.EXTENSION))
                .map(this::saveTo)
                .orElse(false);
    }

    public void setUpGit() {
        session.file()
                .ifPresentOrElse(
                        file -> dialogs.attempt("Git was not set up", () -> {
                            GitSetup setup = new GitSetup(file.resolveSibling(""), GitSetup.ownCommand());

                            if (setup.isDone()) {
                                dialogs.showMessage("Git is set up", setup.plan());
                            } else if (agreesTo(setup)) {
                                setup.apply();
                                bench.messages().show(Messages.Topic.DISK, GitSetup.DONE);
                            }
                        }),
                        () -> dialogs.showMessage(
                                "Git was not set up", "Save the project in your team's git repository first."));
    }

    private boolean agreesTo(GitSetup setup) {
        ButtonType apply = new ButtonType("Set up", ButtonBar.ButtonData.YES);
        ButtonType details = new ButtonType("Show the exact lines", ButtonBar.ButtonData.LEFT);
        String question = "Let git merge and compare projects with Playchart?";
        ButtonType answer = dialogs.ask(question, setup.plan(), details, apply, ButtonType.CANCEL);
        return apply.equals(
                answer.equals(details) ? dialogs.ask(question, setup.details(), apply, ButtonType.CANCEL) : answer);
    }

    public void export() {
        new ExportDialog(exports, picker, dialogs, this::sharePage).show().ifPresent(status);
    }

    public void sharePage() {
        new PageDialog(exports, picker, dialogs).show().ifPresent(status);
    }

    /** Asks about unsaved work, and returns whether it may now be closed. */
    public boolean confirmClose() {
        if (!session.isModified()) {
            return true;
        }
        ButtonType answer = dialogs.ask(
                "Save the changes to " + session.title() + "?",
                "They are lost if you don't.",
                SAVE,
                DISCARD,
                ButtonType.CANCEL);
        return answer.equals(DISCARD) || (answer.equals(SAVE) && save());
    }

    private boolean saveTo(Path picked) {
        return dialogs.attempt("The project was not saved", () -> {
            Path file = RealPaths.real(picked);
            sources().protectFrom(picked);
            exports.makeRelativeTo(file);
            session.save(file);
            settings.addRecent(file);
            bench.messages().dismiss(Messages.Topic.DISK);
            List<String> languages = exports.afterSave(new ProgressDialog(dialogs)::export);
            status.accept("Saved " + file
                    + (languages.isEmpty() ? "" : ", and exported it to " + Names.listed(languages, "and")));
        });
    }
}
