package org.playchart.play;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.engine.Result;
import org.playchart.language.Numbers;
import org.playchart.language.Value;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

/**
 * The main chart after the start or after one step of a script.
 *
 * @param step the script's line, or empty for the start
 * @param log what this step logged
 * @param result set for a {@code send}
 * @param error why the event was rejected, or empty
 */
public record Moment(
        String step,
        long time,
        List<String> active,
        Map<String, Value> variables,
        List<String> log,
        List<String> faults,
        @Nullable Result result,
        String error) {
    /** The line that {@code run --json} prints. */
    public String json() {
        ObjectNode line = JsonNodeFactory.instance.objectNode().put("time", time);
        active.forEach(line.putArray("active")::add);
        ObjectNode values = line.putObject("variables");
        variables.forEach((name, value) -> {
            if (value.type().isText() || value.type().isEnum()) {
                values.put(name, value.shown());
            } else {
                // Numbers are spelt as charts spell them, which every exported language can match.
                values.putRawValue(name, new RawValue(value.shown()));
            }
        });
        log.forEach(line.putArray("log")::add);
        if (result != null) {
            line.put("result", result.word());
        }
        if (!error.isEmpty()) {
            line.put("error", error);
        }
        return line.toString();
    }

    /** A text as it stands between the quotes in such a line. */
    public static String escaped(String text) {
        String quoted = JsonNodeFactory.instance.stringNode(text).toString();
        return quoted.substring(1, quoted.length() - 1);
    }

    /** The same for a person to read. */
    public String described() {
        String values = variables.entrySet().stream()
                .map(entry -> "  " + entry.getKey() + "="
                        + (entry.getValue().type().isText()
                                ? entry.getValue().spelled()
                                : entry.getValue().shown()))
                .collect(Collectors.joining());
        String outcome = result == null || result == Result.TAKEN ? "" : " (" + result.word() + ")";
        String head = "%8ss  %s%s: %s%s"
                .formatted(
                        Numbers.format(time / 1000.0, 3),
                        step.isEmpty() ? "start" : step,
                        outcome,
                        String.join(", ", active),
                        values);
        return Stream.of(
                        Stream.of(head),
                        log.stream().map(text -> "log: " + text),
                        Stream.of(error).filter(text -> !text.isEmpty()))
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n" + " ".repeat(11)));
    }
}
