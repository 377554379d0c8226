package org.playchart.play.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.playchart.Sketch;
import org.playchart.engine.EngineListener;
import org.playchart.engine.choice.Choice;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.play.Run;
import org.playchart.play.screen.GameCanvas.Paint;
import org.playchart.play.screen.GameCanvas.TextStyle;
import org.playchart.stage.Drawable;

class AutomaticScreenTest {
    private static final String CROSSROADS = """
        events NORTH EAST WEST
        var bool hasKey = false
        Crossroads
          on NORTH
          on EAST [hasKey]
          on WEST
        """;

    private final Map<String, Point> texts = new LinkedHashMap<>();
    private final AutomaticScreen screen = new AutomaticScreen(new TextCanvas(texts));

    @Test
    void numbersArrowsAndClicksPickAllButABlockedChoice() {
        show(CROSSROADS, 400, 300);

        assertThat(screen.press("Enter").map(Choice::caption)).contains("North");
        assertThat(screen.press("2")).isEmpty();
        screen.press("Down");
        assertThat(screen.press("Enter").map(Choice::caption)).contains("West");
        assertThat(screen.press("1").map(Choice::caption)).contains("North");
        assertThat(screen.click(texts.get("East"))).isEmpty();
        assertThat(screen.click(texts.get("West")).map(Choice::caption)).contains("West");
    }

    @Test
    void theMenuHoldsStillWhenMessagesAppear() {
        show(CROSSROADS, 400, 300);
        Point before = texts.get("West");

        screen.paint(Collections.nCopies(4, new RunMessage(RunMessage.Level.FAULT, "Division by zero")));

        assertThat(texts).containsEntry("West", before).containsKey("Division by zero");
    }

    @ParameterizedTest
    @CsvSource({"340, 220", "460, 380", "560, 900"})
    void everyWordOfALongSpeechIsShownAndEachOfManyChoicesHasAKey(int width, int height) {
        List<String> words = IntStream.range(0, 300).mapToObj(i -> "word" + i).toList();
        List<String> events = IntStream.range(0, 30).mapToObj(i -> "E" + i).toList();
        show(
                "events " + String.join(" ", events) + "\nTalk\n  says " + String.join(" ", words) + "\n  on "
                        + String.join(", ", events),
                width,
                height);
        List<String> picked = new ArrayList<>();

        for (int turns = 0; turns < 100 && picked.size() < events.size(); turns++) {
            screen.paint(List.of());
            IntStream.rangeClosed(1, 9)
                    .forEach(key -> screen.press("" + key).ifPresent(choice -> picked.add(choice.caption())));
            screen.press("0");
        }

        assertThat(picked).isEqualTo(events);
        assertThat(texts.keySet().stream().flatMap(line -> Arrays.stream(line.split(" "))))
                .containsAll(words);
        assertThat(texts.values()).allMatch(new Box(0, 0, width, height)::contains);
    }

    private void show(String sketch, double width, double height) {
        screen.show(
                new ContentBuilder()
                        .of(Run.start(new Sketch(sketch).project(), 0, EngineListener.NONE)
                                .chart()),
                List.of(),
                width,
                height);
        screen.paint(List.of());
    }

    /** Keeps the texts and their places, and draws nothing. */
    private record TextCanvas(Map<String, Point> texts) implements GameCanvas {
        @Override
        public void text(String text, Point at, TextStyle style, Drawable.Align align, Paint paint) {
            texts.put(text, at);
        }

        @Override
        public double textWidth(String text, TextStyle style) {
            return text.length() * style.size() / 2;
        }

        @Override
        public void transformed(Point origin, double angle, double scale, Runnable drawing) {
            drawing.run();
        }

        @Override
        public PixelGrid pixels() {
            return new PixelGrid(400, 300, Point.ORIGIN, 1);
        }

        @Override
        public boolean tile(Drawable.Image image, Point corner, double alpha) {
            return true;
        }

        @Override
        public void rectangle(Box box, double radius, Paint paint) {}

        @Override
        public void polygon(List<Point> points, Paint paint) {}

        @Override
        public void dashedLine(List<Point> points, Paint paint) {}

        @Override
        public void gradient(Box box, int from, int to) {}

        @Override
        public boolean image(Drawable.Image image, double alpha) {
            return false;
        }
    }
}
