package org.playchart.ui.window;

import java.util.List;
import org.kordamp.ikonli.feather.Feather;

/** What can be done with files. */
final class FileVerbs {
    final Verb home;
    final Verb export;
    private final VerbMenu menu;

    FileVerbs(Documents documents, Runnable welcome, Runnable quit) {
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
                                home),
                        List.of(
                                Verb.of("Save", documents::save)
                                        .icon(Feather.SAVE)
                                        .keys("Shortcut+S")
                                        .inBothViews(),
                                Verb.of("Save as…", documents::saveAs)
                                        .icon(Feather.SAVE)
                                        .keys("Shortcut+Shift+S")
                                        .inBothViews(),
                                export),
                        List.of(Verb.of("Quit", quit)
                                .icon(Feather.LOG_OUT)
                                .keys("Shortcut+Q")
                                .anywhere())));
    }

    VerbMenu menu() {
        return menu;
    }
}
