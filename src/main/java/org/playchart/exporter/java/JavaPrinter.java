package org.playchart.exporter.java;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.exporter.program.Program;
import org.playchart.exporter.program.Symbol;

/** Prints programs as Java files. */
public final class JavaPrinter {

    private JavaPrinter() {}

    /** Whether a program can be put in this package; the empty name stands for none. */
    public static boolean isPackage(String name) {
        List<String> parts = List.of(name.split("\\.", -1));
        return name.isEmpty()
                || (!parts.get(0).equals("java")
                        && parts.stream()
                                .allMatch(part -> part.matches("[A-Za-z_][A-Za-z0-9_]*")
                                        && !Identifiers.KEYWORDS.contains(part)));
    }

    /** The text of each file by its relative name. The replay, which is in no package, drives the first chart. */
    public static Map<String, String> print(
            List<Program> charts, Optional<Program> replay, String packageName, String header) {
        Map<Symbol, String> names = new HashMap<>();
        new Identifiers(names)
                .name(Stream.concat(charts.stream(), replay.stream()).map(Program::name), "Chart");
        List<Spelling> spellings = charts.stream()
                .map(chart -> new Spelling(chart, Objects.requireNonNull(names.get(chart.name())), null))
                .toList();
        String folder = packageName.isEmpty() ? "" : packageName.replace('.', '/') + "/";
        String top = "// " + header + "\n\n";
        Map<String, String> files = new LinkedHashMap<>();
        for (int i = 0; i < charts.size(); i++) {
            files.put(
                    folder + spellings.get(i).className() + ".java",
                    top + new ClassFile(charts.get(i), spellings.get(i)).text(packageName, List.of()));
        }
        replay.ifPresent(program -> {
            Spelling spelling =
                    new Spelling(program, Objects.requireNonNull(names.get(program.name())), spellings.get(0));
            files.put(
                    spelling.className() + ".java",
                    top
                            + new ClassFile(program, spelling)
                                    .text(
                                            "",
                                            packageName.isEmpty()
                                                    ? List.of()
                                                    : List.of(packageName + "."
                                                            + spellings.get(0).className())));
        });
        return files;
    }
}
