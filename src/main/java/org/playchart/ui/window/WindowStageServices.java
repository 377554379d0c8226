package org.playchart.ui.window;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import org.playchart.editor.MediaImport;
import org.playchart.editor.Messages;
import org.playchart.editor.Workbench;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.scene.PointsTool;
import org.playchart.editor.stage.KindEdits;
import org.playchart.editor.tiles.TileBrush;
import org.playchart.project.FileProblem;
import org.playchart.project.media.PngImage;
import org.playchart.stage.LookType;
import org.playchart.ui.canvas.StageCanvas;
import org.playchart.ui.controls.StageServices;
import org.playchart.ui.controls.Widgets;
import org.playchart.ui.dialogs.Dialogs;
import org.playchart.ui.dialogs.GenreDialog;
import org.playchart.ui.dialogs.TileSizeDialog;
import org.playchart.ui.files.FilePicker;
import org.playchart.ui.game.AudioOutput;
import org.playchart.ui.game.ImageCache;

/** The dialogs and the audio output that the stage's forms and canvas need. */
final class WindowStageServices implements StageServices, AutoCloseable {
    final StageCanvas canvas;
    private final Workbench bench;
    private final FilePicker picker;
    private final Dialogs dialogs;
    private final AudioOutput audio = new AudioOutput();

    WindowStageServices(Workbench bench, FilePicker picker, Dialogs dialogs) {
        this.bench = bench;
        this.picker = picker;
        this.dialogs = dialogs;
        canvas = new StageCanvas(bench, this);
    }

    @Override
    public Optional<String> pickMedia(boolean sound) {
        return picker.media(dialogs.owner(), bench.session().file(), sound).flatMap(this::importMedia);
    }

    @Override
    public Optional<String> importMedia(Path file) {
        try {
            return Optional.of(MediaImport.importFile(bench.session(), file));
        } catch (FileProblem problem) {
            bench.messages().show(Messages.Topic.REFUSAL, problem.getMessage());
            return Optional.empty();
        }
    }

    @Override
    public void playSound(String sound) {
        audio.stopAll();
        audio.play(sound, bench.session().media());
    }

    @Override
    public void stopSound() {
        audio.stopAll();
    }

    @Override
    public void putGameIn(String state) {
        new GenreDialog(bench, state).show(dialogs);
    }

    @Override
    public void addLook(LookType type) {
        canvas.addLook(type);
    }

    @Override
    public List<MenuItem> placementItems() {
        Stream<MenuItem> kinds = StageEdits.kinds(bench.session().current()).stream()
                .skip(1)
                .map(kind -> Widgets.item(kind.name(), () -> canvas.place(kind.name())));
        return Stream.concat(kinds, Stream.of(Widgets.item("A new kind of actor", this::placeNewKind)))
                .toList();
    }

    @Override
    public void placeNewKind() {
        canvas.place(FreshNames.kindName("Actor", bench.session().current()));
        bench.session().amend(editor -> KindEdits.add(editor, ""));
    }

    @Override
    public TileBrush brush() {
        return canvas.brush();
    }

    @Override
    public ImageCache images() {
        return canvas.images();
    }

    @Override
    public void focusCanvas() {
        canvas.requestFocus();
    }

    @Override
    public void addTileSheet(String file) {
        dialogs.attempt("The sheet could not be read", () -> {
            PngImage png = PngImage.read(file, bench.session().media().read(file));
            new TileSizeDialog(file, png, images())
                    .ask(dialogs)
                    .ifPresent(cut -> brush().addSheet(cut.sheet(bench.session(), file), cut.size()));
        });
        focusCanvas();
    }

    @Override
    public void drawPath() {
        PointsTool.path(bench.session(), bench.focus()).ifPresent(canvas::use);
    }

    @Override
    public void close() {
        audio.close();
    }
}
