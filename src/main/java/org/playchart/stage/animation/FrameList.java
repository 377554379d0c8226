package org.playchart.stage.animation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.playchart.language.LabelException;
import org.playchart.language.Span;

/** The frames of a clip as they are typed: {@code 0-3, 2, 1}. */
public final class FrameList {
    public static final int MAX_FRAMES = 1000;

    private static final Pattern RUN = Pattern.compile("(\\d{1,8})(?:-(\\d{1,8}))?");

    private FrameList() {}

    public static List<Integer> parse(String text) {
        List<Integer> frames = new ArrayList<>();
        for (String run : text.replaceAll("\\s*(-|–|\\.\\.)\\s*", "-").split("[,;\\s]+", -1)) {
            Matcher ends = RUN.matcher(run);
            if (ends.matches()) {
                int first = Integer.parseInt(ends.group(1));
                int last = ends.group(2) == null ? first : Integer.parseInt(ends.group(2));
                if (frames.size() + Math.abs(last - first) >= MAX_FRAMES) {
                    throw new LabelException("A clip has at most " + MAX_FRAMES + " frames", Span.whole(text));
                }
                frames.addAll(run(first, last));
            } else if (!run.isEmpty()) {
                throw new LabelException("Frames are numbers from 0, such as 0-3 or 4, 5, 4, 6", Span.whole(text));
            }
        }
        return frames;
    }

    /** Whether a text such as {@code 0-3} can only be meant as several frames, though it is also an expression. */
    public static boolean isRange(String text) {
        Matcher ends = RUN.matcher(text.replace(" ", ""));
        return ends.matches()
                && ends.group(2) != null
                && Integer.parseInt(ends.group(1)) < Integer.parseInt(ends.group(2));
    }

    /** Both ends, and all between, upward or downward. */
    public static List<Integer> run(int first, int last) {
        return IntStream.rangeClosed(0, Math.abs(last - first))
                .mapToObj(step -> first + step * Integer.signum(last - first))
                .toList();
    }

    public static String text(List<Integer> frames) {
        List<String> runs = new ArrayList<>();
        int start = 0;
        for (int next = 1; next <= frames.size(); next++) {
            if (next == frames.size() || frames.get(next) != frames.get(next - 1) + 1) {
                runs.add(frames.get(start) + (next - start > 1 ? "-" + frames.get(next - 1) : ""));
                start = next;
            }
        }
        return String.join(", ", runs);
    }
}
