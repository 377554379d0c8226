package org.playchart.ui.files;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.ui.controls.Widgets;
import org.playchart.ui.paint.Fonts;

/** Shows exported files one at a time, or a snippet that uses them, with any warning below. Only the visible lines are laid out, as there may be 100,000. */
final class CodePreview extends VBox {
    private static final Pattern COMMENT_OR_STRING =
            Pattern.compile("(?<remark>^\\s*(//|/?\\*|--|#[# ]|<!--).*)|(?<text>\"(?:[^\"\\\\]++|\\\\.)*+\")");
    private static final int MAX_LINE_LENGTH = 400;

    private final ComboBox<String> names = new ComboBox<>();
    private final ListView<String> lines = new ListView<>();
    private final Label warning = Widgets.paragraph("");
    private final ScrollPane warningPane = Widgets.scrolling(warning);
    private final HBox tools;
    private final ToggleButton usage = new ToggleButton("How to use it");
    private Map<String, String> texts = Map.of();
    private List<String> snippets = List.of();

    CodePreview() {
        super(8);
        names.setAccessibleText("File");
        names.setPrefWidth(320);
        names.valueProperty().addListener((property, was, is) -> showText());

        usage.selectedProperty().addListener((property, was, is) -> showText());
        tools = Widgets.row(
                names,
                usage,
                Widgets.spacer(),
                Widgets.button("Copy", Feather.COPY, () -> Widgets.copyToClipboard(text())));
        lines.getStyleClass().add("listing");
        lines.getStylesheets().add(Fonts.monospaceStyle(".listing .list-cell"));
        lines.setAccessibleText("Code");
        lines.setFixedCellSize(18);
        lines.setCellFactory(list -> new ListCell<>() {
            @Override
            protected void updateItem(String line, boolean empty) {
                super.updateItem(line, empty);
                setGraphic(empty ? null : coloured(line));
            }
        });
        warningPane.getStyleClass().add("export-warning");
        VBox.setVgrow(lines, Priority.ALWAYS);
        getChildren().addAll(tools, lines, warningPane);
        show(Map.of(), List.of(), "");
    }

    /** The first files are the charts', and each has a snippet. The others share the first chart's. */
    void show(Map<String, String> all, List<String> snippets, String warned) {
        String was = names.getValue();
        texts = all;
        this.snippets = snippets;
        List<String> titles = List.copyOf(all.keySet());
        if (!titles.isEmpty() && !titles.equals(names.getItems())) {
            names.getItems().setAll(titles);
            names.getSelectionModel().select(was == null ? 0 : Math.max(0, titles.indexOf(was)));
        }
        showText();
        warning.setText(warned);
        Widgets.show(tools, !snippets.isEmpty());
        Widgets.show(lines, !all.isEmpty());
        Widgets.show(warningPane, !warned.isEmpty());
        warningPane.setMinHeight(Math.min(
                130,
                22
                        + 19.0
                                * warned.lines()
                                        .mapToInt(line -> 1 + line.length() / 110)
                                        .sum()));
        warningPane.setMaxHeight(all.isEmpty() ? Double.MAX_VALUE : warningPane.getMinHeight());
    }

    private String text() {
        int place = names.getSelectionModel().getSelectedIndex();
        if (usage.isSelected() && !snippets.isEmpty()) {
            return snippets.get(place >= 0 && place < snippets.size() ? place : 0);
        }
        return names.getValue() == null ? "" : texts.getOrDefault(names.getValue(), "");
    }

    private void showText() {
        lines.getItems().setAll(text().replace("\t", "    ").lines().toList());
    }

    private static HBox coloured(String whole) {
        String line = whole.length() > MAX_LINE_LENGTH ? whole.substring(0, MAX_LINE_LENGTH) + "…" : whole;
        HBox row = new HBox();
        int end = 0;
        for (Matcher piece = COMMENT_OR_STRING.matcher(line); piece.find(); end = piece.end()) {
            row.getChildren()
                    .addAll(
                            piece(line.substring(end, piece.start()), "plain"),
                            piece(piece.group(), piece.group("remark") != null ? "remark" : "quoted"));
        }
        row.getChildren().add(piece(line.substring(end), "plain"));
        return row;
    }

    private static Text piece(String words, String style) {
        Text text = new Text(words);
        text.getStyleClass().add(style);
        return text;
    }
}
