package org.playchart.editor.persistence;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.editor.EditorSession;
import org.playchart.editor.Messages;
import org.playchart.exporter.ExportPlan;
import org.playchart.exporter.ExportRefusal;
import org.playchart.exporter.ExportSource;
import org.playchart.exporter.TargetLanguage;
import org.playchart.exporter.document.DocumentFormat;
import org.playchart.exporter.document.ProvenanceStamp;
import org.playchart.exporter.handover.SaveEffect;
import org.playchart.exporter.page.PlayablePage;
import org.playchart.importer.Importers;
import org.playchart.project.ExportDestination;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.disk.DestinationPaths;
import org.playchart.project.disk.InputFiles;
import org.playchart.project.disk.OutputFiles;
import org.playchart.project.disk.RealPaths;
import org.playchart.project.format.ProjectFile;

/** The places that the open project is exported to. Outside its own folder, only one that the designer has picked is written. */
public record ExportDestinations(
        EditorSession session, Settings settings, Messages messages, Supplier<InputFiles> inputs) {
    private static final String PICKED = "exportFolders";
    private static final String LATEST = "exportTarget";

    /** Builds an export, as {@link ExportPlan#of} does. Empty if the designer cancels. */
    public interface DeliveryBuilder {
        Optional<ExportPlan> make(Project project, Path file, String title, ExportDestination destination)
                throws FileProblem, ExportRefusal;
    }

    public Optional<ExportDestination> remembered(TargetLanguage target) {
        return session.current().project().exports().stream()
                .filter(destination -> destination.target().equalsIgnoreCase(target.word()))
                .findFirst();
    }

    /** The folder as the project stores it: relative to its file, or absolute until it has one. */
    public String spelled(Path folder) {
        return session.file()
                .map(file -> DestinationPaths.spelled(folder, file))
                .orElse(folder.toAbsolutePath().toString());
    }

    /** The project's file, or a placeholder until it has one. */
    public Path file() {
        return session.file().orElse(Path.of(ProjectFile.EXTENSION));
    }

    public ExportSource source() {
        return new ExportSource(session.current().project(), session.title(), session.file(), Importers::opens);
    }

    public OutputFiles outputs(ExportPlan delivery) throws FileProblem {
        return new OutputFiles(inputs.get(), delivery.outputs(source()));
    }

    /**
     * Writes an export whose overwrites the designer has confirmed, and remembers it as that language's destination.
     */
    public void export(TargetLanguage target, ExportDestination destination, ExportPlan delivery) throws FileProblem {
        messages.dismiss(Messages.Topic.EXPORT);
        Optional<String> warning = warning(delivery);
        outputs(delivery).force();
        warning.ifPresent(this::report);
        settings.put(LATEST, target.word());
        allow(delivery.folder());
        remember(target, destination);
    }

    /** Writes a picture, diagram or table of the chart on the canvas. The designer has agreed to replace the file. */
    public void writeDocument(DocumentFormat format, Path file, byte[] content) throws FileProblem {
        ProvenanceStamp stamp = new ProvenanceStamp(source(), session.current().chart(), format);
        new OutputFiles(inputs.get(), stamp.outputs(file, content)).force();
    }

    /** The designer has agreed to replace the file. */
    public void writePage(PlayablePage page, Path file) throws FileProblem {
        new OutputFiles(inputs.get(), page.outputs(source(), file)).force();
    }

    /** The language to offer first: the one last exported to, unless the project remembers only others. */
    public TargetLanguage defaultTarget() {
        return Collections.max(
                List.of(TargetLanguage.values()),
                Comparator.<TargetLanguage, Boolean>comparing(
                                target -> remembered(target).isPresent())
                        .thenComparing(target -> target.word().equals(settings.text(LATEST))));
    }

    public void remember(TargetLanguage target, ExportDestination destination) {
        Optional<ExportDestination> old = remembered(target);
        change(all -> old.isEmpty()
                ? Stream.concat(all, Stream.of(destination))
                : all.map(each -> each.equals(old.get()) ? destination : each));
    }

    public void forget(TargetLanguage target) {
        remembered(target).ifPresent(old -> change(all -> all.filter(each -> !each.equals(old))));
    }

    /** Makes relative the folders that were picked before the project had a file. */
    public void makeRelativeTo(Path file) {
        if (session.file().isEmpty()) {
            change(all -> all.map(each -> new File(each.folder()).isAbsolute()
                    ? each.withFolder(DestinationPaths.spelled(new File(each.folder()).toPath(), file))
                    : each));
        }
    }

    /** Runs the exports that are set to run on save, and returns their languages. Errors are shown, not thrown. */
    public List<String> afterSave(DeliveryBuilder maker) {
        messages.dismiss(Messages.Topic.EXPORT);
        List<String> done = new ArrayList<>();
        for (ExportDestination destination : session.current().project().exports()) {
            if (!destination.onSave()) {
                continue;
            }
            try {
                Optional<ExportPlan> delivery =
                        maker.make(session.current().project(), file(), session.title(), destination);
                if (delivery.isEmpty()) {
                    report("Saved, but the export was cancelled.");
                    break;
                } else if (writeIfAllowed(delivery.get(), maker)) {
                    done.add(TargetLanguage.named(destination.target(), "").title);
                }
            } catch (ExportRefusal refusal) {
                report("Saved, but not exported. Fix this first: "
                        + refusal.problems().get(0).described());
            } catch (FileProblem problem) {
                report("Saved, but not exported. " + problem.getMessage());
            }
        }
        return done;
    }

    /** Whether the folder is the project's own, or really leads to one that the designer has picked or allowed. */
    public boolean mayUse(Path folder) throws FileProblem {
        if (session.file().isPresent() && DestinationPaths.isAtHome(folder, file())) {
            return true;
        }
        String place = realPath(folder);
        return settings.text(PICKED).lines().anyMatch(place::equals);
    }

    /** Records that the designer has picked or allowed the folder. */
    public void allow(Path folder) throws FileProblem {
        settings.put(
                PICKED,
                Stream.concat(settings.text(PICKED).lines(), Stream.of(realPath(folder)))
                        .distinct()
                        .collect(Collectors.joining("\n")));
        settings.save();
    }

    /** Resolves links, except on another drive or machine, which must not be touched before it is allowed. */
    public String realPath(Path folder) throws FileProblem {
        Path real = RealPaths.shareRoot(folder, file()) ? RealPaths.real(folder) : folder;
        // The settings hold one on each line, so a line break in a name would allow a second folder.
        return real.toString().replaceAll("\\R", "?");
    }

    private boolean writeIfAllowed(ExportPlan delivery, DeliveryBuilder maker) throws FileProblem {
        if (!mayUse(delivery.folder())) {
            report(
                    "This project wants to export to " + realPath(delivery.folder())
                            + ", outside its own folder, at every save.",
                    new Messages.Answer("Allow", () -> allowAndExport(delivery.folder(), maker)));
            return false;
        }
        Optional<String> warning = warning(delivery);
        outputs(delivery).write("To replace what is there, use Export.");
        warning.ifPresent(this::report);
        return true;
    }

    /** It must be asked for before the last export is replaced. */
    private static Optional<String> warning(ExportPlan delivery) throws FileProblem {
        List<String> changes = Stream.concat(
                        delivery.breakingChanges().stream(),
                        delivery.effectsOnSaves().stream()
                                .filter(SaveEffect::harmful)
                                .map(SaveEffect::text))
                .toList();
        return changes.stream()
                .findFirst()
                .map(first -> "Exported. Tell the game's programmer to read " + delivery.changesFile() + ": " + first
                        + (changes.size() > 1 ? ", and " + (changes.size() - 1) + " more." : "."));
    }

    private void allowAndExport(Path folder, DeliveryBuilder maker) {
        try {
            allow(folder);
            afterSave(maker);
        } catch (FileProblem problem) {
            report("Not exported. " + problem.getMessage());
        }
    }

    private void change(UnaryOperator<Stream<ExportDestination>> change) {
        session.edit(editor -> editor.with(editor.project()
                .withExports(change.apply(editor.project().exports().stream()).toList())));
    }

    private void report(String text, Messages.Answer... answers) {
        messages.show(Messages.Topic.EXPORT, text, answers);
    }
}
