package org.playchart.editor.references;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.playchart.chart.Chart;
import org.playchart.chart.ChartLink;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.InitialTransition;
import org.playchart.chart.Input;
import org.playchart.chart.Parameter;
import org.playchart.chart.Place;
import org.playchart.chart.State;
import org.playchart.chart.StateDetails;
import org.playchart.chart.Transition;
import org.playchart.chart.Variable;
import org.playchart.language.Names;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.ExpressionParser;
import org.playchart.play.Script;
import org.playchart.play.ScriptLineSyntax;
import org.playchart.project.Project;
import org.playchart.project.ProjectTest;
import org.playchart.project.translation.TemplateTexts;

/** Walks every text of a project that can name something. */
public final class ProjectTextWalker {
    private final BiFunction<TextSite, String, String> change;

    private final LinkedNames commands;

    /** Unless it is empty, the walk changes nothing, and skips the states whose texts do not contain it. */
    private final String wanted;

    private final Map<String, ChartOutline> outlines = new HashMap<>();

    private ProjectTextWalker(Project project, String wanted, BiFunction<TextSite, String, String> change) {
        this.wanted = wanted;
        commands = new LinkedNames(project, Declaration.Category.COMMAND);
        this.change = change;
    }

    public static void forEach(Project project, BiConsumer<TextSite, String> reader) {
        forEachContaining(project, "", reader);
    }

    /** Far quicker than looking at every text, where few contain the part. */
    public static void forEachContaining(Project project, String part, BiConsumer<TextSite, String> reader) {
        changed(project, part, (site, text) -> {
            if (text.contains(part)) {
                reader.accept(site, text);
            }
            return text;
        });
    }

    /** What does not change is shared with the given project. */
    public static Project changed(Project project, BiFunction<TextSite, String, String> change) {
        ConflictTexts waiting = new ConflictTexts(project.conflicts());
        Project changed = changed(project, "", (site, text) -> waiting.change(site, text, change));
        return shared(changed, changed.withConflicts(waiting.conflicts()));
    }

    private static Project changed(Project project, String wanted, BiFunction<TextSite, String, String> change) {
        ProjectTextWalker texts = new ProjectTextWalker(
                project, wanted, (site, text) -> text.isEmpty() ? text : change.apply(site, text));
        Project changed = project.withCharts(
                        project.charts().stream().map(texts::chart).toList())
                .withTests(project.tests().stream()
                        .map(test -> texts.test(test, project))
                        .toList());
        return shared(
                project,
                TemplateTexts.followRenames(
                        project,
                        project.stage()
                                .map(stage -> changed.withStage(
                                        shared(stage, new StageTextWalker(project, texts.change).stage(stage))))
                                .orElse(changed)));
    }

    private Chart chart(Chart chart) {
        Function<String, TextSite> site = part -> new TextSite(
                Grammar.EXPRESSION,
                chart.id(),
                "",
                "",
                Place.of(chart, chart.root()).part(part));
        return shared(
                chart,
                new Chart(
                        state(chart.root(), chart),
                        chart.events().stream()
                                .map(event -> event.parameters().isEmpty()
                                        ? event
                                        : event.withParameters(
                                                parameters(event.parameters(), site.apply("event " + event.name()))))
                                .toList(),
                        chart.inputs().stream()
                                .map(input -> {
                                    TextSite here = site.apply("input " + input.name());
                                    return new Input(
                                            input.id(),
                                            input.name(),
                                            change.apply(here.as(Grammar.TYPE), input.type()),
                                            change.apply(here, input.initial()),
                                            input.range());
                                })
                                .toList(),
                        chart.commands().stream()
                                .map(command -> command.withParameters(
                                        parameters(command.parameters(), site.apply("command " + command.name()))))
                                .toList(),
                        chart.former()));
    }

    private List<Parameter> parameters(List<Parameter> parameters, TextSite site) {
        return parameters.stream()
                .map(parameter -> new Parameter(
                        parameter.id(),
                        parameter.name(),
                        change.apply(site.as(Grammar.TYPE), parameter.type()),
                        change.apply(site, parameter.defaultValue())))
                .toList();
    }

    private boolean containsWanted(State state) {
        StateDetails details = state.details();
        boolean found = state.link().isPresent()
                || details.says().contains(wanted)
                || details.always().contains(wanted)
                || details.entry().contains(wanted)
                || details.exit().contains(wanted)
                || state.initial().actions().contains(wanted);
        for (Transition transition : state.transitions()) {
            found |= transition.label().contains(wanted);
        }
        for (Variable variable : state.variables()) {
            found |= variable.type().contains(wanted) || variable.initial().contains(wanted);
        }
        return found;
    }

