package org.playchart.exporter;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Problem;

/** A project that cannot be exported as it is. The message has one line for each problem. */
public final class ExportRefusal extends Exception {
    private static final long serialVersionUID = 1;
    private final transient List<Problem> problems;

    private ExportRefusal(List<Problem> problems) {
        super(problems.stream().map(Problem::described).collect(Collectors.joining("\n")));
        this.problems = List.copyOf(problems);
    }

    /** Throws if there are errors among the problems. */
    public static void ifAny(Stream<Problem> problems) throws ExportRefusal {
        List<Problem> errors = problems.filter(Problem::isError).toList();
        if (!errors.isEmpty()) {
            throw new ExportRefusal(errors);
        }
    }

    public List<Problem> problems() {
        return problems;
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
