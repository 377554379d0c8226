package org.playchart.play.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.playchart.Sketch;
import org.playchart.engine.ChartInstance;
import org.playchart.engine.EngineListener;
import org.playchart.engine.choice.Choice;
import org.playchart.play.Run;

class ContentBuilderTest {
    private static final String STOCK = """
        enum Item Key Potion Sword
        bag Item pack
        var int gold = 10
        var bool hasKey = false
        var bool doorOpen = true
        var text name = "Ann"
        var Item held = Potion
        input int price = 15
        """;

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
        gold >= 15 => Needs at least 15 gold (now 10)
        price <= gold => Needs at least 15 gold (now 10)
        not (gold > 5) => Needs at most 5 gold (now 10)
        10 > gold => Needs less than 10 gold (now 10)
        amount(pack, Potion) > 0 => No Potion
        (gold > 10) and (hasKey) and doorOpen => Needs more than 10 gold (now 10); needs key
        not doorOpen or has(pack, Item.Key) => Not when door open, or needs Key
        not (doorOpen or hasKey) => Not when door open
        has(pack, held) => Needs Potion
        name != "Ann" => Not when name is "Ann"
        held == Sword => Only when held is Sword (now Potion)
        in(Cellar) => Only in Cellar
        time(Hall) >= 3 => Needs at least 3 seconds in Hall
        """)
    void aBlockedChoiceSaysWhatItNeeds(String guard, String reason) {
        ChartInstance chart = start(STOCK + "events GO\nHall\n  on GO [" + guard + "] -> Cellar\nCellar\n");

        assertThat(menu(chart)).containsExactly("Go - " + reason);
    }

    @Test
    void onlyTheChoicesThatExistHereAreListedAndAStatesOwnComeFirst() {
        ChartInstance chart = start("""
            events PAUSE TO_CELLAR DIG WIN NOTED
            parallel Run
              on PAUSE
              on WIN [in(Cellar)]
              Place
                Hall
                  on TO_CELLAR / raise NOTED -> Cellar
                Cellar
                  on DIG
              Quest
                on NOTED
            """);
        assertThat(menu(chart)).containsExactly("To cellar", "Pause");

        chart.send(chart.compiled().event("TO_CELLAR"));

        assertThat(menu(chart)).containsExactly("Dig", "Pause", "Win");
    }

    @Test
    void anEventWithAnEnumGivesAChoiceForEachValueThatAnArrowIsMeantFor() {
        ChartInstance chart = start(STOCK + """
            event BUY Item item
            event SELL Item item
            event BET int stake
            Shop
              entry pack += Key
              on BUY(item) [item == Potion and gold >= 5]
              on BUY(item) [item == Sword and gold >= 15]
              on SELL(item) [item != Sword and has(pack, item)]
              on BET(stake) [stake > 0 and stake <= gold]
            """);

        assertThat(menu(chart))
                .containsExactly(
                        "Buy: Potion",
                        "Buy: Sword - Needs at least 15 gold (now 10)",
                        "Sell: Key",
                        "Sell: Potion - Needs Potion",
                        "Bet…");
    }

    @Test
    void manyBlockedVariantsShareOneLine() {
        ChartInstance chart = start("""
            enum Item A B C D E F G H
            bag Item pack
            event SELL Item item
            Shop
              entry pack += G
              on SELL(item) [has(pack, item)]
            """);

        assertThat(menu(chart)).containsExactly("Sell: G", "Sell: A and 6 more - Needs A");
    }

    @Test
    void anArrowOnAnyEventCanBeTaken() {
        assertThat(menu(start("events KEY\nSplash\n  on any -> Title\nTitle\n")))
                .containsExactly("Continue");
    }

    @Test
    void anOverlayIsALayerOverTheScreenThatItCoversAndTakesTheMenu() {
        ChartInstance chart = start("""
            events TALK BYE
            Hall
              says A cold hall.
              on TALK -> Talk
            Talk
              overlay
              says Hello.
              on BYE -> back
            """);

        chart.send(chart.compiled().event("TALK"));

        assertThat(new ContentBuilder().of(chart).layers())
                .extracting(layer -> layer.title() + layer.says())
                .containsExactly("Hall[A cold hall.]", "Talk[Hello.]");
        assertThat(menu(chart)).containsExactly("Bye");
    }

    @Test
    void aBagIsOneChipAndALinkedChartStaysOutOfTheTitle() {
        ScreenContent content = new ContentBuilder().of(start("""
            enum Item Key Potion
            bag Item pack
            parallel Run
              entry pack += Key; pack += Potion; pack += Potion
              Wolves
                runs Quest
              Village
            chart Quest
            Offered
              says Find the den.
            """));

        assertThat(content.variables()).containsExactly("pack  Key, Potion x2");
        assertThat(content.top().title()).isEqualTo("Village");
        assertThat(content.top().notes()).containsExactly("Find the den.");
        assertThat(content.top().regions()).containsExactly("Wolves: Offered");
    }

    @Test
    void withNoChoicesItSaysWhichInputsLeadOn() {
        ChartInstance chart = start("""
            input bool isGrounded = false
            var int hp = 3
            Jump
              on [isGrounded] -> Stand
              on [hp <= 0] -> Dead
            Stand
            Dead
            """);

        assertThat(new ContentBuilder().of(chart).top().notes()).containsExactly("To Stand: Only when grounded");
    }

    @Test
    void aNameThatIsOnlyTheStartOfWhatIsSaidIsNoTitle() {
        assertThat(new ContentBuilder()
                        .of(start("Darkness…\n  says Darkness falls\n"))
                        .top()
                        .title())
                .isEmpty();
        assertThat(new ContentBuilder()
                        .of(start("Waiting…\n  says Darkness falls\n"))
                        .top()
                        .title())
                .isEqualTo("Waiting…");
    }

    private static ChartInstance start(String sketch) {
        return Run.start(new Sketch(sketch).project(), 0, EngineListener.NONE).chart();
    }

    private static List<String> menu(ChartInstance chart) {
        List<Choice> choices = new ContentBuilder().choices(chart);
        choices.stream()
                .filter(choice -> !choice.asksForValues())
                .forEach(choice -> assertThat(chart.can(choice.event(), choice.arguments()))
                        .isEqualTo(!choice.isBlocked()));
        return choices.stream()
                .map(choice -> choice.caption() + (choice.isBlocked() ? " - " + choice.reason() : ""))
                .toList();
    }
}
