package org.playchart.ui.window;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import org.playchart.chart.Problem;
import org.playchart.editor.Session;
import org.playchart.exporter.Export;
import org.playchart.exporter.ExportRefusal;
import org.playchart.exporter.Target;
import org.playchart.project.FileProblem;

/** Exports the open project into a folder that the designer picks. */
record Exporting(Session session, FilePicker picker, Dialogs dialogs, Consumer<String> status) {
    private static final ButtonType REPLACE = new ButtonType("Replace", ButtonBar.ButtonData.YES);

    void export(Target target) {
        try {
            Export export = Export.of(session.draft().project(), target, "");
            Optional<Path> folder = picker.folder(dialogs.owner(), session.file());
            if (folder.isPresent() && write(export, folder.get())) {
                status.accept("Exported " + String.join(", ", export.files().keySet()) + " to " + folder.get());
            }
        } catch (ExportRefusal refusal) {
            dialogs.tell(
                    "Fix these before exporting",
                    refusal.problems().stream().map(Problem::described).collect(Collectors.joining("\n")));
        } catch (FileProblem problem) {
            dialogs.tell("The export was not written", problem.getMessage());
        }
    }

    private boolean write(Export export, Path folder) throws FileProblem {
        List<Path> inTheWay = export.write(folder, false);
        if (inTheWay.isEmpty()) {
            return true;
        }
        String names = inTheWay.stream().map(Path::toString).collect(Collectors.joining("\n"));
        return dialogs.ask("Replace files that Playchart did not write?", names, REPLACE, ButtonType.CANCEL)
                        .equals(REPLACE)
                && export.write(folder, true).isEmpty();
    }
}
