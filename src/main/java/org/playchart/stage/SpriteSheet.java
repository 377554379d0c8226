package org.playchart.stage;

import java.util.Comparator;
import java.util.Optional;

/** The image on which a kind's clips are picked. */
public record SpriteSheet(String file, int columns, int rows) {
    /** Of its images that follow its clips, the one with the most frames. */
    public static Optional<SpriteSheet> of(ActorKind kind) {
        return kind.allScenes()
                .flatMap(scene -> scene.show().stream())
                .filter(look -> look.type() == LookType.IMAGE && !look.texts().containsKey("frame"))
                .flatMap(look -> of(look).stream())
                .max(Comparator.comparingInt(SpriteSheet::frames));
    }

    /** Empty if expressions give its columns or rows. */
    public static Optional<SpriteSheet> of(ActorPart<LookType> image) {
        String columns = image.text("columns").strip();
        String rows = image.text("rows").strip();
        return columns.matches("[1-9]\\d{0,3}") && rows.matches("[1-9]\\d{0,3}")
                ? Optional.of(new SpriteSheet(image.text("file"), Integer.parseInt(columns), Integer.parseInt(rows)))
                : Optional.empty();
    }

    public int frames() {
        return columns * rows;
    }
}
