package org.playchart.editor.tiles;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.stage.KindEdits;
import org.playchart.stage.Stage;
import org.playchart.stage.tiles.Tile;

/** Adding, changing and removing the stage's tiles. */
public final class TileEdits {
    private static final List<String> COLOURS =
            List.of("#38bdf8", "#4ade80", "#facc15", "#f472b6", "#a78bfa", "#fb923c", "#94a3b8");

    private TileEdits() {}

    /** With those of the tiles that it lacks. */
    public static EditorState add(EditorState editor, Collection<Tile> tiles) {
        return StageEdits.changeStage(editor, stage -> stage.plusTiles(tiles));
    }

    public static EditorState change(EditorState editor, List<Tile> tiles, UnaryOperator<Tile> change) {
        Set<String> ids = tiles.stream().map(Tile::id).collect(Collectors.toSet());
        return StageEdits.changeStage(
                add(editor, tiles),
                stage -> stage.withTiles(stage.tiles().stream()
                        .map(tile -> ids.contains(tile.id()) ? change.apply(tile) : tile)
                        .toList()));
    }

    public static EditorState rename(EditorState editor, List<Tile> tiles, String typed) {
        String name = typed.isBlank() ? "" : RenameEdits.word(typed);
        return followed(editor, change(editor, tiles, tile -> tile.withName(name)));
    }

    /** {@code typed} lists them with commas. */
    public static EditorState tag(EditorState editor, List<Tile> tiles, String typed) {
        List<String> tags = Arrays.stream(typed.split(",", -1))
                .filter(tag -> !tag.isBlank())
                .map(RenameEdits::word)
                .distinct()
                .toList();
        return followed(editor, change(editor, tiles, tile -> tile.withTags(tags)));
    }

    public static EditorState recolour(EditorState editor, List<Tile> tiles, String colour) {
        return change(editor, tiles, tile -> tile.withColour(colour));
    }

    /** They are erased from every scene. */
    public static EditorState remove(EditorState editor, Predicate<Tile> removed) {
        return StageEdits.changeStage(editor, stage -> {
            Stage left = stage;
            for (Tile tile : Lists.without(stage.tiles(), removed.negate())) {
                left = left.withoutTile(tile.id());
            }
            return left;
        });
    }

    /** A tile of one colour, which the stage does not have yet. */
    public static Tile newPlain(Stage stage) {
        long plain =
                stage.tiles().stream().filter(tile -> tile.picture() == null).count();
        return Tile.plain(FreshNames.id("t"), "", COLOURS.get((int) (plain % COLOURS.size())), Tile.Collision.SOLID);
    }

    /** Where one word has given way to another and now stands for nothing, the texts that use it follow. */
    private static EditorState followed(EditorState before, EditorState after) {
        List<String> had = words(before);
        List<String> has = words(after);
        List<String> lost = Lists.without(had, has::contains);
        List<String> gained = Lists.without(has, had::contains);
        return RenameEdits.requireNoNewErrors(
                before,
                lost.size() == 1 && gained.size() == 1 ? KindEdits.renamed(after, lost.get(0), gained.get(0)) : after);
    }

    private static List<String> words(EditorState editor) {
        Stage stage = StageEdits.stage(editor.project());
        return Stream.concat(
                        stage.tileWords(),
                        stage.kinds().stream()
                                .flatMap(kind -> Stream.concat(Stream.of(kind.name()), kind.tags().stream())))
                .distinct()
                .toList();
    }
}
