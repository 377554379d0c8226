package org.playchart.ui.files;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.event.ActionEvent;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.playchart.chart.Problem;
import org.playchart.editor.EditorSession;
import org.playchart.editor.persistence.ExportDestinations;
import org.playchart.exporter.CodeExport;
import org.playchart.exporter.ExportPlan;
import org.playchart.exporter.ExportRefusal;
import org.playchart.exporter.TargetLanguage;
import org.playchart.exporter.handover.SaveEffect;
import org.playchart.project.ExportDestination;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.disk.DestinationPaths;
import org.playchart.ui.controls.Widgets;
import org.playchart.ui.dialogs.Dialogs;
import org.playchart.ui.dialogs.ProgressDialog;

/** Exports the charts as code: a language and its options on the left, and on the right the code as it will be written. */
final class ExportDialog {
    private static final ButtonType EXPORT = new ButtonType("Export", ButtonBar.ButtonData.OK_DONE);
    private static final ButtonType REPLACE = new ButtonType("Replace", ButtonBar.ButtonData.OTHER);

    private static final ButtonType ALLOW = new ButtonType("Allow", ButtonBar.ButtonData.OTHER);

    /** The files that would be exported, snippets that use them, and any warning. */
    private record ExportPreview(Map<String, String> files, List<String> snippets, boolean possible, String warning) {
        static ExportPreview refused(String why) {
            return new ExportPreview(Map.of(), List.of(), false, why);
        }
    }

    private final ExportDestinations exports;
    private final FilePicker picker;
    private final Dialogs dialogs;
    private final Runnable sharePage;
    private final ExportOptionsPane options;
    private final CodePreview code = new CodePreview();
    private final BooleanProperty disabled = new SimpleBooleanProperty(true);
    /** A large chart takes a moment, and only the latest preview is wanted. */
    private final ExecutorService worker = new ThreadPoolExecutor(
            1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(1), new ThreadPoolExecutor.DiscardOldestPolicy());

    private Optional<String> outcome = Optional.empty();

    ExportDialog(ExportDestinations exports, FilePicker picker, Dialogs dialogs, Runnable sharePage) {
        this.sharePage = sharePage;
        this.exports = exports;
        this.picker = picker;
        this.dialogs = dialogs;
        options = new ExportOptionsPane(exports, this::pickFolder);
    }

    /** Returns the message for the status bar, if anything was exported. */
    Optional<String> show() {
        options.onChange(this::refresh);
        refresh();
        Hyperlink page = Widgets.link(PageDialog.TITLE + "…", () -> {
            options.getScene().getWindow().hide();
            Platform.runLater(sharePage);
        });
        page.setMinWidth(Region.USE_PREF_SIZE);
        VBox preview = new VBox(
                6,
                code,
                Widgets.row(
                        Widgets.paragraph(
                                "The code is the charts alone. The stage, with its art and sound, is not part of it.",
                                Styles.TEXT_MUTED),
                        page));
        VBox.setVgrow(code, Priority.ALWAYS);
        HBox content = new HBox(20, options, preview);
        HBox.setHgrow(preview, Priority.ALWAYS);
        content.setPrefWidth(Math.min(1120, dialogs.owner().getWidth() - 80));
        content.setMinHeight(Math.max(480, Math.min(720, dialogs.owner().getHeight() - 230)));
        dialogs.show(content, this::prepare, EXPORT, ButtonType.CLOSE);
        worker.shutdownNow();
        return outcome;
    }

    private void prepare(DialogPane pane) {
        pane.lookupButton(EXPORT).disableProperty().bind(disabled);
        pane.lookupButton(EXPORT).addEventFilter(ActionEvent.ACTION, press -> {
            outcome = options.hasFolder() || pickFolder() ? export() : Optional.empty();
            if (outcome.isEmpty()) {
                press.consume();
            }
        });
    }

    private boolean pickFolder() {
        Optional<Path> folder =
                picker.folder(options.getScene().getWindow(), exports.session().file());
        return folder.isPresent()
                && new Dialogs(options.getScene().getWindow()).attempt("This folder cannot be used", () -> {
                    exports.allow(folder.get());
                    options.setFolder(exports.spelled(folder.get()));
                });
    }

