package org.playchart.web.build;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.json.JsonField;
import org.playchart.web.BrowserJson;
import org.teavm.backend.wasm.WasmRuntime;
import org.teavm.classlib.java.util.stream.impl.TSimpleStreamImpl;
import org.teavm.classlib.java.util.stream.intimpl.TSimpleIntStreamImpl;
import org.teavm.jso.JSBody;

/** The methods that TeaVM's library lacks, or in which it is not exactly Java's. */
public final class LibraryPatches {
    private LibraryPatches() {}

    @Replaces(Stream.class)
    public static <T> Stream<T> ofNullable(@Nullable T item) {
        return item == null ? Stream.empty() : Stream.of(item);
    }

    /** TeaVM's forgets what it has seen where two streams are joined. */
    @Replaces(value = TSimpleStreamImpl.class, instance = true)
    public static <T> Stream<T> distinct(Stream<T> stream) {
        return stream.filter(new HashSet<T>()::add);
    }

    @Replaces(value = TSimpleIntStreamImpl.class, instance = true)
    public static IntStream distinct(IntStream stream) {
        return stream.filter(new HashSet<Integer>()::add);
    }

    /** TeaVM's drops the separator after a first text that is empty. */
    @Replaces(Collectors.class)
    public static Collector<CharSequence, ?, String> joining(
            CharSequence separator, CharSequence start, CharSequence end) {
        return Collectors.collectingAndThen(Collectors.toList(), texts -> start + String.join(separator, texts) + end);
    }

    /** TeaVM's iterator loses its place when it removes. */
    @Replaces(value = ArrayDeque.class, instance = true)
    public static <T> boolean removeIf(ArrayDeque<T> deque, Predicate<? super T> unwanted) {
        List<T> kept = new ArrayList<>(deque);
        boolean changed = kept.removeIf(unwanted);
        deque.clear();
        deque.addAll(kept);
        return changed;
    }

    /** TeaVM's knows only the space. */
    @Replaces(value = String.class, instance = true)
    public static boolean isBlank(String text) {
        return text.strip().isEmpty();
    }

    /** TeaVM's changes one letter at a time, and so never makes SS of ß. The core only asks for the root locale. */
    @Replaces(value = String.class, instance = true)
    public static String toUpperCase(String text, Locale root) {
        char[] letters = text.toCharArray();
        for (int at = 0; at < letters.length; at++) {
            // The stage asks for its own words at every tick, and a call to the browser is slow.
            if (letters[at] > 'z') {
                return upperCase(text);
            }
            letters[at] = letters[at] < 'a' ? letters[at] : (char) (letters[at] - 'a' + 'A');
        }
        return new String(letters);
    }

    /** Likewise, it never ends a Greek word with ς. */
    @Replaces(value = String.class, instance = true)
    public static String toLowerCase(String text, Locale root) {
        return lowerCase(text);
    }

    @Replaces(Character.class)
    public static String toString(int codePoint) {
        return new String(Character.toChars(codePoint));
    }

    @Replaces(value = String.class, instance = true)
    public static Stream<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        String unix = text.replace("\r\n", "\n").replace('\r', '\n');
        for (int start = 0; start < unix.length(); ) {
            int found = unix.indexOf('\n', start);
            int end = found < 0 ? unix.length() : found;
            lines.add(unix.substring(start, end));
            start = end + 1;
        }
        return lines.stream();
    }

    @Replaces(value = ByteBuffer.class, instance = true)
    public static ByteBuffer slice(ByteBuffer buffer, int start, int length) {
        return buffer.duplicate().limit(start + length).position(start).slice();
    }

    @Replaces(value = Matcher.class, instance = true)
    public static Matcher appendReplacement(Matcher matcher, StringBuilder text, String replacement) {
        StringBuffer added = new StringBuffer();
        matcher.appendReplacement(added, replacement);
        text.append(added);
        return matcher;
    }

    @Replaces(value = Matcher.class, instance = true)
    public static StringBuilder appendTail(Matcher matcher, StringBuilder text) {
        return text.append(matcher.appendTail(new StringBuffer()));
    }

    @Replaces(value = Matcher.class, instance = true)
    public static String replaceAll(Matcher matcher, Function<MatchResult, String> replacement) {
        StringBuilder replaced = new StringBuilder();
        for (matcher.reset(); matcher.find(); ) {
            matcher.appendReplacement(replaced, replacement.apply(matcher));
        }
        return matcher.appendTail(replaced).toString();
    }

    /** Halves go up. */
    @Replaces(Math.class)
    public static long round(double number) {
        double whole = Math.floor(number);
        return (long) (number - whole >= 0.5 ? whole + 1 : whole);
    }

    /** Halves go to the even side, as they do when a sum has no room for a fraction. */
    @Replaces(Math.class)
    public static double rint(double number) {
        double size = Math.abs(number);
        return size == 0 ? number : Math.signum(number) * (size < 0x1p52 ? size + 0x1p52 - 0x1p52 : size);
    }

    @Replaces(Math.class)
    public static double toRadians(double degrees) {
        return degrees * (Math.PI / 180);
    }

    @Replaces(Math.class)
    public static double toDegrees(double radians) {
        return radians * (180 / Math.PI);
    }

    /** The {@code %} of two doubles. */
    @Replaces(WasmRuntime.class)
    public static double remainder(double dividend, double divisor) {
        return Math.abs(dividend) < Math.abs(divisor) ? dividend : exactRemainder(dividend, divisor);
    }

    @Replaces(Double.class)
    public static double parseDouble(String text) {
        double number = nearestDouble(text);
        if (Double.isNaN(number) || text.isBlank()) {
            throw new NumberFormatException(text);
        }
        return number;
    }

    /** The browser's digits, in Java's notation. */
    @Replaces(Double.class)
    public static String toString(double number) {
        if (number == 0) {
            return 1 / number < 0 ? "-0.0" : "0.0";
        }
        boolean plain = Math.abs(number) >= 1e-3 && Math.abs(number) < 1e7;
        String digits = shortestDigits(number, !plain);
        if (Double.isFinite(number) && !digits.contains(".")) {
            digits = plain ? digits + ".0" : digits.replace("e", ".0e");
        }
        return digits.replace("e+", "E").replace('e', 'E');
    }

    /** Jackson's parser needs threads and reflection. */
    @Replaces(JsonField.class)
    public static JsonField parse(byte[] bytes) {
        return BrowserJson.parse(new String(bytes, StandardCharsets.UTF_8));
    }

    @JSBody(
            params = {"a", "b"},
            script = "return a % b;")
    private static native double exactRemainder(double a, double b);

    @JSBody(params = "text", script = "return text.toUpperCase();")
    private static native String upperCase(String text);

    @JSBody(params = "text", script = "return text.toLowerCase();")
    private static native String lowerCase(String text);

    @JSBody(params = "text", script = "return Number(text);")
    private static native double nearestDouble(String text);

    @JSBody(
            params = {"number", "exponent"},
            script = "return exponent ? number.toExponential() : String(number);")
    private static native String shortestDigits(double number, boolean exponent);
}
