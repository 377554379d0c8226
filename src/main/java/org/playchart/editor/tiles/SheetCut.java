package org.playchart.editor.tiles;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.editor.EditorSession;
import org.playchart.editor.MediaImport;
import org.playchart.editor.model.EditRefusal;
import org.playchart.project.media.PngImage;
import org.playchart.stage.tiles.TileLayer;

/** Where the square tiles of an image lie: {@code gap} pixels apart, and {@code margin} from its top and its left. */
public record SheetCut(PngImage image, int size, int gap, int margin) {
    private static final Pattern PIXELS = Pattern.compile("(?i)(\\d{1,4})(\\s*[x×]\\s*\\1)?\\s*(px|pixels)?");
    private static final int MAX_GUESSED_GAP = 2;

    /** A usual size with thin gaps is likelier than an odd size with none. */
    public static Optional<SheetCut> likeliest(PngImage image) {
        List<Integer> usual = Math.max(image.width(), image.height()) > 512
                ? List.of(32, 64, 48, 16, 24)
                : List.of(16, 32, 8, 24, 48, 64);
        Stream<SheetCut> likely = IntStream.rangeClosed(0, MAX_GUESSED_GAP)
                .boxed()
                .flatMap(gap -> IntStream.rangeClosed(0, gap)
                        .boxed()
                        .flatMap(margin -> usual.stream().map(size -> new SheetCut(image, size, gap, margin))));
        return Stream.concat(likely.filter(cut -> cut.size >= 8 * cut.gap && cut.fits()), fitting(image, 0, 0))
                .findFirst();
    }

    /** Refuses numbers that would cut through a tile. */
    public static SheetCut typed(PngImage image, String size, String gap, String margin) {
        SheetCut cut = new SheetCut(image, pixels(size), pixels(gap), pixels(margin));
        if (cut.fits()) {
            return cut;
        }
        String sizes = fitting(image, cut.gap, cut.margin)
                .limit(8)
                .map(SheetCut::size)
                .sorted()
                .map(String::valueOf)
                .collect(Collectors.joining(", "));
        throw new EditRefusal("Tiles are square, and at most " + TileSheet.MAX_SIDE
                + " to a row or a column. With this gap and margin, a sheet of " + image.width() + " × "
                + image.height() + " pixels " + (sizes.isEmpty() ? "fits no size" : "fits the sizes " + sizes));
    }

    public int columns() {
        return count(image.width());
    }

    public int rows() {
        return count(image.height());
    }

    public boolean isPacked() {
        return gap == 0 && margin == 0;
    }

    /** The first pixel of a column or a row. */
    public int start(int index) {
        return margin + index * (size + gap);
    }

    /** The sheet to paint from: the image's own file, or a copy of it with the gaps and the margin taken out. */
    public TileSheet sheet(EditorSession session, String file) {
        return new TileSheet(
                isPacked()
                        ? file
                        : MediaImport.store(session, file.replaceFirst("(?i)\\.png$", "") + "-packed.png", packed()),
                columns(),
                rows());
    }

    private byte[] packed() {
        int width = columns() * size;
        int[] pixels = new int[width * rows() * size];
        for (int y = 0; y < rows() * size; y++) {
            int[] line = image.row(start(y / size) + y % size);
            for (int column = 0; column < columns(); column++) {
                System.arraycopy(line, start(column), pixels, y * width + column * size, size);
            }
        }
        return PngImage.encode(width, pixels);
    }

    /** The largest first. */
    private static Stream<SheetCut> fitting(PngImage image, int gap, int margin) {
        return IntStream.iterate(TileLayer.MAX_TILE_SIZE, size -> size > 0, size -> size - 1)
                .mapToObj(size -> new SheetCut(image, size, gap, margin))
                .filter(SheetCut::fits);
    }

    private static int pixels(String text) {
        Matcher typed = PIXELS.matcher(text.isBlank() ? "0" : text.strip());
        if (!typed.matches()) {
            throw new EditRefusal("Type a whole number of pixels, in place of " + text.strip());
        }
        return Integer.parseInt(typed.group(1));
    }

    private boolean fits() {
        return size > 0 && size <= TileLayer.MAX_TILE_SIZE && fits(image.width()) && fits(image.height());
    }

    /** After the last tile, a sheet has its margin, another gap or nothing. */
    private boolean fits(int length) {
        int count = count(length);
        int rest = length - start(count) + gap;
        return count > 0 && count <= TileSheet.MAX_SIDE && (rest == margin || rest == gap || rest == 0);
    }

    private int count(int length) {
        return (length - margin + gap) / (size + gap);
    }
}
