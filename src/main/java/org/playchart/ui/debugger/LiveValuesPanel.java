package org.playchart.ui.debugger;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.compiler.CompiledBag;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.CompiledVariable;
import org.playchart.compiler.ValueSlot;
import org.playchart.editor.Workbench;
import org.playchart.editor.playback.PlaySession;
import org.playchart.engine.ChartInstance;
import org.playchart.language.LabelException;
import org.playchart.language.Numbers;
import org.playchart.language.Quotes;
import org.playchart.language.Value;
import org.playchart.language.evaluation.ConstantEvaluator;
import org.playchart.stage.view.InspectedActor;
import org.playchart.ui.controls.Widgets;

/** The variables of the chart on the canvas at this moment, which can be changed, and the watch expressions. */
public final class LiveValuesPanel extends VBox {
    private static final int MAX_ROWS = 200;

    private final Workbench bench;
    private final Label title = Widgets.label("", "panel-title");
    private final VBox rows = new VBox(2);
    private final TextField newWatch = new TextField();
    private final List<Consumer<ChartInstance>> updates = new ArrayList<>();
    private List<?> structure = List.of();
    private long actor;

    public LiveValuesPanel(Workbench bench) {
        this.bench = bench;
        title.setMinWidth(0);
        HBox header =
                Widgets.row(title, Widgets.spacer(), Widgets.menuButton(Feather.ZAP, "Send an event", this::events));
        header.getStyleClass().add("panel-header");
        newWatch.setPromptText("Watch an expression");
        newWatch.setAccessibleText("Watch an expression");
        newWatch.setTooltip(Widgets.tooltip(
                "Type anything that a label or the stage can read, such as score > 100, and press Enter"));
        newWatch.setOnAction(event -> {
            bench.debugger().addWatch(newWatch.getText());
            newWatch.clear();
        });
        VBox content = new VBox(4, rows, newWatch);
        content.getStyleClass().add("live");
        getChildren().addAll(header, Widgets.scrolling(content));
        setId("live");
        setMinHeight(0);
        bench.playback().watch(this::refresh);
        bench.session().watch(this::refresh);
    }

    /** Shows the run as it is at this moment. */
    public void refresh() {
        PlaySession session = bench.playback().session().orElse(null);
        if (session == null) {
            return;
        }
        actor = bench.actor();
        title.setText(actor == 0 ? "Live" : session.watched().orElseThrow().name());
        Optional<ChartInstance> chart = chart();
        // The game's own inputs have their controls under the game.
        List<CompiledVariable> slots = chart.stream()
                .flatMap(running -> Stream.<CompiledVariable>concat(
                        running.declaredVariables().stream().filter(variable -> !variable.isGenerated()),
                        actor == 0 ? Stream.empty() : running.compiled().inputs().stream()))
                .limit(MAX_ROWS)
                .toList();
        List<?> now = List.of(
                actor,
                slots,
                bench.debugger().watches(),
                chart.isPresent(),
                bench.playback().followed());
        if (!now.equals(structure)) {
            structure = now;
            updates.clear();
            rows.getChildren().clear();
            addOverlayStack();
            for (CompiledVariable variable : slots) {
                if (variable instanceof CompiledBag bag) {
                    addBag(bag);
                } else {
                    addValue((ValueSlot) variable);
                }
            }
            if (slots.isEmpty()) {
                rows.getChildren()
                        .add(Widgets.smallLabel(chart.isPresent() ? "No variables now" : "Not alive at this moment"));
            }
            bench.debugger().watches().forEach(this::addWatch);
        }
        chart.ifPresent(running -> updates.forEach(update -> update.accept(running)));
    }

    private void addOverlayStack() {
        Label stack = Widgets.paragraph("", Styles.ACCENT, Styles.TEXT_SMALL);
        Widgets.show(stack, false);
        updates.add(chart -> {
            stack.setText(chart.overlays().stream()
                    .map(CompiledState::name)
                    .reduce((older, newer) -> newer + " over " + older)
                    .map(names -> "Open: " + names)
                    .orElse(""));
            Widgets.show(stack, !stack.getText().isEmpty());
        });
        rows.getChildren().add(stack);
    }

    private Optional<ChartInstance> chart() {
        return bench.playback()
                .session()
                .flatMap(session -> actor == 0
                        ? Optional.of(session.timeline().run().chart())
                        : session.watchedActor().map(InspectedActor::chart));
    }