    private Optional<String> export() {
        EditorSession session = exports.session();
        Dialogs above = new Dialogs(options.getScene().getWindow());
        try {
            ExportPlan delivery = new ProgressDialog(above)
                    .export(session.current().project(), exports.file(), session.title(), options.destination())
                    .orElse(null);
            if (delivery == null) {
                return Optional.empty();
            }
            if (!exports.mayUse(delivery.folder())
                    && !above.ask(
                                    "Export outside the project's folder?",
                                    "This project names a folder that you have not picked on this machine:\n"
                                            + exports.realPath(delivery.folder()),
                                    ALLOW,
                                    ButtonType.CANCEL)
                            .equals(ALLOW)) {
                return Optional.empty();
            }
            String inTheWay = String.join("\n", exports.outputs(delivery).objections());
            if (!inTheWay.isEmpty()
                    && !above.ask(
                                    "Replace files that are not this project's export?",
                                    "What they hold now will be lost.\n" + inTheWay,
                                    REPLACE,
                                    ButtonType.CANCEL)
                            .equals(REPLACE)) {
                return Optional.empty();
            }
            exports.export(options.target(), options.destination(), delivery);
            return Optional.of(
                    "Exported. Give the programmer " + delivery.page().orElseThrow() + ", in " + delivery.folder());
        } catch (ExportRefusal | FileProblem problem) {
            above.showMessage("The export was not written", Objects.requireNonNullElse(problem.getMessage(), ""));
            return Optional.empty();
        }
    }

    private void refresh() {
        Project project = exports.session().current().project();
        String title = exports.session().title();
        TargetLanguage target = options.target();
        ExportDestination destination = options.destination();
        Optional<Path> folder = readableFolder(destination);
        worker.execute(() -> {
            ExportPreview preview = preview(project, folder, title, target, destination);
            Platform.runLater(() -> {
                disabled.set(!preview.possible());
                code.show(preview.files(), preview.snippets(), preview.warning());
            });
        });
    }

    /** The folder to search for the last export. A bad folder is reported only when Export is pressed. */
    private Optional<Path> readableFolder(ExportDestination destination) {
        try {
            Path folder = DestinationPaths.folderOf(destination, exports.file());
            return options.hasFolder() && exports.mayUse(folder) ? Optional.of(folder) : Optional.empty();
        } catch (FileProblem unusable) {
            return Optional.empty();
        }
    }

    private static ExportPreview preview(
            Project project,
            Optional<Path> folder,
            String title,
            TargetLanguage target,
            ExportDestination destination) {
        Optional<String> objection = target.packageError(destination.packageName());
        try {
            CodeExport export = CodeExport.of(project, target, objection.isPresent() ? "" : destination.packageName())
                    .withHandoverPage(title, destination.adapter());

            if (objection.isPresent()) {
                return new ExportPreview(export.files(), export.snippets(), false, objection.get() + ".");
            }
            List<String> breakages =
                    folder.isEmpty() ? List.of() : export.to(folder.get()).breakingChanges();
            List<SaveEffect> effects =
                    folder.isEmpty() ? List.of() : export.to(folder.get()).effectsOnSaves();
            return new ExportPreview(
                    export.files(),
                    export.snippets(),
                    true,
                    (bulleted(
                                            "What this patch does to players' saves:",
                                            effects.stream()
                                                    .map(SaveEffect::text)
                                                    .toList())
                                    + "\n"
                                    + bulleted(
                                            "Since the last export, these changes break the game's code. Tell its programmer:",
                                            breakages))
                            .strip());
        } catch (ExportRefusal refusal) {
            return ExportPreview.refused(bulleted(
                    "Fix these before exporting:",
                    refusal.problems().stream().map(Problem::described).toList()));
        } catch (FileProblem problem) {
            return ExportPreview.refused(problem.getMessage());
        }
    }

    private static String bulleted(String headline, List<String> items) {
        return items.isEmpty() ? "" : headline + "\n•  " + String.join("\n•  ", items);
    }
}
