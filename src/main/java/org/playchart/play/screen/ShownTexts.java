package org.playchart.play.screen;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.playchart.engine.choice.Choice;
import org.playchart.language.text.Translator;
import org.playchart.play.Run;
import org.playchart.stage.Drawable;
import org.playchart.stage.Frame;

/** What a player reads at one moment of a run, for a report. */
public final class ShownTexts {
    private ShownTexts() {}

    /** Under {@code says}, {@code choices} and {@code stage}. The choices are those of the automatic screen while it is shown, or else those in view in the stage's menus. */
    public static Map<String, List<String>> of(Run run, Translator translator) {
        Frame frame = run.frame(translator);
        List<Choice> choices = frame.isEmpty() ? new ContentBuilder(() -> translator).choices(run.chart()) : List.of();
        Map<String, List<String>> texts = new LinkedHashMap<>();
        texts.put("says", run.chart().says(translator));
        texts.put(
                "choices",
                Stream.concat(
                                choices.stream().map(Choice::caption),
                                frame.drawables().stream()
                                        .flatMap(drawable -> drawable.shape() instanceof Drawable.Menu menu
                                                ? menu.captions().stream()
                                                : Stream.empty()))
                        .toList());
        texts.put(
                "stage",
                frame.drawables().stream()
                        .map(drawable -> drawable.shape() instanceof Drawable.Text shown
                                ? shown.text()
                                : drawable.shape() instanceof Drawable.Menu menu ? menu.text() : "")
                        .filter(text -> !text.isBlank())
                        .toList());
        return texts;
    }
}
