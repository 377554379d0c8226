package org.playchart.exporter.ecmascript;

import java.util.Set;
import org.playchart.exporter.program.Symbol;
import org.playchart.exporter.source.Style;
import org.playchart.exporter.source.Use;
import org.playchart.exporter.source.Words;

/** JavaScript's names. What is private begins with {@code #}, and so never meets the API. */
final class ScriptStyle implements Style {
    private static final Set<String> KEYWORDS = Words.setOf("""
            arguments await break case catch class const continue debugger default delete do else enum eval export extends
            false finally for function if implements import in instanceof interface let new null package private protected
            public return static super switch this throw true try typeof undefined var void while with yield
            console numberAt perMember process textAt""");

    /** With {@code then}, a promise would take the object for one of its own. */
    private static final Set<String> MEMBERS = Words.setOf("""
            constructor hasOwnProperty isPrototypeOf new  propertyIsEnumerable setListener then toJSON toLocaleString toString
            valueOf #commands #constructor #listener""");

    private static final Set<String> TYPES = Words.setOf("""
            array bigint boolean error infinity math nan number object promise rangeerror readonly record rejectederror save string
            textencoder""");

    @Override
    public String name(Use use, Symbol symbol) {
        Words words = Words.of(symbol.words());
        return switch (use) {
            case CLASS, TYPE, INTERFACE -> Style.typeName(use, symbol, TYPES);
            case OPTION -> words.pascal();
            case LOOKUP, CONSTANT -> words.screaming();
            case FIELD, HELPER -> "#" + words.camel();
            default -> words.camel();
        };
    }

    @Override
    public boolean isReserved(Use use, String name) {
        return (use == Use.LOCAL ? KEYWORDS : MEMBERS).contains(name);
    }

    @Override
    public String instead(Use use, String name) {
        return use == Use.LOCAL ? name + "_" : name;
    }

    @Override
    public Use scope(Use use) {
        return switch (use) {
            case CLASS, INTERFACE, LOOKUP, CONSTANT -> Use.TYPE;
            case FIELD, PROPERTY, HELPER -> Use.METHOD;
            default -> use;
        };
    }

    @Override
    public boolean hasProperties() {
        return true;
    }
}
