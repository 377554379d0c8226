package org.playchart.ui.inspector;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.editor.advice.Phrase;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.SceneId;
import org.playchart.editor.staging.StagePhrases;
import org.playchart.editor.staging.Starters;
import org.playchart.stage.Attribute;
import org.playchart.stage.Item;
import org.playchart.stage.Look;
import org.playchart.stage.Move;
import org.playchart.stage.Part;
import org.playchart.ui.controls.StageLooks;
import org.playchart.ui.controls.Widgets;

/** The attributes of one look or move. Each takes a number or an expression; short ones stand in pairs. */
record PartRows(Form form, SceneId scene, Item item) {
    static String summary(Part<?> part) {
        String given = part.form().attributes().stream()
                .filter(attribute -> part.texts().containsKey(attribute.name()))
                .limit(3)
                .map(attribute -> attribute.name() + " " + part.text(attribute))
                .collect(Collectors.joining(", "));
        return part.form().equals(Look.TEXT)
                ? part.text("text")
                : part.form().equals(Look.IMAGE)
                        ? part.text("file")
                        : (part.form() instanceof Look
                                        ? StageLooks.name(part.form())
                                        : StageLooks.capitalised(part.form().word()))
                                + ": " + given;
    }

    void add(Draft start) {
        StagePhrases phrases = new StagePhrases(scene);
        Part<?> part = phrases.part(start, item);
        for (Attribute attribute : offered(part)) {
            Phrase phrase = phrases.attribute(item, attribute);
            String name = StageLooks.name(attribute);
            switch (attribute.sort()) {
                case NUMBER ->
                    form.half(
                            name,
                            form.code(attribute.fallback().equals("1e9") ? "none" : attribute.fallback(), phrase));
                case CHOICE ->
                    form.half(
                            name,
                            form.picked(
                                    draft -> attribute.choices(),
                                    draft -> chosen(phrases.part(draft, item), attribute),
                                    phrase.write()));
                case KIND ->
                    form.row(
                            name,
                            form.picked(
                                    draft -> targets(new Starters(draft, scene), part.form()),
                                    phrase.read(),
                                    phrase.write()));
                case COLOUR -> form.row(name, form.colour(name, attribute.fallback(), phrase));
                case FILE -> form.row(name, file(phrase));
                case CONDITION -> form.row(name, form.assisted(name, attribute.fallback(), phrase));
                case WORDS, POINTS -> form.row(name, form.code("", phrase));
            }
        }
    }

    /** X and Y come early, where they share a row. For edges, the four sides say it all. */
    private static List<Attribute> offered(Part<?> part) {
        Predicate<Attribute> axis =
                attribute -> attribute.name().equals("x") || attribute.name().equals("y");
        return part.form().attributes().stream()
                .filter(attribute -> !part.form().equals(Move.EDGES) || !axis.test(attribute))
                .sorted(Comparator.comparing(attribute -> axis.test(attribute)
                        ? 1
                        : attribute.isRequired() && attribute.sort() != Attribute.Sort.NUMBER ? 0 : 2))
                .toList();
    }

    private static String chosen(Part<?> part, Attribute attribute) {
        return part.form().equals(Move.EDGES) && !part.texts().containsKey(attribute.name())
                ? part.text(Move.axisOf(attribute.name()))
                : part.text(attribute);
    }

    private static List<String> targets(Starters starters, Object form) {
        return form.equals(Move.GO)
                ? Stream.concat(starters.paths().stream(), starters.groups(false).stream())
                        .toList()
                : starters.groups(true);
    }

    private Button file(Phrase phrase) {
        Button button = Widgets.button(
                "",
                Feather.FOLDER,
                () -> form.studio()
                        .pickMedia(false)
                        .ifPresent(file -> form.edit(draft -> phrase.write().apply(draft, file))));
        form.onRead(draft -> button.setText(phrase.read().apply(draft)));
        return button;
    }
}
