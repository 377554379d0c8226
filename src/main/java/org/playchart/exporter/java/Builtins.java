package org.playchart.exporter.java;

import java.util.LinkedHashMap;
import java.util.Map;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Instruction;
import org.playchart.exporter.program.Primitive;
import org.playchart.exporter.program.Program;

/** The primitives that take more than an expression in Java. */
final class Builtins {
    private static final String BYTES = """
            private static int[] bytes(String text) {
                byte[] signed = text.getBytes(StandardCharsets.UTF_8);
                int[] bytes = new int[signed.length];
                for (int i = 0; i < bytes.length; i++) {
                    bytes[i] = signed[i] & 0xff;
                }
                return bytes;
            }
            """;
    private static final String JSON = """
            private static String json(String text) {
                StringBuilder json = new StringBuilder("\\"");
                for (char sign : text.toCharArray()) {
                    int escape = "\\"\\\\\\b\\f\\n\\r\\t".indexOf(sign);
                    if (escape >= 0) {
                        json.append('\\\\').append("\\"\\\\bfnrt".charAt(escape));
                    } else if (sign < ' ') {
                        json.append(String.format("\\\\u%04X", (int) sign));
                    } else {
                        json.append(sign);
                    }
                }
                return json.append('"').toString();
            }
            """;
    private static final String PRINT = """
            private static void print(PrintStream stream, String line) {
                byte[] bytes = (line + System.lineSeparator()).getBytes(java.nio.charset.StandardCharsets.UTF_8);
                stream.write(bytes, 0, bytes.length);
                stream.flush();
            }
            """;
    private static final String REJECTED = """
            /** A strict event was sent where no transition takes it. Nothing has changed. */
            public static final class RejectedException extends IllegalStateException {
                private static final long serialVersionUID = 1;

                RejectedException(String message) {
                    super(message);
                }
            }
            """;

    private Builtins() {}

    static void print(Program program, Page page) {
        Map<String, Boolean> wanted = new LinkedHashMap<>();
        wanted.put(BYTES, uses(program, Primitive.BYTES));
        wanted.put(JSON, uses(program, Primitive.JSON));
        wanted.put(PRINT, uses(program, Primitive.PRINT));
        wanted.put(
                REJECTED,
                program.has(piece ->
                        piece instanceof Instruction.Fail fail && fail.failure() == Instruction.Failure.REJECTED));
        wanted.forEach((source, used) -> {
            if (used) {
                page.gap();
                source.lines().forEach(line -> {
                    if (line.isEmpty()) {
                        page.gap();
                    } else {
                        page.line(line);
                    }
                });
            }
        });
    }

    private static boolean uses(Program program, Primitive primitive) {
        return program.has(piece -> piece instanceof Formula.Operation operation && operation.primitive() == primitive);
    }
}
