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

    private final Deque<Letter> raised = new ArrayDeque<>(1);
    private final Deque<Letter> sent = new ArrayDeque<>(1);
    private final List<Letter> delayed = new ArrayList<>();

    void raise(Signal signal, List<Value> arguments) {
        raised.add(new Letter(signal, arguments, 0));
    }

    void send(Signal signal, List<Value> arguments) {
        sent.add(new Letter(signal, arguments, 0));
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
        delayed.removeIf(letter -> letter.signal().equals(signal));
    }

    @Nullable
    Letter nextRaised() {
        return raised.poll();
    }

    @Nullable
    Letter nextSent() {
        return sent.poll();
    }

    long nextDue() {
        return delayed.isEmpty() ? Clocks.NEVER : delayed.get(0).due();
    }

    void deliverNextDelayed() {
        sent.add(delayed.remove(0));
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
