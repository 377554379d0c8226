package org.playchart.editor.stage;

import java.util.Optional;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.references.NameReference;
import org.playchart.editor.references.Usages;
import org.playchart.stage.tiles.TileFilter;

/** Gives a tile another name. */
public final class TileRenaming {
    private TileRenaming() {}

    /** The texts follow, unless the old name still stands for other tiles or for actors. A blank name leaves it none. */
    public static EditorState rename(EditorState editor, String id, String typed) {
        String old = StageEdits.stage(editor.project()).tile(id).orElseThrow().name();
        String name = typed.isBlank() ? "" : RenameEdits.word(typed);
        EditorState named = StageEdits.changeStage(
                editor,
                stage -> stage.withTiles(stage.tiles().stream()
                        .map(tile -> tile.id().equals(id) ? tile.withName(name) : tile)
                        .toList()));
        boolean follows = !name.isEmpty()
                && !TileFilter.WALLS_AND_PLATFORMS.words().contains(old)
                && StageEdits.stage(named.project()).tileWords().noneMatch(old::equals)
                && StageEdits.kinds(named).stream()
                        .noneMatch(
                                kind -> kind.name().equals(old) || kind.tags().contains(old));
        return RenameEdits.requireNoNewErrors(
                editor,
                named.with(Usages.replaced(
                        named.project(),
                        (reference, site) -> Optional.of(name)
                                .filter(unused -> follows
                                        && reference.role() == NameReference.NameRole.KIND
                                        && reference.name().equals(old)))));
    }
}
