package org.playchart.exporter.java;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.exporter.program.Symbol;

/** Gives symbols names in Java's style that differ from each other, within one scope. */
final class Identifiers {
    static final Set<String> KEYWORDS = words("""
            abstract assert boolean break byte case catch char class const continue default do double else enum extends
            false final finally float for goto if implements import instanceof int interface long native new null package
            private protected public return short static strictfp super switch synchronized this throw throws transient
            true try void volatile while _""");
    private static final Set<String> METHODS =
            words("clone equals finalize getClass hashCode notify notifyAll toString wait yield");
    /** Those that exported code uses or may come to, and those that Windows forbids as file names. */
    private static final Set<String> TYPES = words("""
            arraylist bigdecimal double illegalargumentexception illegalstateexception list math object override printstream
            standardcharsets string stringbuilder system arrays
            attachment commands event letter listener recorder rejectedexception replay snapshot state
            aux con nul prn com1 com2 com3 com4 com5 com6 com7 com8 com9 lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9""");

    private static final Pattern ACCENT = Pattern.compile("(?<=\\p{IsLatin})\\p{M}+");
    private static final Pattern GAP = Pattern.compile(
            "[^\\p{L}\\p{Nd}\\p{Mn}\\p{Mc}]+|[^\\x00-\\uffff]|(?<=[\\p{Ll}\\p{Nd}])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");
    private static final int LONGEST = 80;
    private final Map<Symbol, String> names;
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> counts = new HashMap<>();

    /** The names are added to the given map; a symbol that it has already keeps its name. */
    Identifiers(Map<Symbol, String> names) {
        this.names = names;
    }

    /** The program's own symbols choose first, then the others in order. */
    void name(Stream<Symbol> symbols, String typeEnding) {
        symbols.distinct()
                .sorted(Comparator.comparing(symbol -> !symbol.isOwn()))
                .forEach(symbol ->
                        taken.add(folded(symbol, names.computeIfAbsent(symbol, unused -> free(symbol, typeEnding)))));
    }

    private String free(Symbol symbol, String typeEnding) {
        String base = styled(symbol, typeEnding);
        if (symbol.isOwn()) {
            return base;
        }
        if (symbol.role() == Symbol.Role.TYPE && TYPES.contains(folded(symbol, base))) {
            base += typeEnding;
        }
        String name = base;
        while (taken.contains(folded(symbol, name))
                || KEYWORDS.contains(name)
                || (symbol.role() == Symbol.Role.FUNCTION && METHODS.contains(name))) {
            boolean apart = symbol.role() == Symbol.Role.CONSTANT || Character.isDigit(base.charAt(base.length() - 1));
            name = base + (apart ? "_" : "") + (counts.merge(base, 1, Integer::sum) + 1);
        }
        return name;
    }

    /** Types become files, whose names may not tell case apart. */
    private static String folded(Symbol symbol, String name) {
        return symbol.role() == Symbol.Role.TYPE ? name.toLowerCase(Locale.ROOT) : name;
    }

    private static String styled(Symbol symbol, String typeEnding) {
        String plain = Normalizer.normalize(
                ACCENT.matcher(Normalizer.normalize(symbol.words(), Normalizer.Form.NFD))
                        .replaceAll(""),
                Normalizer.Form.NFC);
        List<String> words = GAP.splitAsStream(plain)
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
        String name = switch (symbol.role()) {
            case CONSTANT ->
                words.isEmpty() ? "UNNAMED" : String.join("_", words).toUpperCase(Locale.ROOT);
            case FIELD, FUNCTION, LOCAL ->
                words.isEmpty() ? "unnamed" : words.get(0) + capitalised(words.subList(1, words.size()));
            case TYPE -> {
                String ascii = capitalised(words).replaceAll("[^A-Za-z0-9]", "");
                yield ascii.matches("[A-Z].*") ? ascii : typeEnding + ascii;
            }
        };
        return (Character.isJavaIdentifierStart(name.charAt(0)) ? "" : "_")
                + name.substring(0, Math.min(name.length(), LONGEST));
    }

    private static String capitalised(List<String> words) {
        return words.stream()
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
    }

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+", -1));
    }
}
