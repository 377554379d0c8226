package org.playchart.engine;

import java.util.List;
import org.playchart.language.Dice;
import org.playchart.language.Formal;
import org.playchart.language.Numbers;
import org.playchart.language.Term;
import org.playchart.language.Value;
import org.playchart.machine.Edge;
import org.playchart.machine.Memory;
import org.playchart.machine.Passage;
import org.playchart.machine.Signal;
import org.playchart.machine.Statement;

/** Carries out statements. */
final class Actions implements Statement.Visitor {
    private final Store store;

    Actions(Store store) {
        this.store = store;
    }

    void run(List<? extends Statement> statements) {
        for (int i = 0; i < statements.size(); i++) {
            statements.get(i).accept(this);
        }
    }

    void run(Passage passage) {
        for (Passage.Count count = passage.counts; count != null; count = count.next()) {
            store.add(count.slot(), count.gain());
        }
        for (Statement statement : passage.actions) {
            statement.accept(this);
        }
    }

    /** Reads a timer's delay and starts it. */
    void arm(Edge timer) {
        store.clocks.arm(timer, delay(timer));
    }

    long delay(Edge timer) {
        return millis(Clocks.timer(timer).seconds());
    }

    @Override
    public void assign(Statement.Assign assign) {
        store.listener.changing(assign.variable());
        if (assign.gain() != 0) {
            store.add(assign.variable().index(), assign.gain());
        } else if (assign.variable().type().isText()) {
            store.put(assign.variable(), assign.value().text(store));
        } else {
            store.put(assign.variable(), assign.value().number(store));
        }
    }

    @Override
    public void invoke(Statement.Invoke invoke) {
        List<Formal> formals = invoke.command().formals();
        if (store.heard) {
            store.listener.called(invoke.command(), values(invoke.arguments(), formals));
            return;
        }
        // An argument may draw, which changes the luck that follows.
        for (int i = 0; i < formals.size(); i++) {
            number(invoke.arguments().get(i), formals.get(i));
            text(invoke.arguments().get(i), formals.get(i));
        }
    }

    @Override
    public void raise(Statement.Raise raise) {
        store.mail.raise(envelope(raise.event(), raise.arguments()));
    }

    @Override
    public void send(Statement.Send send) {
        Envelope envelope = envelope(send.event(), send.arguments());
        Term<Memory> seconds = send.delay();
        long delay = seconds == null ? 0 : millis(seconds);
        if (delay == 0) {
            store.mail.send(envelope);
            return;
        }
        List<Value> arguments = envelope.arguments();
        store.mail.recycle(envelope);
        if (store.mail.delayed().size() < Instance.MAX_DELAYED) {
            store.mail.sendAt(store.clocks.now + delay, send.event(), arguments);
        } else if (store.halt.isEmpty()) {
            store.halt("More than " + Instance.MAX_DELAYED + " delayed events are waiting, the latest being "
                    + send.event().name());
        }
    }

    @Override
    public void cancel(Statement.Cancel cancel) {
        store.mail.cancel(cancel.event());
    }

    @Override
    public void reseed(Statement.Reseed reseed) {
        store.dice = Dice.seeded(store.storable(Dice.seedOf(reseed.seed().value(store)), "the seed"), store.stream);
    }

    @Override
    public void log(Statement.Log log) {
        store.listener.logged(log.text().text(store));
    }

    @Override
    public void branch(Statement.If branch) {
        run(branch.condition().holds(store) ? branch.then() : branch.otherwise());
    }

    private long millis(Term<Memory> seconds) {
        return Numbers.millis(store.storable(seconds.number(store), "a delay"));
    }

    private List<Value> values(List<Term<Memory>> arguments, List<Formal> formals) {
        if (arguments.isEmpty()) {
            return List.of();
        }
        Value[] values = new Value[arguments.size()];
        for (int i = 0; i < values.length; i++) {
            Formal formal = formals.get(i);
            values[i] = new Value(formal.type(), number(arguments.get(i), formal), text(arguments.get(i), formal));
        }
        return List.of(values);
    }

    private Envelope envelope(Signal event, List<Term<Memory>> arguments) {
        Envelope envelope = store.mail.envelope(event);
        for (int i = 0; i < arguments.size(); i++) {
            Formal formal = event.formals().get(i);
            envelope.put(i, number(arguments.get(i), formal), text(arguments.get(i), formal));
        }
        return envelope;
    }

    /** An argument is either a number or a text, so only one of these two works it out. */
    private double number(Term<Memory> argument, Formal formal) {
        return formal.type().isText() ? 0 : store.storable(argument.number(store), formal.name());
    }

    private String text(Term<Memory> argument, Formal formal) {
        return formal.type().isText() ? store.storable(argument.text(store), formal.name()) : "";
    }
}
