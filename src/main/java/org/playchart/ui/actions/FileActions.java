package org.playchart.ui.actions;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.diagram.paint.Palette;
import org.playchart.system.OperatingSystem;
import org.playchart.ui.files.FileCommands;

/** The actions of the File menu. */
public final class FileActions {
    final UiAction home;
    final UiAction export;
    private final ActionMenu menu;

    public FileActions(
            FileCommands fileCommands,
            ReviewActions review,
            TranslationActions translation,
            Supplier<Palette> palette,
            Runnable welcome,
            Runnable quit) {
        home = UiAction.of("Samples and recent files", welcome)
                .icon(Feather.HOME)
                .keys("Shortcut+Shift+O")
                .anywhere();
        export = UiAction.of("Export to a game…", fileCommands::export)
                .icon(Feather.UPLOAD)
                .keys("Shortcut+E")
                .inBothViews();
        menu = new ActionMenu(
                "File",
                List.of(
                        List.of(
                                UiAction.of("New", fileCommands::startNew)
                                        .icon(Feather.FILE)
                                        .keys("Shortcut+N")
                                        .anywhere(),
                                UiAction.of("Open or import…", fileCommands::pickAndOpen)
                                        .icon(Feather.FOLDER)
                                        .keys("Shortcut+O")
                                        .anywhere(),
                                UiAction.of("Import from the clipboard", fileCommands::pasteFromClipboard)
                                        .icon(Feather.CLIPBOARD)
                                        .keys("Shortcut+Shift+V")
                                        .anywhere(),
                                home),
                        List.of(
                                UiAction.of("Save", fileCommands::save)
                                        .icon(Feather.SAVE)
                                        .keys("Shortcut+S")
                                        .inBothViews(),
                                UiAction.of("Save as…", fileCommands::saveAs)
                                        .icon(Feather.SAVE)
                                        .keys("Shortcut+Shift+S")
                                        .inBothViews()),
                        List.of(
                                export,
                                UiAction.of("Share as a playable page…", fileCommands::sharePage)
                                        .explained("One HTML file that plays the game in any browser")
                                        .icon(Feather.GLOBE)
                                        .inBothViews(),
                                UiAction.of("Share as a picture or diagram…", () -> fileCommands.share(palette.get()))
                                        .explained("PNG, SVG, Mermaid, PlantUML, SCXML or XState")
                                        .icon(Feather.SHARE)
                                        .keys("Shortcut+Shift+E")
                                        .inBothViews(),
                                UiAction.of("Copy as a picture", () -> fileCommands.copyPicture(palette.get()))
                                        .icon(Feather.IMAGE)
                                        .keys("Shortcut+Shift+C")),
                        translation.files,
                        List.of(
                                review.testers,
                                review.compareWithFile,
                                review.compareWithLastCommit,
                                UiAction.of("Set up git for a team…", fileCommands::setUpGit)
                                        .explained("Lets git merge two designers' changes to a project")
                                        .icon(Feather.GIT_MERGE)
                                        .inBothViews()),
                        programActions(fileCommands, quit)));
    }

    private static List<UiAction> programActions(FileCommands fileCommands, Runnable quit) {
        List<UiAction> actions = new ArrayList<>();
        fileCommands
                .associationOffer()
                .ifPresent(offer -> actions.add(UiAction.of("Open files with a double-click…", offer::show)
                        .icon(Feather.LINK)
                        .anywhere()));
        // On macOS, JavaFX has its own Quit in the program's menu, which closes the window in the same way.
        if (OperatingSystem.CURRENT != OperatingSystem.MACOS) {
            actions.add(UiAction.of("Quit", quit)
                    .icon(Feather.LOG_OUT)
                    .keys("Shortcut+Q")
                    .anywhere());
        }
        return actions;
    }

    ActionMenu menu() {
        return menu;
    }
}
