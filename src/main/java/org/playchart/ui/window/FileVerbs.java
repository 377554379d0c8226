package org.playchart.ui.window;

import java.util.List;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.editor.Samples;
import org.playchart.exporter.Target;

/** What can be done with files. */
final class FileVerbs {
    final Verb export;
    private final VerbMenu menu;

    FileVerbs(Documents documents, Exporting exporting, Runnable quit) {
        export = Verb.of("Export to Java…", () -> exporting.export(Target.JAVA))
                .icon(Feather.UPLOAD)
                .keys("Shortcut+E");
        menu = new VerbMenu(
                "File",
                List.of(
                        List.of(
                                Verb.of("New", documents::startNew)
                                        .icon(Feather.FILE)
                                        .keys("Shortcut+N"),
                                Verb.of("Open or import…", documents::pickAndOpen)
                                        .icon(Feather.FOLDER)
                                        .keys("Shortcut+O")),
                        Samples.NAMES.stream()
                                .map(name -> Verb.of("Sample: " + name, () -> documents.openSample(name))
                                        .icon(Feather.GIFT))
                                .toList(),
                        List.of(
                                Verb.of("Save", documents::save)
                                        .icon(Feather.SAVE)
                                        .keys("Shortcut+S"),
                                Verb.of("Save as…", documents::saveAs)
                                        .icon(Feather.SAVE)
                                        .keys("Shortcut+Shift+S"),
                                export),
                        List.of(Verb.of("Quit", quit).icon(Feather.LOG_OUT).keys("Shortcut+Q"))));
    }

    VerbMenu menu() {
        return menu;
    }
}
