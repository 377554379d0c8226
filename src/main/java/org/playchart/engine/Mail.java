package org.playchart.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.playchart.language.Value;
import org.playchart.machine.Signal;

/** The events that wait their turn: raised ones first, then sent ones, then those sent with a delay when it is over. */
final class Mail {
    private final Deque<Envelope> raised = new ArrayDeque<>(1);
    private final Deque<Envelope> sent = new ArrayDeque<>(1);
    private final Deque<Envelope> spare = new ArrayDeque<>(1);
    private final List<Letter> delayed = new ArrayList<>();

    Envelope envelope(Signal signal) {
        return (spare.isEmpty() ? new Envelope(signal) : spare.pop()).addressedTo(signal);
    }

    void recycle(Envelope envelope) {
        spare.push(envelope);
    }

    void raise(Envelope envelope) {
        raised.add(envelope);
    }

    void send(Envelope envelope) {
        sent.add(envelope);
    }

    void send(Signal signal, List<Value> arguments) {
        Envelope envelope = envelope(signal);
        for (int i = 0; i < arguments.size(); i++) {
            envelope.put(i, arguments.get(i).number(), arguments.get(i).text());
        }
        send(envelope);
    }

    /** Events due at the same time keep the order they were sent in. */
    void sendAt(long due, Signal signal, List<Value> arguments) {
        int place = delayed.size();
        while (place > 0 && delayed.get(place - 1).due() > due) {
            place--;
        }
        delayed.add(place, new Letter(signal, arguments, due));
    }

    void cancel(Signal signal) {
        int kept = 0;
        for (int i = 0; i < delayed.size(); i++) {
            if (!delayed.get(i).signal().equals(signal)) {
                delayed.set(kept++, delayed.get(i));
            }
        }
        while (delayed.size() > kept) {
            delayed.remove(delayed.size() - 1);
        }
    }

    @Nullable
    Envelope next() {
        return raised.isEmpty() ? sent.poll() : raised.poll();
    }

    long nextDue() {
        return delayed.isEmpty() ? Clocks.NEVER : delayed.get(0).due();
    }

    void deliverNextDelayed() {
        Letter letter = delayed.remove(0);
        send(letter.signal(), letter.arguments());
    }

    List<Letter> delayed() {
        return delayed;
    }

    void clear() {
        raised.clear();
        sent.clear();
        delayed.clear();
    }
}
