package org.playchart.check.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.playchart.check.search.LargeGameSearchTest.messages;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.playchart.check.ProjectChecker;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;

/** What the search takes from the stage. */
class StageSearchTest {
    private static final String DUNGEON = """
            {"playchart": 2, "charts": [{"name": "Game",
              "events": [{"name": "KEY"}, {"name": "DOOR"}, {"name": "WIN"}, {"name": "COIN", "parameters": [{"name": "n", "type": "int"}]}],
              "variables": [{"name": "hasKey", "type": "bool"}, {"name": "gold", "type": "int"}],
              "states": [{"name": "Run", "transitions": [{"label": "KEY / hasKey = true"}], "states": [
                {"name": "Hall", "transitions": [{"label": "DOOR [hasKey]", "to": ["Vault"]}]},
                {"name": "Vault", "transitions": [{"label": "COIN(n) / gold += n"}, {"label": "WIN [gold >= 10]", "to": ["Won"]}]}]},
                {"name": "Won", "kind": "final"}]}],
             "stage": {"size": [600, 400], "kinds": [
              {"name": "Game", "chart": "Game", "keys": {"WIN": ["Enter"]}, "while": {
                "Run": {"place": ["Hero"]},
                "Hall": {"place": ["Door", "hasKey ? 0 : 1 Key"]},
                "Vault": {"place": ["2 Coin(worth=4)", "Coin(worth=2)"]}}},
              {"name": "Hero", "body": {"type": "circle", "radius": "8"}, "rules": [
                "touch(Key) / destroy other; send Game.KEY", "touch(Door) [x > 5] / send Game.DOOR", "touch(Coin) / destroy other; send Game.COIN(other.worth)"]},
              {"name": "Key", "body": {"type": "circle", "radius": "8"}}, {"name": "Door", "body": {"type": "circle", "radius": "8"}},
              {"name": "Coin", "body": {"type": "circle", "radius": "8"}, "props": [{"name": "worth", "type": "int", "initial": "1"}]}]}}
            """;

    @Test
    void aDungeonIsProvedAndWhatIsSupposedOfTouchIsSaid() throws FileProblem {
        assertThat(search(DUNGEON).summary())
                .startsWith("Proved")
                .contains("supposes that the player can bring about touch(Key), touch(Door) and touch(Coin)");
    }

