package org.playchart.stage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.playchart.engine.EngineListener;
import org.playchart.geometry.Point;
import org.playchart.play.Run;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;

class DrawOrderTest {
    /** Each look's colour is its number. The hero and the HUD are on the state that holds the room. */
    private static final String GAME = """
            {"playchart": %d, "charts": [{"id": "Game", "name": "Game", "states": [{"id": "Hall", "name": "Hall"}]}],
             "stage": {"size": [600, 400], "kinds": [
              {"name": "Game", "chart": "Game", "place": ["Hero(x=100, y=50)", "Bat"],
               "show": [{"type": "fill", "colour": "#000001"}, {"type": "rect", "width": 9, "height": 9, "colour": "#000002"}],
               "while": {"Hall": {"place": ["Wall"]}}},
              {"name": "Hero", "place": ["%s"], "move": [{"type": "drive", "x": "axis(Left, Right)"}],
               "show": [{"type": "circle", "radius": 9, "colour": "#000003"}]},
              {"name": "Sword", "show": [{"type": "circle", "radius": 9, "colour": "#000004"}]},
              {"name": "Bat", "body": {"type": "circle", "radius": 9}, "move": [{"type": "go", "to": "Hero", "speed": 0}],
               "show": [{"type": "circle", "radius": 9, "colour": "#000005"}]},
              {"name": "Wall", "show": [{"type": "circle", "radius": 9, "colour": "#000006" %s}]}]}}""";

    @Test
    void theHeroAndTheHudAreAboveARoomsWalls() throws FileProblem {
        assertThat(drawn(2, "Sword attached", "")).extracting(Drawable::colour).containsExactly(1, 6, 5, 3, 4, 2);
    }

    @Test
    void aLayerSaysOtherwise() throws FileProblem {
        assertThat(drawn(2, "Sword attached", ", \"layer\": 1"))
                .extracting(Drawable::colour)
                .endsWith(2, 6);
    }

    @Test
    void aGameOfFormat1IsDrawnAsItWas() throws FileProblem {
        assertThat(drawn(1, "Sword attached", "")).extracting(Drawable::colour).containsExactly(1, 2, 3, 4, 5, 6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | Sword(x=20, y=-5) attached               | 120 | 45
            2 | Sword(x=x + 20) attached                 | 120 | 50
            2 | Sword(x=20)                              | 20  | 50
            1 | Sword(x=20.1, y=true ? 7 : 8) attached   | 20.1 | 7
            1 | Sword(x = (20), y=y - 5) attached        | 20  | 45
            """)
    void anAttachedActorIsPlacedFromItsOwnerSinceFormat2(int format, String line, double x, double y)
            throws FileProblem {
        assertThat(drawn(format, line, ""))
                .filteredOn(look -> look.colour() == 4)
                .extracting(Drawable::at)
                .containsExactly(new Point(x, y));
    }

    private static List<Drawable> drawn(int format, String sword, String wall) throws FileProblem {
        Project project =
                ProjectFile.parse(GAME.formatted(format, sword, wall).getBytes(StandardCharsets.UTF_8), "game");
        Project saved = ProjectFile.parse(ProjectFile.text(project).getBytes(StandardCharsets.UTF_8), "saved");
        return Run.start(saved, 1, EngineListener.NONE).frame().drawables();
    }
}