    private State state(State state, Chart chart) {
        if (!containsWanted(state)) {
            state.children().forEach(child -> state(child, chart));
            return state;
        }
        ChartOutline outline = outlines.computeIfAbsent(chart.id(), id -> new ChartOutline(chart));
        BiFunction<Grammar, String, TextSite> site = (grammar, part) -> new TextSite(
                grammar,
                outline.chart().id(),
                state.id(),
                "",
                Place.of(outline.chart(), state).part(part));
        StateDetails details = state.details();
        return shared(
                state,
                state.withVariables(state.variables().stream()
                                .map(variable -> {
                                    TextSite here = site.apply(Grammar.EXPRESSION, "variable " + variable.name());
                                    return new Variable(
                                            variable.id(),
                                            variable.name(),
                                            change.apply(here.as(Grammar.TYPE), variable.type()),
                                            change.apply(here, variable.initial()));
                                })
                                .toList())
                        .withDetails(
                                details.withSays(change.apply(site.apply(Grammar.TEMPLATE, "says"), details.says()))
                                        .withAlways(change.apply(
                                                site.apply(Grammar.EXPRESSION, "always true"), details.always()))
                                        .withEntry(change.apply(site.apply(Grammar.ACTIONS, "entry"), details.entry()))
                                        .withExit(change.apply(site.apply(Grammar.ACTIONS, "exit"), details.exit())))
                        .withLink(state.link().map(link -> link(link, site)))
                        .withInitial(new InitialTransition(
                                state.initial().targets(),
                                change.apply(
                                        site.apply(Grammar.ACTIONS, "initial arrow"),
                                        state.initial().actions())))
                        .withTransitions(state.transitions().stream()
                                .map(transition -> transition.withLabel(change.apply(
                                        new TextSite(
                                                Grammar.LABEL,
                                                outline.chart().id(),
                                                state.id(),
                                                "",
                                                Place.of(transition, outline)),
                                        transition.label())))
                                .toList())
                        .withChildren(state.children().stream()
                                .map(child -> state(child, chart))
                                .toList()));
    }

    /** The left side of a binding or a rename is a name of the linked chart. */
    private ChartLink link(ChartLink link, BiFunction<Grammar, String, TextSite> site) {
        UnaryOperator<TextSite> inner = outer -> new TextSite(outer.grammar(), link.chart(), "", "", outer.place());
        Map<String, String> bindings = new HashMap<>();
        link.bindings().forEach((input, text) -> {
            TextSite here = site.apply(Grammar.EXPRESSION, "input " + input);
            bindings.put(name(inner.apply(here), input), change.apply(here, text));
        });
        Map<String, String> renames = new HashMap<>();
        link.renames().forEach((name, outerName) -> {
            TextSite here = site.apply(
                    commands.of(link.chart()).containsKey(name) ? Grammar.COMMAND : Grammar.EVENT, "rename " + name);
            renames.put(name(inner.apply(here), name), name(here, outerName));
        });
        return new ChartLink(link.chart(), bindings, renames);
    }

    private String name(TextSite site, String name) {
        String changed = change.apply(site, Names.spelled(name));
        return changed.equals(Names.spelled(name))
                ? name
                : ExpressionParser.read(changed)
                        .tree()
                        .asName()
                        .map(Expr.Name::name)
                        .orElse(name);
    }

    private ProjectTest test(ProjectTest test, Project project) {
        Chart subject =
                Script.projectFor(String.join("\n", test.script()), project).mainChart();
        Place place = new Place.InProject("Test “" + test.name() + "”");
        return new ProjectTest(
                test.id(),
                test.name(),
                IntStream.range(0, test.script().size())
                        .mapToObj(index -> {
                            String line = test.script().get(index);
                            Optional<String> named = ScriptLineSyntax.read(line)
                                    .tree()
                                    .namedChart()
                                    .map(Expr.Name::name);
                            Chart chart = project.charts().stream()
                                    .filter(each -> named.equals(Optional.of(each.name())))
                                    .findFirst()
                                    .orElse(subject);
                            return change.apply(
                                    new TextSite(
                                            Grammar.SCRIPT,
                                            chart.id(),
                                            "",
                                            "",
                                            place,
                                            Optional.of(new TestLine(test, index + 1))),
                                    line);
                        })
                        .toList());
    }

    private static <T> T shared(T before, T after) {
        return after.equals(before) ? before : after;
    }
}