    @Test
    void aKeyBehindItsOwnDoorIsFound() throws FileProblem {
        String locked = DUNGEON.replace(", \"hasKey ? 0 : 1 Key\"", "")
                .replace("\"Coin(worth=2)\"", "\"Coin(worth=2)\", \"Key\"");

        assertThat(messages(search(locked)))
                .containsExactly(
                        "From the start, nothing gives the key, and DOOR needs it. That comes only in Vault, which is out of reach. Won can no longer be reached");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 Coin(worth=4)    | 2 Coin(worth=3)          | gold never gets above 8
            hasKey ? 0 : 1     | hasKey ? 1 : 0           | nothing gives the key
            [x > 5]            | [x > 5 && Game.gold > 0] | nothing on the stage can send DOOR
            "WIN": ["Enter"]   | "COIN": ["Enter"]        | nothing on the stage can send WIN
            """)
    void anEventComesOnlyFromWhatIsAlive(String sound, String broken, String reason) throws FileProblem {
        assertThat(messages(search(DUNGEON.replace(sound, broken))))
                .singleElement()
                .asString()
                .contains(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "inputs": {"steer": "axis(Left, Right)"}, "keys": {"GO": ["A"]}              | steer == 1 | true
            "inputs": {"steer": "axis(Left, Right)"}, "keys": {"GO": ["A"]}              | steer == 2 | false
            "keys": {"GO": ["A"]}                                                        | steer == 1 | false
            "keys": {"GO": ["A"], "WAVE": ["A"]}                                         | steer == 0 | true
            "keys": {"WAVE": ["A"], "GO": ["A"]}                                         | steer == 0 | false
            """)
    void anInputTakesWhatItsBindingGivesAndAKeySendsItsFirstEvent(String game, String guard, boolean winnable)
            throws FileProblem {
        String project = """
                {"playchart": 2, "charts": [{"name": "Game", "events": [{"name": "GO"}, {"name": "WAVE"}], "inputs": [{"name": "steer", "type": "int"}],
                  "states": [{"name": "On", "transitions": [{"label": "GO [%s]", "to": ["Won"]}, {"label": "WAVE / log 1"}]}, {"name": "Won", "kind": "final"}]}],
                 "stage": {"size": [600, 400], "kinds": [{"name": "Game", "chart": "Game", %s}]}}
                """;

        assertThat(messages(search(project.formatted(guard, game)))).hasSize(winnable ? 0 : 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Enter | true  | true  | false
            Down  | true  | true  | false
            Space | true  | true  | true
            Enter | false | true  | true
            Enter | true  | false | true
            """)
    void aMenuWithAChoiceTakesItsKeysFromTheRules(String key, boolean shown, boolean pickable, boolean winnable)
            throws FileProblem {
        String game = """
            {"playchart": 2, "charts": [{"name": "Game", "events": [{"name": "WIN"}, {"name": "REST"}],
               "variables": [{"name": "shown", "type": "bool", "initial": "%s"}, {"name": "pickable", "type": "bool", "initial": "%s"}],
               "states": [{"name": "Room", "transitions": [{"label": "WIN", "to": ["Won"]}],
                 "states": [{"name": "Camp", "transitions": [{"label": "REST [pickable] / log 1"}]}]}, {"name": "Won", "kind": "final"}]}],
             "stage": {"size": [600, 400], "kinds": [{"name": "Game", "chart": "Game", "rules": ["press(%s) / send WIN"],
               "while": {"Camp": {"show": [{"type": "menu", "width": 200, "height": 200, "if": "shown"}]}}}]}}
            """;
        assertThat(messages(search(game.formatted(shown, pickable, key)))).hasSize(winnable ? 0 : 1);
    }

    @Test
    void theSearchKnowsWhetherATileIsThereToTouch() throws FileProblem {
        String game = """
            {"playchart": 2, "charts": [{"name": "Game", "events": [{"name": "WIN"}], "states": [
               {"name": "Room", "transitions": [{"label": "WIN", "to": ["Won"]}]}, {"name": "Won", "kind": "final"}]}],
             "stage": {"size": [600, 400], "tiles": [{"name": "Exit"}], "kinds": [
               {"name": "Game", "chart": "Game", "place": ["Hero"], "while": {"%s": {"tiles": [{"name": "Ground", "legend": {"e": "Exit"}, "rows": ["e"]}]}}},
               {"name": "Hero", "body": {"type": "circle", "radius": 8}, "rules": ["touch(Exit) / send Game.WIN"]}]}}
            """;

        assertThat(search(game.formatted("Room")).summary())
                .startsWith("Proved")
                .contains("touch(Exit)");
        assertThat(messages(search(game.formatted("Won"))))
                .singleElement()
                .asString()
                .contains("WIN");
    }

    private static SearchResult search(String json) throws FileProblem {
        Project project = ProjectFile.parse(json.getBytes(StandardCharsets.UTF_8), "game");
        assertThat(ProjectChecker.errors(project.compile())).isEmpty();
        return ProjectSearch.run(project, new SearchBudget(20_000));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 by 2 Coin(worth=2)                  | true
            3 by 1 Coin(worth=2)                  | false
            1 by 3 Coin(worth=2)                  | false
            coins Coin(worth=4)                   | true
            coins Coin(worth=3)                   | false
            Coin(worth=4)", "Coin(worth=4)        | true
            """)
    void pickupsRunOutHoweverTheyArePlaced(String placement, boolean enough) throws FileProblem {
        String tuned = DUNGEON.replace(
                "\"variables\":",
                "\"inputs\": [{\"name\": \"coins\", \"type\": \"int\", \"initial\": \"2\", \"range\": [1, 9]}], \"variables\":");
        assertThat(messages(search(tuned.replace("2 Coin(worth=4)", placement))))
                .hasSize(enough ? 0 : 1);
    }

    @Test
    void pickupsThatAreNotCountedAreSaidToBeEndless() throws FileProblem {
        assertThat(search(DUNGEON.replace("2 Coin(worth=4)", "count(Hero) Coin"))
                        .summary())
                .contains("an endless supply of Coin");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            send PAY(gold)                   | After SPEND
            send PAY(gold - 1)               | From the start
            send SPEND; send PAY(gold)       | After SPEND
            send PAY(count(Game))            | any value of PAY(n)
            """)
    void anArgumentIsFollowedAsFarAsItReadsTheChart(String effects, String said) throws FileProblem {
        SearchResult search = search("""
                {"playchart": 2, "charts": [{"name": "Game", "variables": [{"name": "gold", "type": "int", "initial": "10"}],
                  "events": [{"name": "SPEND"}, {"name": "PAY", "parameters": [{"name": "n", "type": "int"}]}],
                  "states": [{"name": "On", "transitions": [{"label": "SPEND / gold = 0"}, {"label": "PAY(n) [n >= 10]", "to": ["Won"]}]}, {"name": "Won", "kind": "final"}]}],
                 "stage": {"size": [600, 400], "kinds": [{"name": "Game", "chart": "Game", "keys": {"SPEND": ["S"]}, "rules": ["press(P) / %s"]}]}}
                """.formatted(effects));
        assertThat(messages(search) + search.summary()).contains(said);
    }

    @ParameterizedTest
    @ValueSource(strings = {"click / destroy; send Shop.BUY", "click / destroy; send all Shop.BUY"})
    void eachUseOfALinkedSceneHasItsOwnPickupsAndGetsEachEventOnce(String rule) throws FileProblem {
        assertThat(search("""
                {"playchart": 2, "charts": [
                  {"name": "Game", "states": [{"name": "Smith", "runs": "Shop", "transitions": [{"label": "done", "to": ["Baker"]}]},
                    {"name": "Baker", "runs": "Shop", "transitions": [{"label": "done", "to": ["Won"]}]}, {"name": "Won", "kind": "final"}]},
                  {"name": "Shop", "events": [{"name": "BUY"}, {"name": "LEAVE"}], "variables": [{"name": "bought", "type": "int"}],
                   "states": [{"name": "Open", "transitions": [{"label": "BUY / bought += 1"}, {"label": "LEAVE [bought == 1]", "to": ["Left"]}]}, {"name": "Left", "kind": "final"}]}],
                 "stage": {"size": [600, 400], "kinds": [{"name": "Game", "chart": "Game"},
                   {"name": "Shop", "chart": "Shop", "keys": {"LEAVE": ["L"]}, "while": {"Open": {"place": ["Ware"]}}},
                   {"name": "Ware", "body": {"type": "circle", "radius": "8"}, "rules": ["%s"]}]}}
                """.formatted(rule)).summary()).startsWith("Proved").doesNotContain("endless");
    }
}
