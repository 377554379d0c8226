package org.playchart.ui.window;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.chart.StateKind;
import org.playchart.editor.Workbench;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.links.LinkedScenes;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.stage.KindEdits;
import org.playchart.system.KeyNotation;
import org.playchart.ui.actions.ActionControls;
import org.playchart.ui.actions.StageActions;
import org.playchart.ui.canvas.ChartCanvas;
import org.playchart.ui.canvas.StageCanvas;
import org.playchart.ui.canvas.StageToolBar;
import org.playchart.ui.controls.ColumnsMenuButton;
import org.playchart.ui.controls.Widgets;

/** The middle of the window: the chart or the stage, with the switch between them and the stage's tools. */
final class CanvasSwitcher extends StackPane {
    private final Workbench bench;

    CanvasSwitcher(Workbench bench, ChartCanvas chart, StageCanvas stage) {
        this.bench = bench;
        getChildren().addAll(chart, stage);
        Button toChart = tab("Chart", Feather.SHARE_2, false);
        Button toStage = tab("Stage", Feather.IMAGE, true);
        HBox tabs = floating(toChart, toStage);
        setAlignment(tabs, Pos.TOP_RIGHT);
        setMargin(tabs, new Insets(8));
        getChildren().add(tabs);
        Runnable refresh = () -> {
            boolean staged = bench.focus().isShown();
            if (stage.isVisible() != staged) {
                stage.setVisible(staged);
                chart.setVisible(!staged);
                (staged ? stage : chart).requestFocus();
            }
            Widgets.markChosen(toChart, !staged);
            Widgets.markChosen(toStage, staged);
        };
        bench.focus().watch(refresh);
        refresh.run();
    }

    void addTools(StageCanvas stage, StageActions actions, ActionControls controls) {
        MenuButton who = Widgets.menuButton("", this::kinds);
        MenuButton state = Widgets.menuButton("", this::states);
        who.setAccessibleText("Whose scene");
        state.setAccessibleText("In which state");
        Button presets = new ColumnsMenuButton("Presets", () -> {
            // What a preset places is there to be dragged.
            stage.pointer().useSelect();
            stage.requestFocus();
            return controls.items(actions.presetMenu());
        });

        HBox tools = new StageToolBar(bench.focus(), stage, presets, actions.buttons(controls));
        HBox linked = floating(Widgets.button(
                "Give this chart scenes of its own",
                Feather.PLUS,
                () -> bench.session().edit(LinkedScenes::withHolder)));
        StackPane below = new StackPane(tools, linked);
        below.setPickOnBounds(false);
        below.setMinWidth(0);
        stage.addBars(floating(who, state), below);
        bench.focus().watch(() -> {
            Optional<SceneId> scene = bench.focus().scene();
            who.setText(scene.map(SceneId::kind).orElse("No actor"));
            state.setText(scene.map(SceneId::state)
                    .filter(id -> !id.isEmpty())
                    .map(id -> "while in " + editor().state(id).name())
                    .orElse("at all times"));
            tools.setDisable(scene.isEmpty());
            Widgets.show(linked, scene.isEmpty() && editor().project().isOnlyLinked(editor().chart()));
            tools.setVisible(!linked.isVisible());
        });
    }

    private List<MenuItem> kinds() {
        Stream<MenuItem> kinds = StageEdits.kinds(editor()).stream()
                .map(kind -> Widgets.item(kind.name(), () -> bench.focus().open(new SceneId(kind.name(), ""))));
        return Stream.concat(kinds, Stream.of(new SeparatorMenuItem(), Widgets.item("New kind of actor", () -> {
                    bench.session()
                            .edit(editor -> KindEdits.add(
                                    editor,
                                    StageEdits.runner(editor).isPresent()
                                            ? ""
                                            : editor.chart().id()));
                    bench.focus()
                            .open(new SceneId(
                                    StageEdits.kinds(editor())
                                            .get(StageEdits.kinds(editor()).size() - 1)
                                            .name(),
                                    ""));
                })))
                .toList();
    }

    private List<MenuItem> states() {
        return bench.focus().scene().stream()
                .flatMap(scene -> Stream.concat(
                        Stream.of(
                                Widgets.item("At all times", () -> bench.focus().open(scene.base()))),
                        editor().outline().states().stream()
                                .skip(1)
                                .filter(state -> !StageEdits.kind(editor(), scene.kind())
                                                .chart()
                                                .isEmpty()
                                        && (state.kind().holdsStates() || state.kind() == StateKind.FINAL))
                                .map(state -> Widgets.item(
                                        "    "
                                                        .repeat(editor().outline()
                                                                .ancestors(state.id())
                                                                .size())
                                                + state.name(),
                                        () -> bench.focus().open(new SceneId(scene.kind(), state.id()))))))
                .toList();
    }

    private Button tab(String name, Ikon icon, boolean stage) {
        Button tab = Widgets.button(name, icon, () -> bench.focus().show(stage));
        tab.getStyleClass().setAll("view-tab");
        tab.setId("to-" + name.toLowerCase(Locale.ROOT));
        tab.setTooltip(
                Widgets.tooltip((stage ? "What the game shows and does in the selected state" : "States and arrows")
                        + KeyNotation.hint("  (Ctrl+T)")));
        return tab;
    }

    private static HBox floating(Node... controls) {
        HBox bar = new HBox(2, controls);
        bar.getStyleClass().add("floating");
        bar.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);

        return bar;
    }

    private EditorState editor() {
        return bench.session().current();
    }
}
