package org.playchart.ui.window;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.stream.LongStream;
import javafx.scene.Node;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/** The processor time that some work takes on the window's thread, with painting a canvas afterwards. */
final class WindowCost {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private WindowCost() {}

    /** In milliseconds. The checks and the previews have a thread of their own, which is not counted. */
    static double of(Node canvas, Runnable work) {
        long[] threads = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.equals(Thread.currentThread())
                        || thread.getName().startsWith("QuantumRenderer"))
                .mapToLong(Thread::getId)
                .toArray();
        WritableImage pixels = painted(canvas, null);
        long began = LongStream.of(threads).map(THREADS::getThreadCpuTime).sum();
        work.run();
        painted(canvas, pixels);
        return (LongStream.of(threads).map(THREADS::getThreadCpuTime).sum() - began) / 1e6;
    }

    /** The panels are brought up to date too. */
    private static WritableImage painted(Node canvas, @Nullable WritableImage pixels) {
        canvas.getScene().getRoot().applyCss();
        canvas.getScene().getRoot().layout();
        return canvas.snapshot(null, pixels);
    }
}
