package org.playchart.stage.simulation;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.playchart.language.Context;
import org.playchart.language.Dice;
import org.playchart.language.Term;
import org.playchart.language.Value;

/**
 * What a stage's terms are read against: an actor, whom it touches, and the names that a rule has given.
 *
 * @param quiet whether faults go unreported, as they must while drawing, which changes nothing
 */
record Cue(Actor self, @Nullable Actor other, Map<String, Value> locals, boolean quiet) implements Context {
    Cue(Actor self) {
        this(self, null, Map.of(), false);
    }

    World world() {
        return self.world;
    }

    /** As another actor sees things. */
    Cue as(Actor actor) {
        return new Cue(actor, null, Map.of(), quiet);
    }

    Cue with(String name, Value value) {
        Map<String, Value> more = new HashMap<>(locals);
        more.put(name, value);
        return new Cue(self, other, more, quiet);
    }

    /** The term's value, as it may be kept under the given name. */
    Value value(Term<Cue> term, String name) {
        return term.type().isText()
                ? Value.of(storable(term.text(this), name))
                : new Value(term.type(), storable(term.number(this), name), "");
    }

    @Override
    public Dice dice() {
        return self.dice;
    }

    @Override
    public void fault(String message) {
        if (!quiet) {
            world().listener.faulted(self.kind.name() + ": " + message);
        }
    }
}
