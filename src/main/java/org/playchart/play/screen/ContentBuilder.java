package org.playchart.play.screen;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledVariable;
import org.playchart.compiler.ValueSlot;
import org.playchart.engine.ChartInstance;
import org.playchart.engine.choice.Choice;
import org.playchart.engine.choice.ChoiceFinder;
import org.playchart.language.Value;
import org.playchart.language.text.Translator;

/** Works out what the automatic screen shows for a running chart. */
public final class ContentBuilder {
    private static final int MAX_REGIONS = 40;
    private static final int MAX_AWAITED = 5;

    private final Supplier<Translator> language;
    private @Nullable CompiledChart compiled;
    private @Nullable ChoiceFinder finder;

    public ContentBuilder() {
        this(() -> Translator.NONE);
    }

    /** The language is asked for each time, so it may change in the middle of a game. */
    public ContentBuilder(Supplier<Translator> language) {
        this.language = language;
    }

    public ScreenContent of(ChartInstance chart) {
        List<Choice> choices = choices(chart);
        List<CompiledState> holders = Stream.concat(Stream.of(chart.compiled().root()), chart.overlays().stream())
                .toList();
        CompiledState top = holders.get(holders.size() - 1);
        List<ScreenContent.Layer> layers = holders.stream()
                .map(holder ->
                        layer(chart, holder, holder.equals(top) && choices.isEmpty() ? outlook(chart) : List.of()))
                .toList();
        return new ScreenContent(
                chart.declaredVariables().stream()
                        .filter(variable -> !variable.isGenerated())
                        .map(variable -> chip(chart, variable))
                        .toList(),
                layers,
                choices);
    }

    public List<Choice> choices(ChartInstance chart) {
        return finder(chart).choices(chart, language.get());
    }

    private ChoiceFinder finder(ChartInstance chart) {
        if (finder == null || !chart.compiled().equals(compiled)) {
            compiled = chart.compiled();
            finder = new ChoiceFinder(compiled);
        }
        return finder;
    }

    private static String chip(ChartInstance chart, CompiledVariable variable) {
        Value value = chart.value(variable);
        return variable.name() + "  " + (variable instanceof ValueSlot ? value.described() : value.shown());
    }

    /** What stands in place of a menu with nothing in it. */
    private List<String> outlook(ChartInstance chart) {
        return chart.isFinished()
                ? List.of("The chart has finished. Restart to play again.")
                : finder(chart).awaitedInputs(chart).limit(MAX_AWAITED).toList();
    }

    /** Empty if the name is only the start of what the state says, as with a long text from a flowchart. */
    private static String title(CompiledState state) {
        String name = state.name();
        String said = state.definition().details().says().replaceAll("\\s+", " ");
        return name.endsWith("…") && said.startsWith(name.substring(0, name.length() - 1)) ? "" : name;
    }

    /** {@code holder} is an overlay, or the root. */
    private ScreenContent.Layer layer(ChartInstance chart, CompiledState holder, List<String> outlook) {
        List<CompiledState> states = chart.activeStates().stream()
                .filter(state -> holder.equals(Objects.requireNonNullElse(
                        state.overlay(), chart.compiled().root())))
                .toList();
        List<CompiledState> leaves =
                states.stream().filter(CompiledState::isLeaf).toList();
        ChoiceFinder choices = finder(chart);
        // Ten quests must not crowd out the room, so the first state that deals with the player gives the title.
        CompiledState lead = leaves.stream()
                .min(Comparator.comparing((CompiledState leaf) -> !choices.offersChoices(leaf))
                        .thenComparing(leaf -> leaf.use().host().isPresent())
                        .thenComparing(leaf -> leaf.says() == null))
                .orElse(holder);
        List<String> notes = says(chart, states.stream().filter(state -> !state.contains(lead)));
        return new ScreenContent.Layer(
                lead.id(),
                hue(lead),
                lead.parent().isRoot() ? "" : lead.parent().path().replace("/", " › "),
                lead.isRoot() ? "No states yet" : title(lead),
                says(chart, states.stream().filter(state -> state.contains(lead))),
                Stream.concat(notes.stream(), outlook.stream()).toList(),
                leaves.stream()
                        .filter(leaf -> !leaf.equals(lead))
                        .limit(MAX_REGIONS)
                        .map(ContentBuilder::inRegion)
                        .toList());
    }

    private List<String> says(ChartInstance chart, Stream<CompiledState> states) {
        return states.flatMap(state -> Stream.ofNullable(state.says()))
                .map(words -> words.translated(chart.view(), language.get()))
                .filter(text -> !text.isBlank())
                .toList();
    }

    private static String inRegion(CompiledState leaf) {
        return Stream.iterate(leaf, state -> !state.isRoot(), CompiledState::parent)
                        .filter(CompiledState::isRegion)
                        .findFirst()
                        .filter(region -> !region.equals(leaf))
                        .map(region -> region.name() + ": ")
                        .orElse("")
                + leaf.name();
    }

    /** The states of a coloured conversation or shop share its colour. */
    private static double hue(CompiledState lead) {
        return StateColours.hue(Stream.iterate(lead, state -> !state.isRoot(), CompiledState::parent)
                .filter(state -> !state.definition().details().colour().isEmpty())
                .findFirst()
                .orElse(lead));
    }
}
