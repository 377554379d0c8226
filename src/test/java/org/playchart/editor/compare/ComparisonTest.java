package org.playchart.editor.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.playchart.editor.merge.TwoDesigners.game;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.playchart.editor.Samples;
import org.playchart.project.format.ProjectFile;
import org.playchart.project.generated.StageDeclarations;

class ComparisonTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'name': 'Attic'} => {'name': 'Attic', 'states': [{'name': 'Dark', 'says': 'Boo'}]} | Added state Dark inside Attic: what it says “Boo”
            , {'id': 'win', 'label': 'WIN', 'to': ['End']} => | Removed arrow Hall → End on WIN
            'to': ['End'] => 'to': ['Attic'] | Arrow Hall → Attic on WIN, target: was End, now Attic
            'name': 'HIT' => 'id': 'HIT', 'name': 'OUCH' &&& 'HIT [ => 'OUCH [ &&& send HIT => send OUCH | Renamed event HIT to OUCH
            'initial': '3' => 'initial': '5' | Variable lives, initial value: was “3”, now “5”
            {'name': 'Attic'}, {'name': 'Cellar'} => {'name': 'Attic', 'states': [{'name': 'Cellar'}]} | Moved state Cellar from Game to Attic
            'Title': [0, 0 => 'Title': [0, 80 | Moved state Title on the canvas
            'Key', 'Gem' => 'Gem', 'Key' | Enum Item, order of its values: now Gem, Key
            'text': 'Won' => 'text': 'Bravo' | Scene of End, look, text: was “Won”, now “Bravo”
            'Coin(x=10, y=10)', => | Scene of Hall, placement: removed Coin at 10, 10
            ['Enter' => $, 'Space' | Kind Game, keys for START: added “Space”
            '#..#' => '####' | Scene of Hall, layer Ground: 2 cells from column 1, row 1 to column 2, row 1, now Wall
            'rows': ['####', '#..#', '####']} => $, {'name': 'Roof', 'rows': []} | Scene of Hall: added layer Roof: size 40
            {'name': 'worth', 'type': 'int', 'initial': '1'} => | Kind Coin: removed prop worth
            'send WIN' => $, 'wait 1s' | Test “Wins”, line: added “wait 1s”
            x=10, y=10) => x=20, y=10, worth=5) attached | Scene of Hall, placement: was Coin at 10, 10, now Coin at 20, 10 with worth 5, attached
            'To do' => 'Done' | Sticky note “Done”, text: was “To do”, now “Done”
            'tests' => 'translations': {'fr': {}}, $ | Added translation into French
            'tests' => 'exports': [{'to': 'lua', 'folder': 'a'}], $ | Export: added to “lua”, folder “a”
            [600, 400] => [800, 400] | Stage, size: was 600 × 400, now 800 × 400
            """)
    void anEditIsOneChangeInADesignersWords(String edit, String words) {
        assertThat(Comparison.of(game(""), game(edit)).changes())
                .extracting(Change::words)
                .containsExactly(words);
    }

    @Test
    void aChangeHasItsPlaceAndItsCells() {
        assertThat(Comparison.of(game(""), game("'#..#' => '##.#' &&& x=90 => x=80 &&& , {'name': 'Cellar'} =>"))
                        .changes())
                .extracting(change -> change.type() + " "
                        + change.spot().place().key() + change.spot().cells())
                .containsExactly(
                        "REMOVED [Game, Cellar][]",
                        "CHANGED [Game, Hall, /PLACE/1][]",
                        "CHANGED [Game, Hall, /tiles/Ground][Cell[column=1, row=1]]");
    }

    @Test
    void aBoxThatGrowsToTheLeftIsResizedAndNothingHasMoved() {
        String nested =
                "{'name': 'Attic'} => {'name': 'Attic', 'states': [{'name': 'Dark'}]} &&& 'Attic': [0, 300, 120, 50] => ";
        assertThat(Comparison.of(
                                game(nested + "'Attic': [0, 300, 200, 150], 'Dark': [20, 50, 120, 50]"),
                                game(nested + "'Attic': [-40, 300, 240, 150], 'Dark': [60, 50, 120, 50]"))
                        .changes())
                .extracting(change -> change.words() + ", " + change.layoutWord())
                .containsExactly("Resized state Attic, resized");
    }

    @Test
    void aLongTextIsCutDownToWhereItChanged() {
        String says =
                "Hello => The king has locked himself in with all our %s, and only a knight with a very sharp sword can get it back";
        assertThat(Comparison.of(game(says.formatted("gold")), game(says.formatted("cake")))
                        .changes())
                .extracting(Change::words)
                .containsExactly(
                        "State Title, what it says: was “… in with all our gold, and only a knight …”, now “… in with all our cake, and only a knight …”");
    }

    @Test
    void aRemovedStateTakesItsSceneWithItUnlisted() {
        String scene = "'while': { => $ 'Cellar': {'place': ['Coin(x=1, y=1)']},";

        assertThat(Comparison.of(game(scene), game(", {'name': 'Cellar'} =>")).changes())
                .extracting(Change::words)
                .containsExactly("Removed state Cellar");
        assertThat(Comparison.of(game(scene), game("")).changes())
                .extracting(Change::words)
                .containsExactly("Scene of Cellar, placement: removed Coin at 1, 1");
    }

    @Test
    void aLayerWithNoNameToFindItByIsRefused() {
        assertThatThrownBy(() -> game("'Ground' => ''")).hasMessageContaining("needs a name");
    }

    @Test
    void everySampleSurvivesBeingTakenApart() {
        for (Samples shelf : Samples.values()) {
            shelf.names().stream()
                    .map(shelf::load)
                    .forEach(sample -> assertThat(ProjectFile.text(StageDeclarations.updated(
                                    ProjectTree.of(sample).project())))
                            .isEqualTo(ProjectFile.text(sample)));
        }
    }
}
