package org.playchart.editor.words;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.playchart.chart.Chart;
import org.playchart.chart.Command;
import org.playchart.chart.Enumeration;
import org.playchart.chart.Event;
import org.playchart.chart.Input;
import org.playchart.chart.Outline;
import org.playchart.chart.Parameter;
import org.playchart.chart.State;
import org.playchart.language.Expr;
import org.playchart.language.LabelException;
import org.playchart.language.Span;
import org.playchart.machine.Machine;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;

/** What the names in one version of a project refer to. */
public final class Meanings {
    private final Project project;
    private final Map<String, Outline> outlines = new HashMap<>();
    private final Map<String, Machine> machines = new HashMap<>();
    private final Map<String, Map<String, List<Declaration>>> variables = new HashMap<>();

    public Meanings(Project project) {
        this.project = project;
    }

    /** The chart among whose names a mention is looked for. */
    public Optional<Chart> chart(Mention mention, Site site) {
        if (mention.owner().equals(Mention.GAME)) {
            return Optional.of(project.mainChart());
        }
        return mention.owner().isEmpty()
                ? project.chartWithId(site.chart())
                : kind(mention, site).flatMap(kind -> project.chartWithId(kind.chart()));
    }

    /** The kind of actor that a mention is about: its owner, or else the one that has the text. */
    public Optional<ActorKind> kind(Mention mention, Site site) {
        String name = mention.role() == Mention.Role.PROP
                ? mention.callee()
                : mention.owner().isEmpty() ? site.kind() : mention.owner();
        return project.stage().stream()
                .flatMap(stage -> stage.kinds().stream())
                .filter(kind -> kind.name().equals(name) || kind.tags().contains(name))
                .findFirst();
    }

    public Optional<Declaration> declaration(Mention mention, Site site) {
        Optional<Chart> home = chart(mention, site);
        return switch (mention.role()) {
            case EVENT -> home.flatMap(chart -> event(chart, mention.name()));
            case COMMAND -> home.flatMap(chart -> command(chart, mention.name()));
            case EVENT_PARAMETER ->
                home.flatMap(chart -> event(chart, mention.callee())
                        .flatMap(event -> index(
                                        chart.events().get(event.index()).parameters(), Parameter::name, mention.name())
                                .map(event::member)));
            case COMMAND_PARAMETER ->
                home.flatMap(chart -> command(chart, mention.callee())
                        .flatMap(command -> index(
                                        chart.commands().get(command.index()).parameters(),
                                        Parameter::name,
                                        mention.name())
                                .map(command::member)));
            case OWNER, TYPE -> enumeration(mention.name());
            case VALUE ->
                isProp(mention, site)
                        ? Optional.empty()
                        : home.flatMap(chart -> slot(chart, mention, site)).or(() -> enumValue(mention));
            case KEYWORD, FUNCTION, STATE, PROP, KIND, KEY, SOUND, LOCAL -> Optional.empty();
        };
    }

    /** The id of the one state that has this name or path. */
    public Optional<String> state(Chart chart, String name) {
        try {
            return Optional.of(machines.computeIfAbsent(chart.id(), id -> project.compile(chart))
                    .state(new Expr.Name(name, Span.whole(name)))
                    .id());
        } catch (LabelException noneOrSeveral) {
            return Optional.empty();
        }
    }

    /** The shortest end of a state's path that means only that state. */
    public String shortestName(Chart chart, String state) {
        String name = outline(chart).state(state).name();
        for (State outer : outline(chart).ancestors(state)) {
            if (!outer.id().equals(chart.id()) && !state(chart, name).equals(Optional.of(state))) {
                name = outer.name() + "/" + name;
            }
        }
        return name;
    }

    public Outline outline(Chart chart) {
        return outlines.computeIfAbsent(chart.id(), id -> new Outline(chart));
    }

    public boolean isProp(Mention mention, Site site) {
        return kind(mention, site).stream()
                .flatMap(kind -> kind.props().stream())
                .anyMatch(prop -> prop.name().equals(mention.name()));
    }

    /** The variable in sight, or else the input or the only variable of that name. */
    private Optional<Declaration> slot(Chart chart, Mention mention, Site site) {
        List<Declaration> alike =
                variables.computeIfAbsent(chart.id(), id -> variables(chart)).getOrDefault(mention.name(), List.of());
        return alike.stream()
                .filter(variable -> alike.size() == 1
                        || (mention.owner().isEmpty() && outline(chart).isWithin(site.state(), variable.state())))
                .findFirst()
                .or(() -> index(chart.inputs(), Input::name, mention.name())
                        .map(index -> Declaration.of(Declaration.Sort.INPUT, chart, index)));
    }

    private Map<String, List<Declaration>> variables(Chart chart) {
        Map<String, List<Declaration>> byName = new HashMap<>();
        for (State owner : outline(chart).states()) {
            for (int i = 0; i < owner.variables().size(); i++) {
                byName.computeIfAbsent(owner.variables().get(i).name(), name -> new ArrayList<>())
                        .add(Declaration.variable(chart, owner.id(), i));
            }
        }
        return byName;
    }

    private Optional<Declaration> enumValue(Mention mention) {
        List<Declaration> values = project.enums().stream()
                .filter(type -> mention.owner().isEmpty() || type.name().equals(mention.owner()))
                .flatMap(type -> index(type.values(), value -> value, mention.name())
                        .flatMap(value -> enumeration(type.name()).map(found -> found.member(value)))
                        .stream())
                .toList();
        return values.size() == 1 ? Optional.of(values.get(0)) : Optional.empty();
    }

    private Optional<Declaration> enumeration(String name) {
        return index(project.enums(), Enumeration::name, name)
                .map(index -> Declaration.of(Declaration.Sort.ENUM, project.mainChart(), index));
    }

    private static Optional<Declaration> event(Chart chart, String name) {
        return index(chart.events(), Event::name, name)
                .map(index -> Declaration.of(Declaration.Sort.EVENT, chart, index));
    }

    private static Optional<Declaration> command(Chart chart, String name) {
        return index(chart.commands(), Command::name, name)
                .map(index -> Declaration.of(Declaration.Sort.COMMAND, chart, index));
    }

    private static <T> Optional<Integer> index(List<T> items, Function<T, String> name, String wanted) {
        return IntStream.range(0, items.size())
                .filter(index -> name.apply(items.get(index)).equals(wanted))
                .boxed()
                .findFirst();
    }
}