    private List<MenuItem> events() {
        List<MenuItem> items = chart().stream()
                .flatMap(running -> running.compiled().events().stream())
                .map(event -> Widgets.item(
                        event.name() + (event.defaults().isEmpty() ? "" : Value.listed(event.defaults())),
                        () -> bench.playback().send(actor, event, event.defaults())))
                .toList();
        items.forEach(item -> item.setDisable(bench.playback().followed().isPresent()));
        return items;
    }

    private void addBag(CompiledBag bag) {
        BagControl control =
                new BagControl(bag, (count, value) -> bench.playback().set(actor, count, value));
        control.button.setAccessibleText(bag.name());
        control.button.setDisable(bench.playback().followed().isPresent());
        updates.add(control::update);
        Label name = Widgets.label(bag.name());
        name.setMinWidth(USE_PREF_SIZE);
        name.setMaxWidth(90);
        rows.getChildren().add(Widgets.row(name, Widgets.spacer(), control.button));
    }

    private void addValue(ValueSlot slot) {
        Label error = Widgets.paragraph("This needs " + slot.type().described(), Styles.DANGER, Styles.TEXT_SMALL);
        Widgets.show(error, false);
        Control control = switch (slot.type().kind()) {
            case INT, NUM, TEXT -> field(slot, error);
            case BOOL, ENUM -> choice(slot);
        };
        control.setAccessibleText(slot.name());
        control.setDisable(bench.playback().followed().isPresent() || slot.role() == ValueSlot.Role.INPUT);
        control.setMinWidth(72);
        control.setPrefWidth(72);
        Label name = Widgets.label(slot.name());
        name.setMinWidth(0);
        name.setTooltip(Widgets.tooltip(slot.name()));
        rows.getChildren().addAll(Widgets.row(name, Widgets.spacer(), control), error);
    }

    private Control field(ValueSlot slot, Label error) {
        TextField field = new TextField();
        long owner = actor;
        updates.add(chart -> {
            if (!field.isFocused()) {
                Value value = chart.value(slot);
                field.setText(
                        value.type().isText()
                                ? value.text()
                                : Numbers.format(Numbers.round(value.number() * 1000) / 1000));
                field.setUserData(field.getText());
            }
        });
        BooleanSupplier commit = () -> {
            try {
                if (!field.getText().equals(field.getUserData())) {
                    Value value = ConstantEvaluator.value(
                            slot.type().isText() ? Quotes.quote(field.getText()) : field.getText(), slot.type());
                    field.setUserData(field.getText());
                    bench.playback().set(owner, slot, value);
                }
                return true;
            } catch (LabelException wrong) {
                return false;
            }
        };
        field.focusedProperty().addListener((property, was, is) -> {
            Widgets.show(error, !is && !commit.getAsBoolean());
            Platform.runLater(is ? field::selectAll : this::refresh);
        });
        field.setOnAction(event -> {
            if (commit.getAsBoolean()) {
                requestFocus();
            } else {
                Widgets.show(error, true);
            }
        });
        return field;
    }

    private Control choice(ValueSlot slot) {
        MenuButton button = Widgets.menuButton(
                "",
                () -> slot.type().choices().stream()
                        .map(value -> Widgets.item(
                                value.shown(), () -> bench.playback().set(actor, slot, value)))
                        .toList());
        updates.add(chart -> button.setText(chart.value(slot).shown()));
        return button;
    }

    private void addWatch(String expression) {
        Label text = Widgets.label(expression, Styles.TEXT_MUTED);
        text.setMinWidth(0);
        text.setTooltip(Widgets.tooltip(expression));
        Label value = Widgets.label("", "watch-value");
        value.setMinWidth(USE_PREF_SIZE);
        value.setMaxWidth(90);
        Label error = Widgets.paragraph("", Styles.DANGER, Styles.TEXT_SMALL);
        Widgets.show(error, false);
        updates.add(chart -> {
            try {
                value.setText(bench.debugger().read(actor, expression).shown());
                error.setText("");
            } catch (LabelException wrong) {
                value.setText("");
                error.setText(wrong.getMessage());
            }
            Widgets.show(error, !error.getText().isEmpty());
        });
        Node remove = Widgets.iconButton(
                Feather.X, "Stop watching " + expression, () -> bench.debugger().removeWatch(expression));
        rows.getChildren().addAll(Widgets.row(text, Widgets.spacer(), value, remove), error);
    }
}
