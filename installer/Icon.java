import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;

/** Draws the icon in each platform's format: an arrow from one state to a lit one. Run it from the checkout's top. */
final class Icon {
    private static final Color GREY = new Color(0xa9b4c2);
    private static final Color GREEN = new Color(0x3fd47a);
    private static final Color NIGHT = new Color(0x0d1117);

    public static void main(String[] arguments) throws IOException {
        Files.write(Path.of("src/main/resources/org/playchart/ui/window/playchart.png"), png(128));
        Files.write(Path.of("installer/linux/share/icons/hicolor/256x256/apps/playchart.png"), png(256));
        Files.write(Path.of("installer/windows/playchart.ico"), ico());
        Files.write(Path.of("installer/macos/playchart.icns"), icns());
    }

    /** On a square of 100. */
    private static void paint(Graphics2D pen) {
        pen.setPaint(new GradientPaint(0, 0, new Color(0x2b3544), 0, 100, NIGHT));
        pen.fill(new RoundRectangle2D.Double(4, 4, 92, 92, 40, 40));
        pen.setStroke(new BasicStroke(4.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.setColor(GREY);
        pen.draw(new RoundRectangle2D.Double(17, 17, 30, 20, 12, 12));
        Path2D arrow = new Path2D.Double();
        arrow.moveTo(47, 27);
        arrow.curveTo(58, 27, 63, 28, 63, 39);
        pen.draw(arrow);
        pen.fill(triangle(55.5, 37, 70.5, 37, 63, 47));
        pen.setColor(GREEN);
        pen.fill(new RoundRectangle2D.Double(33, 48, 52, 37, 18, 18));
        pen.setColor(NIGHT);
        pen.fill(triangle(51, 55, 51, 78, 71, 66.5));
    }

    private static Shape triangle(double... corners) {
        Path2D path = new Path2D.Double();
        path.moveTo(corners[0], corners[1]);
        path.lineTo(corners[2], corners[3]);
        path.lineTo(corners[4], corners[5]);
        path.closePath();
        return path;
    }

    private static byte[] png(int size) throws IOException {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.scale(size / 100.0, size / 100.0);
        paint(pen);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    /** A directory of 16 bytes an image, in which a side of 256 is written as 0, and then the images. */
    private static byte[] ico() throws IOException {
        List<Integer> sizes = List.of(16, 32, 48, 256);
        ByteBuffer directory = ByteBuffer.allocate(6 + 16 * sizes.size()).order(ByteOrder.LITTLE_ENDIAN);
        directory.putShort((short) 0).putShort((short) 1).putShort((short) sizes.size());
        ByteArrayOutputStream images = new ByteArrayOutputStream();
        for (int size : sizes) {
            byte[] png = png(size);
            directory.put((byte) size).put((byte) size).putShort((short) 0);
            directory.putShort((short) 1).putShort((short) 32);
            directory.putInt(png.length).putInt(directory.capacity() + images.size());
            images.write(png);
        }
        return joined(directory.array(), images.toByteArray());
    }

    private static byte[] icns() throws IOException {
        ByteArrayOutputStream images = new ByteArrayOutputStream();
        for (var kind : new TreeMap<>(Map.of("ic07", 128, "ic08", 256, "ic09", 512, "ic11", 32)).entrySet()) {
            images.write(chunk(kind.getKey(), png(kind.getValue())));
        }
        return chunk("icns", images.toByteArray());
    }

    private static byte[] chunk(String kind, byte[] content) {
        ByteBuffer head = ByteBuffer.allocate(8).put(kind.getBytes(StandardCharsets.US_ASCII));
        return joined(head.putInt(8 + content.length).array(), content);
    }

    private static byte[] joined(byte[] head, byte[] rest) {
        return ByteBuffer.allocate(head.length + rest.length).put(head).put(rest).array();
    }
}
