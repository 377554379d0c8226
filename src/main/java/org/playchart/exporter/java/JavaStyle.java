package org.playchart.exporter.java;

import java.util.Set;
import org.playchart.exporter.program.Symbol;
import org.playchart.exporter.source.Style;
import org.playchart.exporter.source.Use;
import org.playchart.exporter.source.Words;

/** Java's names. */
final class JavaStyle implements Style {
    static final Set<String> KEYWORDS = Words.setOf("""
            abstract assert boolean break byte case catch char class const continue default do double else enum extends
            false final finally float for goto if implements import instanceof int interface long native new null package
            private protected public return short static strictfp super switch synchronized this throw throws transient
            true try void volatile while""");

    private static final Set<String> METHODS = Words.setOf(
            "clone equals finalize getClass hashCode notify notifyAll toString wait yield bytes numberAt ordinalOf print setListener textAt");

    private static final Set<String> TYPES = Words.setOf("""
            arraylist arrays bigdecimal double enum illegalargumentexception illegalstateexception linkedhashmap list map math
            number object override printstream standardcharsets string system""");

    @Override
    public String name(Use use, Symbol symbol) {
        Words words = Words.of(symbol.words());
        return switch (use) {
            case CLASS, TYPE, INTERFACE -> Style.typeName(use, symbol, TYPES);
            case OPTION, LOOKUP, CONSTANT -> words.screaming();
            default -> words.camel();
        };
    }

    @Override
    public boolean isReserved(Use use, String name) {
        return KEYWORDS.contains(name)
                || switch (scope(use)) {
                    case METHOD, COMMAND -> METHODS.contains(name);
                    case FIELD -> name.equals("commands") || name.equals("listener");
                    default -> false;
                };
    }

    @Override
    public Use scope(Use use) {
        return switch (use) {
            case CLASS, INTERFACE -> Use.TYPE;
            case CONSTANT -> Use.FIELD;
            case PROPERTY, HELPER -> Use.METHOD;
            default -> use;
        };
    }

    @Override
    public boolean hasOverloads() {
        return true;
    }
}
