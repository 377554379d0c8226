package org.playchart.exporter.lua;

import java.util.Set;
import org.playchart.exporter.program.Symbol;
import org.playchart.exporter.source.Style;
import org.playchart.exporter.source.Use;
import org.playchart.exporter.source.Words;

/** Lua's names, which are in ASCII. Only the members of enums keep other scripts, as they are also texts. */
final class LuaStyle implements Style {
    private static final Set<String> KEYWORDS = Words.setOf("""
            and break do else elseif end false for function goto if in local nil not or repeat return then true until while""");

    /** What the code needs to reach from inside a function. */
    private static final Set<String> OUTER = Words.setOf("""
            bytes ceil clear copy enum error exact floor index_of io ipairs is_finite math max min number_at pcall per_member
            replace self string table text_at text_length type""");

    private static final Set<String> MEMBERS = Words.setOf("new set_listener _commands _listener");

    /** The modules that a file would hide, or be hidden by. */
    private static final Set<String> MODULES = Words.setOf(
            "bit bit32 conf coroutine debug enet ffi io jit love main math os package socket string table utf8");

    @Override
    public String name(Use use, Symbol symbol) {
        Words words = Words.of(symbol.words());
        return switch (use) {
            case CLASS, TYPE, INTERFACE -> Style.typeName(use, symbol, use == Use.CLASS ? MODULES : Set.of());
            case OPTION -> words.screaming();
            case LOOKUP, CONSTANT -> words.inAscii().screaming();
            case FIELD, HELPER -> "_" + words.inAscii().snake();
            default -> words.inAscii().snake();
        };
    }

    @Override
    public boolean isReserved(Use use, String name) {
        return KEYWORDS.contains(name)
                || (use == Use.LOCAL ? OUTER : scope(use) == Use.METHOD ? MEMBERS : Set.of()).contains(name);
    }

    @Override
    public String instead(Use use, String name) {
        return name + "_";
    }

    @Override
    public Use scope(Use use) {
        return switch (use) {
            case CLASS, INTERFACE, LOOKUP, CONSTANT -> Use.TYPE;
            case FIELD, PROPERTY, HELPER -> Use.METHOD;
            default -> use;
        };
    }
}
