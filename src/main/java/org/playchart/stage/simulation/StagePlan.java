package org.playchart.stage.simulation;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Place;
import org.playchart.chart.Problem;
import org.playchart.language.Builtin;
import org.playchart.language.LabelException;
import org.playchart.machine.Machine;
import org.playchart.machine.Signal;
import org.playchart.machine.Slot;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Stage;

/** A compiled stage. With errors among its problems, the parts at fault are left out. */
public final class StagePlan {
    /** The names that can be read of every actor. */
    public static final List<String> TRAITS = Traits.NAMES;
    /** The names of the functions that only the stage has. */
    public static final List<String> SENSORS = Sensors.NAMES;

    final Stage stage;
    final Cast cast;
    final int background;
    final List<WorldState.KindState> outline;
    private final Mistakes mistakes = new Mistakes();

    private StagePlan(Stage stage, List<Machine> machines) {

        this.stage = stage;
        cast = new Cast(stage, machines, mistakes);
        background = mistakes.attempt(
                        stage.kinds().stream()
                                .findFirst()
                                .map(ActorKind::place)
                                .orElse(Place.outside("Stage"))
                                .within("background", "background"),
                        () -> Colours.checked(stage.background()))
                .orElse(0);
        cast.kinds().forEach(kind -> new KindCompiler(kind, cast, mistakes).compile());
        outline = cast.kinds().stream().map(Census::outline).toList();
    }

    /** The machines are the project's charts, the main one first. */
    public static StagePlan compile(Stage stage, List<Machine> machines) {
        return new StagePlan(stage, machines);
    }

    /** Those of the stage itself; each chart has its own. */
    public List<Problem> problems() {
        return mistakes.problems();
    }

    /** What is wrong with the text at a place, whatever that place's description. */
    public Optional<LabelException> mistakeAt(Place place) {
        return mistakes.at(place);
    }

    /** The images and sounds that the stage names, each with a place that names it. */
    public Map<String, Place> files() {
        return Collections.unmodifiableMap(cast.files);
    }

    /** All that it does for the charts. */
    public List<Duty> duties() {
        return Collections.unmodifiableList(cast.duties);
    }

    /** The names of the events, inputs or commands of a chart for which it does something of this sort. */
    public Set<String> served(String chart, Duty.Sort sort) {
        return cast.duties.stream()
                .filter(duty -> duty.sort() == sort && duty.chart().equals(chart))
                .map(Duty::name)
                .collect(Collectors.toSet());
    }

    /** The errors that keep it from running, those of the charts that it uses first. */
    public List<Problem> errors() {
        return Stream.concat(
                        cast.kinds().stream()
                                .flatMap(kind -> Stream.ofNullable(kind.machine))
                                .distinct()
                                .flatMap(machine -> machine.problems().stream()),
                        problems().stream())
                .filter(Problem::isError)
                .toList();
    }

    /** The keys that send each event of the main chart, in the order they are tried. */
    public Map<Signal, List<String>> keys() {
        return Collections.unmodifiableMap(cast.game().keys);
    }

    /** The keys of those variables and inputs of a chart that it reads. */
    public Set<String> slotsRead(String chart) {
        return cast.kinds().stream()
                .filter(kind -> kind.source.chart().equals(chart))
                .flatMap(kind -> kind.slotsRead.stream())
                .collect(Collectors.toSet());
    }

    /** Whether a word in a text of the stage may mean something. */
    boolean knows(String word) {
        return TRAITS.contains(word)
                || SENSORS.contains(word)
                || Builtin.named(word).isPresent()
                || List.of("index", "column", "row").contains(word)
                || cast.enums().stream().anyMatch(type -> type.values().contains(word))
                || cast.kinds().stream()
                        .anyMatch(kind ->
                                kind.name().equals(word) || Traits.names(kind).contains(word));
    }

    /** Whether it matters where the pointer is between clicks. */
    public boolean readsPointer() {
        return cast.kinds().stream().anyMatch(kind -> kind.readsPointer);
    }

    /** The inputs of the main chart that the stage sets at every tick. */
    public Set<Slot> boundInputs() {
        return cast.game().inputs.stream()
                .map(KindPlan.Binding::input)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
