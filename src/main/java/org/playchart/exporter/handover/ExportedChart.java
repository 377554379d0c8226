package org.playchart.exporter.handover;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.playchart.exporter.lowering.Api;
import org.playchart.exporter.lowering.Integers;
import org.playchart.exporter.lowering.Usage;
import org.playchart.exporter.lowering.Values;
import org.playchart.exporter.program.Definition;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Symbol;
import org.playchart.exporter.source.Glossary;
import org.playchart.exporter.source.Language;
import org.playchart.machine.Machine;
import org.playchart.machine.Node;
import org.playchart.machine.Procedure;
import org.playchart.machine.Signal;
import org.playchart.machine.Slot;

/** A chart, with the names that its parts have in the exported code. */
public record ExportedChart(Machine machine, Glossary glossary, Language language, String packageName) {
    public static Integers integers(Language language) {
        return language.hasIntegers() ? Integers.OF_THEIR_OWN : Integers.AS_DOUBLES;
    }

    /** A few lines that show a game using it. */
    public String snippet() {
        return language.snippet(glossary.drivenBy(Usage.of(machine)), packageName);
    }

    String name() {
        return glossary.className();
    }

    Stream<Node> states() {
        return Api.states(machine);
    }

    String sender(Signal event) {
        return function(Api.function("send", event));
    }

    String setter(Slot input) {
        return function(Api.setter(input));
    }

    String command(Procedure command) {
        return glossary.of(Definition.Manner.COMMANDS, Api.function(command));
    }

    /** The function or property that reads each input and variable. */
    Map<Slot, String> getters() {
        Values values = new Values(machine, integers(language));
        Map<Slot, String> getters = new LinkedHashMap<>();
        machine.slots().stream()
                .filter(slot -> slot.role() != Slot.Role.PARAMETER)
                .forEach(slot -> getters.put(slot, function(values.getter(slot))));
        return getters;
    }

    String member(Formula member) {
        Formula.Member known = (Formula.Member) member;
        return glossary.of(known.type()) + "." + glossary.of(known.name());
    }

    private String function(Symbol name) {
        return glossary.of(glossary.routine(name));
    }
}
