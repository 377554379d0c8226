package org.playchart.ui.panels;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.playchart.chart.Chart;
import org.playchart.chart.ChartOutline;
import org.playchart.check.search.SearchResult;
import org.playchart.editor.SoftLockSearch;
import org.playchart.editor.Workbench;
import org.playchart.ui.controls.Widgets;

/** How far the search is, or its result, with the ways to search again. It takes no room while there is neither. */
final class SearchSummary extends VBox {
    private final Workbench bench;
    private final SoftLockSearch search;
    private final Label summary = Widgets.paragraph("", "search-summary");
    private final Label details = Widgets.paragraph("", "search-summary", Styles.TEXT_MUTED);
    private final Hyperlink more = Widgets.link("", this::toggleDetails);
    private final Label tunings = Widgets.paragraph("", "search-summary");
    private final MenuButton playthrough = Widgets.menuButton("", this::playthroughs);
    private final Button tune;
    private final Button longer;
    private final Label legend = Widgets.smallLabel("Red states are out of reach. A red ring has such states inside");
    private final FlowPane tools;
    private final Timeline ticker = new Timeline(new KeyFrame(Duration.millis(200), event -> update()));
    private boolean detailed;

    SearchSummary(Workbench bench) {
        playthrough.setAccessibleText("Playthrough");
        this.bench = bench;
        search = bench.softLockSearch();
        summary.setId("search-summary");
        details.setId("search-details");
        more.getStyleClass().add(Styles.TEXT_SMALL);
        tunings.setId("search-tunings");
        playthrough.getStyleClass().add(Styles.SMALL);
        playthrough.setMnemonicParsing(false);
        playthrough.setTooltip(
                Widgets.tooltip("The state whose entry starts a new game, which is no way out of a soft-lock"));
        tune = Widgets.smallButton("Try tuning values", search::tryTuningValues);
        tune.setTooltip(Widgets.tooltip("Says for which positions of each slider the game breaks"));
        longer = Widgets.smallButton("Search for longer", search::startLonger);
        tools = new FlowPane(8, 4, more, playthrough, tune, longer, legend);
        tools.setPadding(new Insets(0, 12, 6, 12));
        ticker.setCycleCount(Animation.INDEFINITE);
        getChildren().addAll(summary, details, tunings, tools);
        bench.focus().watch(this::showLegend);
    }

    private void toggleDetails() {
        detailed = !detailed;
        update();
    }

    /** It explains the chart's colours, which the stage does not show. */
    private void showLegend() {
        Widgets.show(legend, search.highlighted().isPresent() && !bench.focus().isShown());
    }

    void update() {
        Optional<String> progress = search.progress();
        Optional<SearchResult> result = search.result().filter(unused -> progress.isEmpty());
        summary.setText(progress.or(() -> result.map(SearchResult::headline)).orElse(""));
        details.setText(result.map(SearchResult::summary).orElse(""));
        Widgets.show(details, detailed && result.isPresent());
        more.setText(detailed ? "Hide details" : "Details");
        tunings.setText(String.join("\n", search.tunings()));
        result.map(found -> found.charts().get(0)).ifPresent(main -> {
            playthrough.setText("Playthrough: " + main.playthrough().orElse("none"));
            Widgets.show(playthrough, detailed && main.hasGoal());
        });
        Widgets.show(
                tune,
                result.stream()
                        .flatMap(found -> found.charts().stream())
                        .anyMatch(chart -> !chart.tuned().isEmpty()));
        Widgets.show(longer, result.filter(SearchResult::ranOutOfTime).isPresent());
        showLegend();
        Widgets.show(tunings, !tunings.getText().isEmpty());
        Widgets.show(tools, result.isPresent());
        Widgets.show(this, !summary.getText().isEmpty());
        if (progress.isPresent()) {
            ticker.play();
        } else {
            ticker.stop();
        }
    }

    private List<MenuItem> playthroughs() {
        Chart chart = bench.session().current().project().mainChart();
        ChartOutline outline = new ChartOutline(chart);
        return Stream.concat(
                        Stream.of(
                                Widgets.item("Let the search find it", () -> search.pickPlaythrough("")),
                                Widgets.item(
                                        "None: any way to a goal counts", () -> search.pickPlaythrough(chart.id()))),
                        outline.states().stream()
                                .filter(state -> !state.id().equals(chart.id())
                                        && !state.overlay()
                                        && (!state.children().isEmpty()
                                                || !state.variables().isEmpty()
                                                || state.link().isPresent()))
                                .map(state -> Widgets.item(
                                        outline.path(state.id()), () -> search.pickPlaythrough(state.id()))))
                .toList();
    }
}
