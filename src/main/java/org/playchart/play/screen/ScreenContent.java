package org.playchart.play.screen;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.engine.choice.Choice;

/**
 * What the automatic screen shows at one moment, apart from how it is drawn.
 *
 * @param variables each with its value, as in {@code gold  10}
 * @param layers the game's own screen, and then each open overlay, oldest first
 * @param choices the menu, which belongs to the last layer
 */
public record ScreenContent(List<String> variables, List<Layer> layers, List<Choice> choices) {
    /**
     * The active states of the game, or of one overlay.
     *
     * @param state the id of the state that gives it its title
     * @param path the states around that one
     * @param says what that state and those around it say
     * @param notes what the other regions say
     * @param regions where the other regions are, as in {@code Wolves: Offered}
     */
    public record Layer(
            String state,
            double hue,
            String path,
            String title,
            List<String> says,
            List<String> notes,
            List<String> regions) {}

    public Layer top() {
        return layers.get(layers.size() - 1);
    }

    public ScreenContent withoutChoices() {
        return new ScreenContent(variables, layers, List.of());
    }

    /** As a screen reader says it. */
    public String spoken() {
        return Stream.of(
                        Stream.of(top().title()),
                        top().says().stream(),
                        top().notes().stream(),
                        choices.stream()
                                .map(choice -> choice.caption() + (choice.isBlocked() ? ": " + choice.reason() : "")))
                .flatMap(texts -> texts)
                .collect(Collectors.joining("\n"));
    }
}
