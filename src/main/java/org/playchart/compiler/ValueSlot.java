package org.playchart.compiler;

import java.util.List;
import org.playchart.language.Type;
import org.playchart.language.Value;
import org.playchart.language.evaluation.Term;

/**
 * A place for one value; as a term, it reads that value. Events share the slot of parameters alike in name and type.
 *
 * @param key what a snapshot calls it, which a rename does not change
 * @param initial an input's default; the type's zero for the others
 */
public record ValueSlot(int index, String key, String name, Role role, Type type, Value initial)
        implements Term.Reference<ChartContext>, CompiledVariable {

    public enum Role {
        VARIABLE,
        INPUT,
        PARAMETER
    }

    @Override
    public Term<ChartContext> term() {
        return this;
    }

    @Override
    public List<ValueSlot> slots() {
        return List.of(this);
    }

    @Override
    public double number(ChartContext context) {
        return context.number(this);
    }

    @Override
    public String text(ChartContext context) {
        return type.isText() ? context.text(this) : type().format(context.number(this));
    }
}
