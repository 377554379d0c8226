package org.playchart.importer;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.assertThat;
import org.playchart.chart.Chart;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.api.Test;
import org.playchart.project.FileProblem;
import org.junit.jupiter.params.ParameterizedTest;

/** Mermaid and PlantUML. */
class DiagramsTest {
    @Test
    void mermaidKeepsNestingChoicesDelaysAndNotes() throws Exception {
        Imported door = Imported.from("door.mmd");
        door.plays("send PUSH; expect active \"Wide open\"; wait 2s; expect active Unlocked; send LOCK; send \"turn the clé\"; expect active Locked; set playerHasTheKey = true; send \"turn the clé\"; send LOCK; send \"turn the clé\"; expect turns == 2; send PUSH; expect active Broken; send \"to End\"; expect active End");
        assertThat(door.state("Broken").details().note()).isEqualTo("Beyond repair");
        assertThat(door.state("Wide open").details().note()).contains("Lets the draught in", "audio.play(\"creak\")");
        assertThat(door.opened().remarks()).extracting(Remark::line).containsExactly(13, 19, 20);
        assertThat(door.opened().remarks().get(2).transition()).isEqualTo(door.state("Broken").transitions().get(0).id());
    }

    @Test
    void plantUmlKeepsForksJoinsHistoryAndStateSmithsLabels() throws Exception {
        Imported ship = Imported.from("ship.puml");
        ship.plays("send LAUNCH; expect active Fuelling, Boarding; send FULL; expect in(Boarding); send ABOARD; expect active Slow; send BOOST; expect fuel == 2; send PAUSE; expect active Paused; send PAUSE; expect active Fast");
        assertThat(ship.state("Fast").details().entry()).isEqualTo("flame(true)");
        assertThat(ship.report()).contains("6: \"!include theme.iuml\" was not followed");
    }

    @Test
    void dividersMakeRegions() throws FileProblem {
        mermaid("[*] --> Both", "state Both {", "[*] --> A", "A --> B : GO", "--", "[*] --> C", "C --> D : GO", "}").plays("expect active A, C; send GO; expect active B, D");
    }

    @Test
    void aRingOfBareArrowsWaitsForThePlayer() throws FileProblem {
        mermaid("[*] --> A", "A --> B", "B --> A").plays("wait 1s; expect active A; send \"to B\"; expect active B; send \"to A\"; expect active A");
    }

    @Test
    void typesFollowFromUse() throws FileProblem {
        Chart chart = mermaid("[*] --> A", "A --> B : GO [ready && speed > 1.5] / lives = 3; pace = lives / 2; hero = \"Ada\"").chart();
        assertThat(chart.root().variables()).extracting(each -> each.type() + " " + each.name()).containsExactly("int lives", "num pace", "text hero");
        assertThat(chart.inputs()).extracting(each -> each.type() + " " + each.name()).containsExactly("bool ready", "num speed");
    }

    @Test
    void aDiagramInAPageIsFoundAndKeepsThePagesLineNumbers() throws Exception {
        Imported page = Imported.from("page.md", "# Doors\n\n```mermaid\nflowchart LR\nA --> B\n```\n\n```mermaid\n" + Imported.text("door.mmd") + "```\nX --> Y\n");
        assertThat(page.chart()).isEqualTo(Imported.from("door.mmd").chart());
        assertThat(page.opened().remarks()).extracting(Remark::line).containsExactly(21, 27, 28);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.mmd  | flowchart TD;A --> B                 | line 1, column 1: This looks like a Mermaid flowchart
            a.md   | Notes;sequenceDiagram;A->>B: hi      | line 2, column 1: This looks like a Mermaid sequence diagram
            a.md   | Only words                           | There is no Mermaid state diagram here
            a.puml | @startuml;start;:Work;@enduml        | line 2, column 1: This looks like an activity diagram
            a.puml | @startmindmap;* Idea;@endmindmap     | This looks like PlantUML's mindmap
            a.mmd  | stateDiagram-v2;state A {;B          | line 2, column 1: The { of A is never closed
            a.mmd  | stateDiagram-v2;A;}                  | line 3, column 1: This } closes no state
            """)
    void whatIsNoStateDiagramIsRefusedWithItsLine(String file, String lines, String message) {
        assertThatThrownBy(() -> Imported.from(file, lines.replace(';', '\n'))).isInstanceOf(FileProblem.class).hasMessageContaining(message);
    }

    private static Imported mermaid(String... lines) throws FileProblem { return Imported.from("a.mmd", "stateDiagram-v2\n" + String.join("\n", lines)); }
}
