package org.playchart.ui.manual;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.ThematicBreak;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.system.KeyNotation;
import org.playchart.ui.controls.Widgets;

/** One page of the manual, as a column of its blocks. */
final class ManualPage extends VBox {
    /** In characters. A column with longer cells wraps them, and leaves room for its neighbours. */
    private static final int MAX_COLUMN_LENGTH = 60;

    private final Map<String, Region> headings = new HashMap<>();
    private final InlineRenderer inline;

    ManualPage(String markdown, ManualLink here, Consumer<ManualLink> visit, KeyNotation keys) {
        inline = new InlineRenderer(here, visit, keys);
        getStyleClass().add("page");
        getChildren().addAll(blocks(MarkdownTree.parse(markdown)));
    }

    Optional<Region> heading(String anchor) {
        return Optional.ofNullable(headings.get(anchor));
    }

    private List<Region> blocks(Node parent) {
        return MarkdownTree.children(parent).map(this::block).toList();
    }

    private Region block(Node node) {
        if (node instanceof Heading heading) {
            Region title = inline.flow(heading, "heading", "level-" + heading.getLevel());
            headings.putIfAbsent(ManualLink.anchorOf(MarkdownTree.plainText(heading)), title);
            return title;
        } else if (node instanceof Paragraph) {
            return inline.flow(node, "paragraph");
        } else if (node instanceof ListBlock list) {
            return list(list);
        } else if (node instanceof TableBlock table) {
            return table(table);
        } else if (node instanceof FencedCodeBlock code) {
            return code(code.getLiteral());
        } else if (node instanceof IndentedCodeBlock code) {
            return code(code.getLiteral());
        } else if (node instanceof ThematicBreak) {
            return new Separator();
        }
        return column(node);
    }

    private Region column(Node parent) {
        VBox column = new VBox(8);
        column.getChildren().addAll(blocks(parent));
        return column;
    }

    private Region list(ListBlock list) {
        VBox items = new VBox(6);
        MarkdownTree.children(list).forEach(item -> {
            String marker = list instanceof OrderedList ordered
                    ? (ordered.getMarkerStartNumber() + items.getChildren().size()) + "."
                    : "•";
            Region content = column(item);
            HBox.setHgrow(content, Priority.ALWAYS);
            items.getChildren().add(new HBox(Widgets.label(marker, "marker"), content));
        });
        return items;
    }

    private Region table(TableBlock table) {
        List<List<Node>> rows = MarkdownTree.children(table)
                .flatMap(MarkdownTree::children)
                .map(row -> MarkdownTree.children(row).toList())
                .toList();
        GridPane grid = new GridPane();
        for (int row = 0; row < rows.size(); row++) {
            for (Node cell : rows.get(row)) {
                grid.addRow(row, inline.flow(cell, "entry", row == 0 ? "head" : "body"));
            }
        }
        for (int column = 0; column < rows.get(0).size(); column++) {
            grid.getColumnConstraints().add(columnWidth(rows, column));
        }
        return grid;
    }

    /** Shares that add up to more than 100 are weights, to a GridPane. */
    private static ColumnConstraints columnWidth(List<List<Node>> rows, int column) {
        int letters = rows.stream()
                .mapToInt(row -> MarkdownTree.plainText(row.get(column)).length())
                .max()
                .orElseThrow();
        ColumnConstraints share = new ColumnConstraints();
        share.setPercentWidth(100 * (8 + Math.min(letters, MAX_COLUMN_LENGTH)));
        return share;
    }

    private static Region code(String text) {
        Label listing = Widgets.paragraph(text.stripTrailing());
        listing.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(listing, Priority.ALWAYS);
        Button copy = Widgets.iconButton(Feather.COPY, "Copy", () -> Widgets.copyToClipboard(listing.getText()));
        HBox box = new HBox(listing, copy);
        box.setAlignment(Pos.TOP_LEFT);
        box.getStyleClass().add("example");
        return box;
    }
}
