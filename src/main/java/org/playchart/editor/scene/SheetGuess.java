package org.playchart.editor.scene;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.playchart.project.media.PngImage;

/** The columns and rows of frames that an image seems to have. */
record SheetGuess(int columns, int rows) {
    private static final int MAX_FRAMES = 32;
    private static final int MIN_FRAME_SIDE = 8;

    /** The finest grid of roughly square frames, with something in most, that cuts through next to nothing. Failing that, a strip of squares. */
    static SheetGuess of(PngImage png) {
        int width = png.width();
        int height = png.height();
        BitSet[] opaque = new BitSet[height];
        // For each column and each row, how many opaque pixels touch one in the column or row before.
        int[] joinsAcross = new int[width];
        int[] joinsDown = new int[height];
        for (int y = 0; y < height; y++) {
            int[] row = png.row(y);
            opaque[y] = new BitSet(width);
            for (int x = 0; x < width; x++) {
                if (row[x] >>> 24 != 0) {
                    opaque[y].set(x);
                    joinsAcross[x] += x > 0 && opaque[y].get(x - 1) ? 1 : 0;
                    joinsDown[y] += y > 0 && opaque[y - 1].get(x) ? 1 : 0;
                }
            }
        }
        return cleanCuts(joinsAcross, height).stream()
                .flatMap(columns -> cleanCuts(joinsDown, width).stream().map(rows -> new SheetGuess(columns, rows)))
                .filter(grid -> grid.frames() > 2
                        && grid.skew(png) <= 2
                        && 3 * grid.filled(opaque, width) >= 2L * grid.frames())
                .max(Comparator.comparingInt(SheetGuess::frames).thenComparingDouble(grid -> -grid.skew(png)))
                .orElse(new SheetGuess(width % height == 0 && height > MIN_FRAME_SIDE ? width / height : 1, 1));
    }

    int frames() {
        return columns * rows;
    }

    /** The numbers of equal parts that a side can be cut into. A frame may just touch the next, as a raised sword does. */
    private static List<Integer> cleanCuts(int[] joins, int length) {
        return IntStream.rangeClosed(1, MAX_FRAMES)
                .filter(parts -> parts == 1 || (joins.length % parts == 0 && joins.length / parts >= MIN_FRAME_SIDE))
                .filter(parts ->
                        IntStream.range(1, parts).allMatch(cut -> joins[cut * joins.length / parts] * 8 <= length))
                .boxed()
                .toList();
    }

    private double skew(PngImage png) {
        double ratio = (double) png.width() * rows / png.height() / columns;
        return Math.max(ratio, 1 / ratio);
    }

    private long filled(BitSet[] opaque, int width) {
        int frameWidth = width / columns;
        int frameHeight = opaque.length / rows;
        return IntStream.range(0, frames())
                .filter(frame -> IntStream.range(0, frameHeight).anyMatch(line -> {
                    int left = frame % columns * frameWidth;
                    int next = opaque[frame / columns * frameHeight + line].nextSetBit(left);
                    return next >= 0 && next < left + frameWidth;
                }))
                .count();
    }
}
