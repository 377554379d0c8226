package org.playchart.editor.references;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import org.playchart.chart.Chart;
import org.playchart.chart.Place;
import org.playchart.compiler.CompiledState;
import org.playchart.language.Names;
import org.playchart.language.Span;
import org.playchart.play.ScriptLineSyntax;
import org.playchart.project.Project;
import org.playchart.project.ProjectTest;

/** Finds and renames the uses of a name, in charts, stage and tests alike. */
public final class Usages {
    /** A text that names something. */
    public record Usage(TextSite site, String text) {}

    public record Replacement(Span span, String text) {}

    private static final Pattern NOT_PLAIN = Pattern.compile("[^\\w ]");

    private Usages() {}

    /** Plays no test, so it includes the lines that may mean another variable of the same name. */
    public static List<Usage> of(Project project, Declaration declaration) {
        NameResolver resolver = new NameResolver(project);
        return where(
                project,
                (reference, site) -> resolver.declaration(reference, site)
                                .filter(resolver.alike(declaration)::contains)
                                .isPresent()
                        || resolver.candidates(reference, site).contains(declaration));
    }

    /** Whether any text names this event, which is called as given. */
    public static boolean isUsed(Project project, Declaration event, String name) {
        NameResolver resolver = new NameResolver(project);
        return !where(
                        project,
                        name,
                        (reference, site) -> reference.name().equals(name) && resolver.refersTo(reference, site, event))
                .isEmpty();
    }

    /** Whether any text names a state by this name, alone or in a path. */
    public static boolean namesState(Project project, String name) {
        return !where(
                        project,
                        name,
                        (reference, site) -> reference.role() == NameReference.NameRole.STATE
                                && reference.name().contains(name))
                .isEmpty();
    }

    /** The exact number of uses, for which tests are played if needed. */
    public static int count(Project project, Declaration declaration) {
        NameResolver resolver = new NameResolver(project);
        return where(project, (reference, site) -> resolver.refersTo(reference, site, declaration))
                .size();
    }

    /** The lines of tests that may mean this variable or another, where playing the test does not tell which. */
    public static List<Usage> ambiguous(Project project, Declaration declaration) {
        NameResolver resolver = new NameResolver(project);
        return where(
                project,
                (reference, site) -> resolver.candidates(reference, site).contains(declaration)
                        && resolver.activeCandidate(reference, site).isEmpty());
    }

    public static List<Usage> ofState(Project project, Chart chart, String state) {
        NameResolver resolver = new NameResolver(project);
        return where(
                project,
                (reference, site) -> resolver.state(reference, site)
                        .map(CompiledState::place)
                        .filter(place -> place.chart().equals(chart.id())
                                && place.state().equals(state))
                        .isPresent());
    }

    /** One for each reference, so a text may be listed twice. */
    public static List<Usage> where(Project project, BiPredicate<NameReference, TextSite> wanted) {
        return where(project, "", wanted);
    }

    /** The same, if only references with this name are wanted. */
    private static List<Usage> where(Project project, String name, BiPredicate<NameReference, TextSite> wanted) {
        // Quotes and escapes may change the rest of how a name is spelled.
        String part = NOT_PLAIN
                .splitAsStream(name)
                .max(Comparator.comparingInt(String::length))
                .orElse("");
        List<Usage> uses = new ArrayList<>();
        ProjectTextWalker.forEachContaining(
                project,
                part,
                (site, text) -> NameReference.in(text, site.grammar()).stream()
                        .filter(reference -> wanted.test(reference, site))
                        .forEach(reference -> uses.add(new Usage(site, text))));
        return uses;
    }

    /** Changes the uses of a declaration, and not the declaration itself. */
    public static Project renamed(Project project, Declaration declaration, String name) {
        NameResolver resolver = new NameResolver(project);

        String spelling = declaration.isQuotable() ? Names.spelled(name) : name;
        return replaced(
                project,
                (reference, site) ->
                        resolver.refersTo(reference, site, declaration) ? Optional.of(spelling) : Optional.empty());
    }

    /** After states of a chart were renamed or moved, makes each text name the state that it named before. */
    public static Project followingStates(Project before, Project after, String chart) {
        String old = before.chartWithId(chart).orElseThrow().name();
        String name = after.chartWithId(chart).orElseThrow().name();
        PathFollower follower = new PathFollower(
                new NameResolver(before), new NameResolver(after), (state, now) -> now.stateWithId(state.id()));
        return rewritten(withChartsRenamed(after, Map.of(old, name)), follower::respelled);
    }

    /** The states that run a chart. */
    public static List<Usage> ofChart(Project project, Chart linked) {
        return project.charts().stream()
                .flatMap(chart -> chart.root().subtree().stream()
                        .filter(state -> state.link()
                                .filter(link -> link.chart().equals(linked.id()))
                                .isPresent())
                        .map(state -> new Usage(
                                new TextSite(
                                        Grammar.EXPRESSION,
                                        chart.id(),
                                        state.id(),
                                        "",
                                        new Place.AtState(chart.id(), state.id(), chart.name() + " › " + state.name())),
                                "runs " + linked.name())))
                .toList();
    }

    /** Changes the lines of tests that name charts. The map gives the new name for an old one. */
    public static Project withChartsRenamed(Project project, Map<String, String> names) {
        return names.entrySet().stream().allMatch(name -> name.getKey().equals(name.getValue()))
                ? project
                : project.withTests(project.tests().stream()
                        .map(test -> new ProjectTest(
                                test.id(),
                                test.name(),
                                test.script().stream()
                                        .map(line -> withChartRenamed(line, names))
                                        .toList()))
                        .toList());
    }

    private static String withChartRenamed(String line, Map<String, String> names) {
        return ScriptLineSyntax.read(line)
                .tree()
                .namedChart()
                .flatMap(chart -> Optional.ofNullable(names.get(chart.name()))
                        .filter(name -> !name.equals(chart.name()))
                        .map(name -> line.substring(0, chart.span().start())
                                + Names.spelled(name)
                                + line.substring(chart.span().end())))
                .orElse(line);
    }

    /** Replaces each reference for which a new spelling is given, and leaves the rest of the text as it was typed. */
    public static Project replaced(Project project, BiFunction<NameReference, TextSite, Optional<String>> spelling) {
        return rewritten(
                project,
                (reference, site) ->
                        spelling.apply(reference, site).map(text -> new Replacement(reference.span(), text)));
    }

    /** The same, where a replacement may reach beyond its name. */
    public static Project rewritten(
            Project project, BiFunction<NameReference, TextSite, Optional<Replacement>> replacement) {
        return ProjectTextWalker.changed(project, (site, text) -> {
            StringBuilder changed = new StringBuilder();
            int kept = 0;
            for (NameReference reference : NameReference.in(text, site.grammar())) {
                Replacement next = replacement.apply(reference, site).orElse(null);
                if (next != null) {
                    changed.append(text, kept, next.span.start()).append(next.text);
                    kept = next.span.end();
                }
            }
            return changed.append(text, kept, text.length()).toString();
        });
    }
}
