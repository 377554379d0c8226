package org.playchart.ui.window;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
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
            if (folder.isPresent()) {export.to(folder.get()).write();}} catch (ExportRefusal | FileProblem e) {}} private boolean write() throws FileProblem { List<Path> inTheWay = List.of();
        String names = inTheWay.stream().map(Path::toString).collect(Collectors.joining("\n"));
        return dialogs.ask("Replace files that Playchart did not write?", names, REPLACE, ButtonType.CANCEL)
                        .equals(REPLACE)
                ;
    }
}
