package org.playchart.engine;

import java.util.List;
import java.util.stream.IntStream;
import org.playchart.language.Value;
import org.playchart.machine.Signal;
import org.playchart.machine.Slot;

/** An event that waits its turn, with its arguments. It is used again and again, so that posting allocates nothing. */
final class Envelope {
    private Signal signal;
    private double[] numbers = {};
    private String[] texts = {};

    Envelope(Signal signal) {
        this.signal = signal;
    }

    Signal signal() {
        return signal;
    }

    /** Each of the event's arguments must then be put. */
    Envelope addressedTo(Signal event) {
        signal = event;
        if (numbers.length < event.parameters().size()) {
            numbers = new double[event.parameters().size()];
            texts = new String[numbers.length];
        }
        return this;
    }

    void put(int place, double number, String text) {
        numbers[place] = number;
        texts[place] = text;
    }

    /** Puts the arguments where labels read them. */
    void unpack(Store store) {
        for (int i = 0; i < signal.parameters().size(); i++) {
            store.put(signal.parameters().get(i), numbers[i]);
            store.put(signal.parameters().get(i), texts[i]);
        }
    }

    List<Value> arguments() {
        List<Slot> parameters = signal.parameters();
        return parameters.isEmpty()
                ? List.of()
                : IntStream.range(0, parameters.size())
                        .mapToObj(i -> new Value(parameters.get(i).type(), numbers[i], texts[i]))
                        .toList();
    }
}
