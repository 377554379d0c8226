package org.playchart.ui.manual;

import java.net.URL;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.image.ImageView;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.StrongEmphasis;
import org.playchart.system.KeyNotation;
import org.playchart.ui.controls.Widgets;

/** Renders the text, links and pictures of one paragraph, heading or cell of the page at {@code here}. */
record InlineRenderer(ManualLink here, Consumer<ManualLink> visit, KeyNotation keys) {
    TextFlow flow(Node block, String... styles) {
        TextFlow flow = new TextFlow();
        flow.getStyleClass().addAll(styles);
        addChildren(block, flow, List.of("words"));
        return flow;
    }

    private void addChildren(Node parent, TextFlow flow, List<String> styles) {
        MarkdownTree.children(parent).forEach(child -> add(child, flow, styles));
    }

    private void add(Node node, TextFlow flow, List<String> styles) {
        if (node instanceof StrongEmphasis) {
            addChildren(node, flow, with(styles, "strong"));
        } else if (node instanceof Emphasis) {
            addChildren(node, flow, with(styles, "emphasis"));
        } else if (node instanceof Link link) {
            addLink(link, flow, styles);
        } else if (node instanceof Image image) {
            here.follow(image.getDestination())
                    .resource()
                    .ifPresentOrElse(
                            file -> addPicture(file, MarkdownTree.plainText(image), flow),
                            () -> addChildren(image, flow, styles));
        } else if (node instanceof HardLineBreak) {
            addText("\n", flow, styles);
        } else {
            String text = MarkdownTree.plainText(node);
            // Code may name a game's keys, which are the same everywhere.
            addText(
                    node instanceof Code ? text : keys.text(text),
                    flow,
                    node instanceof Code ? with(styles, "literal") : styles);
        }
    }

    private void addLink(Link link, TextFlow flow, List<String> styles) {
        ManualLink target = here.follow(link.getDestination());
        if (target.isPage()) {
            flow.getChildren().add(Widgets.link(MarkdownTree.plainText(link), () -> visit.accept(target)));
        } else {
            addChildren(link, flow, styles);
            addText(" (" + target.description() + ")", flow, with(styles, "directions"));
        }
    }

    private static void addPicture(URL file, String description, TextFlow flow) {
        ImageView picture = new ImageView(file.toExternalForm());
        picture.setPreserveRatio(true);
        picture.setAccessibleText(description);
        picture.fitWidthProperty().bind(Bindings.min(picture.getImage().getWidth(), flow.widthProperty()));
        flow.getChildren().add(picture);
    }

    private static void addText(String content, TextFlow flow, List<String> styles) {
        Text text = new Text(content);
        text.getStyleClass().addAll(styles);
        flow.getChildren().add(text);
    }

    private static List<String> with(List<String> styles, String more) {
        return Stream.concat(styles.stream(), Stream.of(more)).toList();
    }
}
