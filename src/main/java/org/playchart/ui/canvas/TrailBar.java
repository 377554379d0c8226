package org.playchart.ui.canvas;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.chart.Chart;
import org.playchart.chart.Place;
import org.playchart.editor.Trail;
import org.playchart.editor.Workbench;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.references.Usages;
import org.playchart.system.KeyNotation;
import org.playchart.ui.controls.Widgets;

/** Back, forward, and the way from the outermost chart to what the canvas shows. Over a linked chart, also a menu of its uses. */
final class TrailBar extends HBox {
    private static final int MAX_USES = 100;
    private static final int MAX_CRUMBS = 4;

    private final Workbench bench;
    private final Button back;
    private final Button forward;
    private final HBox crumbs = new HBox(2);
    private final MenuButton use = Widgets.menuButton("", this::uses);
    private List<Trail.Crumb> listed = List.of();
    private List<?> counted = List.of();
    private int users;

    TrailBar(Workbench bench) {
        super(2);
        this.bench = bench;
        back = arrow(Feather.ARROW_LEFT, "Back", KeyNotation.hint("Alt+Left"), bench.trail()::goBack);
        forward = arrow(Feather.ARROW_RIGHT, "Forward", KeyNotation.hint("Alt+Right"), bench.trail()::goForward);
        crumbs.setId("crumbs");
        crumbs.setAlignment(Pos.CENTER_LEFT);
        crumbs.setMinWidth(0);
        use.setAccessibleText("Which use of this chart");

        use.setId("link-use");
        use.setMinWidth(0);
        use.setTooltip(Widgets.tooltip(
                "A change to this chart applies to every state that runs it. Pick the one to watch during play"));
        getChildren().addAll(back, forward, crumbs, use);
        getStyleClass().add("floating");
        setAlignment(Pos.CENTER_LEFT);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMinWidth(0);
        bench.session().watch(this::refresh);
        bench.playback().watch(this::refresh);
        refresh();
    }

    /** Also called as a run goes on, since with no trail the active use is the one that lights up. */
    void refresh() {
        EditorState editor = bench.session().current();
        List<?> now = List.of(editor.chart().id(), editor.project().charts());
        if (!now.equals(counted)) {
            counted = now;
            users = Usages.ofChart(editor.project(), editor.chart()).size();
        }
        List<Trail.Crumb> way = bench.trail().crumbs(trail());
        back.setDisable(!bench.trail().canGoBack());
        forward.setDisable(!bench.trail().canGoForward());
        Widgets.show(this, users > 0 || way.size() > 1 || !back.isDisable() || !forward.isDisable());
        Widgets.show(use, users > 0);
        use.setText(
                way.get(0).location().chart().equals(editor.chart().id())
                        ? "run by " + (users == 1 ? "1 state" : users + " states")
                        : "runs " + editor.chart().name());
        if (!way.equals(listed)) {
            listed = way;
            list(way);
        }
    }

    /** A long way keeps its ends, and has its middle in a menu. */
    private void list(List<Trail.Crumb> way) {
        List<Trail.Crumb> middle = way.size() > MAX_CRUMBS ? way.subList(1, way.size() - MAX_CRUMBS + 2) : List.of();
        List<Node> steps = new ArrayList<>();
        for (Trail.Crumb crumb : way) {
            if (!middle.contains(crumb)) {
                Button button = Widgets.button(
                        Widgets.oneLine(crumb.name()), null, () -> bench.trail().go(crumb.location()));
                button.getStyleClass().setAll("view-tab", "crumb");
                button.setMinWidth(0);
                Widgets.markChosen(button, crumb.equals(way.get(way.size() - 1)));
                steps.add(button);
            } else if (crumb.equals(middle.get(0))) {
                steps.add(Widgets.menuButton(
                        Feather.MORE_HORIZONTAL,
                        "The states between",
                        () -> middle.stream()
                                .map(each -> Widgets.item(
                                        Widgets.oneLine(each.name()),
                                        () -> bench.trail().go(each.location())))
                                .toList()));
            }
        }
        crumbs.getChildren()
                .setAll(steps.stream()
                        .flatMap(step -> Stream.of(separator(), step))
                        .skip(1)
                        .toList());
    }

    private static Node separator() {
        Label separator = Widgets.label("›", Styles.TEXT_MUTED);
        separator.setMinWidth(USE_PREF_SIZE);
        return separator;
    }

    private static Button arrow(Ikon icon, String name, String keys, Runnable action) {
        Button button = Widgets.button("", icon, action);
        button.getStyleClass().setAll("view-tab", "crumb");
        button.setId("trail-" + name.toLowerCase(Locale.ROOT));
        button.setAccessibleText(name + " to another place");
        Widgets.explain(button, name + "  (" + keys + ")");
        button.setMinWidth(USE_PREF_SIZE);
        return button;
    }

    private List<Place.AtState> trail() {
        return bench.runningUse().map(Trail::hostsOf).orElse(bench.trail().hosts());
    }

    private List<MenuItem> uses() {
        return bench.trail().uses().stream()
                .limit(MAX_USES)
                .map(each -> Widgets.item(
                        chartName(Trail.hostsOf(each).get(0)) + " › "
                                + each.host().orElseThrow().path().replace("/", " › "),
                        () -> bench.trail().show(each)))
                .toList();
    }

    private String chartName(Place.AtState host) {
        return bench.session()
                .current()
                .project()
                .chartWithId(host.chart())
                .map(Chart::name)
                .orElse("");
    }
}
