package org.playchart.ui.window;

import java.util.List;
import java.util.function.Supplier;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.diagram.Palette;

/** What can be done with files. */
final class FileVerbs {
    final Verb home;
    final Verb export;
    private final VerbMenu menu;

    FileVerbs(Documents documents, Supplier<Palette> palette, Runnable welcome, Runnable quit) {
        home = Verb.of("Samples and recent files", welcome)
                .icon(Feather.HOME)
                .keys("Shortcut+Shift+O")
                .anywhere();
        export = Verb.of("Export to a game…", documents::export)
                .icon(Feather.UPLOAD)
                .keys("Shortcut+E")
                .inBothViews();
        menu = new VerbMenu(
                "File",
                List.of(
                        List.of(
                                Verb.of("New", documents::startNew)
                                        .icon(Feather.FILE)
                                        .keys("Shortcut+N")
                                        .anywhere(),
                                Verb.of("Open or import…", documents::pickAndOpen)
                                        .icon(Feather.FOLDER)
                                        .keys("Shortcut+O")
                                        .anywhere(),
                                Verb.of("Import from the clipboard", documents::pasteFromClipboard)
                                        .icon(Feather.CLIPBOARD)
                                        .keys("Shortcut+Shift+V")
                                        .anywhere(),
                                home),
                        List.of(
                                Verb.of("Save", documents::save)
                                        .icon(Feather.SAVE)
                                        .keys("Shortcut+S")
                                        .inBothViews(),
                                Verb.of("Save as…", documents::saveAs)
                                        .icon(Feather.SAVE)
                                        .keys("Shortcut+Shift+S")
                                        .inBothViews()),
                        List.of(
                                export,
                                Verb.of("Share as a picture or diagram…", () -> documents.share(palette.get()))
                                        .explained("PNG, SVG, Mermaid, PlantUML, SCXML or XState")
                                        .icon(Feather.SHARE)
                                        .keys("Shortcut+Shift+E")
                                        .inBothViews(),
                                Verb.of("Copy as a picture", () -> documents.copyPicture(palette.get()))
                                        .icon(Feather.IMAGE)
                                        .keys("Shortcut+Shift+C")),
                        List.of(Verb.of("Quit", quit)
                                .icon(Feather.LOG_OUT)
                                .keys("Shortcut+Q")
                                .anywhere())));
    }

    VerbMenu menu() {
        return menu;
    }
}
