package org.playchart.project.media;

import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.playchart.project.FileProblem;

/** A decoded PNG image. */
public final class PngImage {
    public static final int MAX_PIXELS = 4096;

    private static final long SIGNATURE = 0x89504e470d0a1a0aL;
    private static final int END_CHUNK = 0x49454e44;

    /** Set in the type of a chunk that the pixels do not depend on. */
    private static final int ANCILLARY = 0x20000000;

    private static final String DAMAGED = "This PNG image is damaged. Copy or save it again";

    private final BufferedImage image;

    private PngImage(BufferedImage image) {
        this.image = image;
    }

    public static PngImage read(String name, byte[] content) throws FileProblem {
        checkChunks(name, ByteBuffer.wrap(content));
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try {
            reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(content)), true, true);
            if (Math.max(reader.getWidth(0), reader.getHeight(0)) > MAX_PIXELS) {
                throw new FileProblem(name, "An image can be at most " + MAX_PIXELS + " pixels wide and high");
            }
            return new PngImage(reader.read(0));
        } catch (IOException undecodable) {
            throw new FileProblem(name, DAMAGED);
        } finally {
            reader.dispose();
        }
    }

    /** The file of an image whose pixels are {@code 0xAARRGGBB}, row by row. */
    public static byte[] encode(int width, int[] pixels) {
        boolean opaque = Arrays.stream(pixels).allMatch(pixel -> pixel >>> 24 == 255);
        BufferedImage image = new BufferedImage(
                width, pixels.length / width, opaque ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, width, image.getHeight(), pixels, 0, width);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream output = new MemoryCacheImageOutputStream(file)) {
            ImageIO.write(image, "png", output);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return file.toByteArray();
    }

    public int width() {
        return image.getWidth();
    }

    public int height() {
        return image.getHeight();
    }

    /** One row, as {@code 0xAARRGGBB}. */
    public int[] row(int y) {
        if (!(image.getColorModel() instanceof ComponentColorModel model) || model.getNumColorComponents() > 1) {
            return image.getRGB(0, y, width(), 1, null, 0, width());
        }
        // getRGB takes grey levels to be linear, and would brighten them.
        int[] row = new int[width()];
        int white = (1 << model.getComponentSize(0)) - 1;
        for (int x = 0; x < row.length; x++) {
            int alpha = model.hasAlpha() ? image.getRaster().getSample(x, y, 1) * 255 / white : 255;
            row[x] = alpha << 24 | image.getRaster().getSample(x, y, 0) * 255 / white * 0x010101;
        }
        return row;
    }

    /** ImageIO reads no checksums, and so draws some garbled files. */
    private static void checkChunks(String name, ByteBuffer file) throws FileProblem {
        if (file.remaining() < 8 || file.getLong() != SIGNATURE) {
            throw new FileProblem(name, "This is not a PNG image");
        }
        for (int type = 0; type != END_CHUNK; ) {
            if (file.remaining() < 12 || Integer.toUnsignedLong(file.getInt()) > file.remaining() - 8) {
                throw new FileProblem(name, "This PNG image is cut short. Copy or save it again");
            }
            int checked = 4 + file.getInt(file.position() - 4);
            type = file.getInt(file.position());
            CRC32 sum = new CRC32();
            sum.update(file.slice(file.position(), checked));
            if (file.position(file.position() + checked).getInt() != (int) sum.getValue() && (type & ANCILLARY) == 0) {
                throw new FileProblem(name, DAMAGED);
            }
        }
    }
}
