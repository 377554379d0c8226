package org.playchart.editor.edit;

import java.util.Collection;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.Enumeration;
import org.playchart.chart.Input;
import org.playchart.chart.State;
import org.playchart.chart.Variable;
import org.playchart.editor.model.EditorState;
import org.playchart.project.Project;

/** Names and ids that are not in use. */
public final class FreshNames {
    /** Large enough that no id repeats in practice. */
    private static final long ID_COUNT = 1L << 51;

    private static final ThreadLocal<RandomGenerator> IDS = ThreadLocal.withInitial(ThreadLocalRandom::current);

    private FreshNames() {}

    /** The wanted name, or else that name with the lowest number that makes it free. */
    public static String name(String wanted, String separator, Collection<String> taken) {
        Set<String> used = taken instanceof Set<String> set ? set : Set.copyOf(taken);
        return names(wanted, separator)
                .filter(name -> !used.contains(name))
                .findFirst()
                .orElseThrow();
    }

    /** The wanted name, and then that name with 2, 3 and so on without end. */
    public static Stream<String> names(String wanted, String separator) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> number == 1 ? wanted : wanted + separator + number);
    }

    /** For a variable or an input. */
    public static String valueName(String wanted, ChartOutline outline) {
        return name(
                wanted,
                "",
                Stream.concat(
                                outline.states().stream()
                                        .flatMap(owner -> owner.variables().stream())
                                        .map(Variable::name),
                                outline.chart().inputs().stream().map(Input::name))
                        .toList());
    }

    /** For a kind of actor, which shares its names with tags and enums. */
    public static String kindName(String wanted, EditorState editor) {
        return name(
                wanted,
                "",
                Stream.concat(
                                StageEdits.kinds(editor).stream()
                                        .flatMap(kind -> Stream.concat(Stream.of(kind.name()), kind.tags().stream())),
                                editor.project().enums().stream().map(Enumeration::name))
                        .toList());
    }

    public static String chartName(String wanted, Project project) {
        return name(wanted, " ", project.charts().stream().map(Chart::name).toList());
    }

    public static String stateName(String wanted, ChartOutline outline) {
        return name(wanted, " ", outline.states().stream().map(State::name).toList());
    }

    /**
     * A random id, so that an old save never mistakes a new thing for a deleted one, and two designers' additions
     * never collide. It cannot be a valid name.
     */
    public static String id(String prefix) {
        return prefix + "-" + Long.toString(IDS.get().nextLong(ID_COUNT), Character.MAX_RADIX);
    }

    /** Makes this thread's ids repeatable, until the returned action is run. */
    public static Runnable seedIds(long seed) {
        IDS.set(new SplittableRandom(seed));
        return IDS::remove;
    }
}
