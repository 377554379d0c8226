package org.playchart.ui.inspector;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.playchart.editor.EditorSession;
import org.playchart.editor.MediaImport;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.stage.MusicEdits;
import org.playchart.editor.stage.SceneTexts;
import org.playchart.stage.Music;
import org.playchart.ui.controls.Widgets;

/** The Music section of a scene's form. */
record MusicRows(InspectorForm form, SceneId scene) {
    static List<?> structure(Music music) {
        return List.of(music.equals(Music.NONE), music.file());
    }

    void add(EditorState start) {
        form.section("Music", Widgets.menuButton(Feather.MUSIC, "Choose music", this::choices));
        Music music = edits().read(start);
        if (music.equals(Music.NONE)) {
            return;
        }
        HBox row = Widgets.row(InspectorForm.stretched(
                Widgets.label(music.file().isEmpty() ? "The tune that is playing" : music.file())));
        if (!music.file().isEmpty()) {
            row.getChildren().add(listenButton(music.file()));
        }
        row.getChildren().add(Widgets.iconButton(Feather.TRASH_2, "Remove the music", () -> set(Music.NONE)));
        form.add(row);
        form.row("Volume", form.code("From 0 to 1, the loudest", new SceneTexts(scene).volume()));
    }

    private List<MenuItem> choices() {
        EditorSession session = form.bench().session();
        List<MenuItem> items = new ArrayList<>();
        MusicEdits.BUNDLED.forEach(tune ->
                items.add(Widgets.item(tune.getValue(), () -> use(MediaImport.importBundled(session, tune.getKey())))));
        MusicEdits.tunesInUse(session.current()).stream()
                .filter(file -> MusicEdits.BUNDLED.stream()
                        .noneMatch(tune -> tune.getKey().equals(file)))
                .forEach(file -> items.add(Widgets.item(file, () -> use(file))));
        items.add(Widgets.item(
                "A WAV or Ogg file…", () -> form.services().pickMedia(true).ifPresent(this::use)));
        items.add(new SeparatorMenuItem());
        items.add(Widgets.item("The same tune, quieter", () -> set(Music.NONE.withVolume("0.4"))));
        items.add(Widgets.item("Silence", () -> set(Music.NONE.withVolume("0"))));
        return items;
    }

    private ToggleButton listenButton(String file) {
        ToggleButton listen = new ToggleButton("Listen", new FontIcon(Feather.VOLUME_2));
        listen.setMinWidth(Region.USE_PREF_SIZE);
        listen.selectedProperty().addListener((property, was, listening) -> {
            if (listening) {
                form.services().playSound(file);
            } else {
                form.services().stopSound();
            }
        });
        // It stops when the designer turns to anything else.
        listen.focusedProperty()
                .addListener((property, was, focused) -> listen.setSelected(listen.isSelected() && focused));
        return listen;
    }

    private void use(String file) {
        form.edit(editor -> edits().useTune(editor, file));
    }

    private void set(Music music) {
        form.edit(editor -> edits().set(editor, music));
    }

    private MusicEdits edits() {
        return new MusicEdits(scene);
    }
}
