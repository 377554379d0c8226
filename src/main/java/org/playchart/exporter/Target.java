package org.playchart.exporter;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.playchart.exporter.java.JavaPrinter;

/** What a project can be exported to. */
public enum Target {
    JAVA;

    public static Optional<Target> named(String word) {
        return Arrays.stream(values())
                .filter(target -> target.word().equalsIgnoreCase(word))
                .findFirst();
    }
    /** Whether exported code can be put in this package; the empty name stands for none. */
    public boolean acceptsPackage(String name) {
        return switch (this) {
            case JAVA -> JavaPrinter.isPackage(name);
        };
    }
    /** As the command line spells it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
