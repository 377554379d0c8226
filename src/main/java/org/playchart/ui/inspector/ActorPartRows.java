package org.playchart.ui.inspector;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.editor.assist.EditableText;
import org.playchart.editor.character.ClipEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.scene.SceneArt;
import org.playchart.editor.stage.SceneItemDefaults;
import org.playchart.editor.stage.SceneItemEdits;
import org.playchart.editor.stage.SceneTexts;
import org.playchart.stage.ActorPart;
import org.playchart.stage.LookType;
import org.playchart.stage.MoveType;
import org.playchart.stage.PartAttribute;
import org.playchart.stage.SceneItem;
import org.playchart.ui.controls.StageLabels;
import org.playchart.ui.controls.Widgets;

/** The attributes of one look or move. Each takes a number or an expression; short ones stand in pairs. */
record ActorPartRows(InspectorForm form, SceneId scene, SceneItem item) {
    static String summary(ActorPart<?> part) {
        String given = part.type().attributes().stream()
                .filter(attribute -> part.texts().containsKey(attribute.name()))
                .limit(3)
                .map(attribute -> attribute.name() + " " + part.text(attribute))
                .collect(Collectors.joining(", "));
        if (part.type() instanceof LookType look && look.offersChoices()) {
            return look == LookType.MENU ? "Menu of this state's arrows" : "Dialogue: what it says, and its arrows";
        }
        return part.type().equals(LookType.TEXT)
                ? part.text("text")
                : part.type().equals(LookType.IMAGE)
                        ? part.text("file")
                        : (part.type() instanceof LookType
                                        ? StageLabels.name(part.type())
                                        : StageLabels.capitalised(part.type().word()))
                                + (given.isEmpty() ? "" : ": " + given);
    }

    void add(EditorState start) {
        SceneTexts texts = new SceneTexts(scene);
        ActorPart<?> part = texts.part(start, item);
        if (part.type() instanceof LookType look && look.offersChoices()) {
            form.add(Widgets.paragraph(
                    "Each arrow with an event is a choice. Draw another on the chart to add one, and give it a condition to block it.",
                    Styles.TEXT_MUTED));
        }
        for (PartAttribute attribute : offered(part)) {
            EditableText editable = attribute.name().equals("frame")
                    ? new ClipEdits(scene.kind()).frameField(texts.attribute(item, attribute), scene.state())
                    : texts.attribute(item, attribute);
            String name = StageLabels.name(attribute);
            switch (attribute.syntax()) {
                case NUMBER ->
                    form.halfRow(
                            name,
                            form.code(
                                    attribute.name().equals("layer")
                                            ? "auto"
                                            : attribute.defaultText().equals("1e9") ? "none" : attribute.defaultText(),
                                    editable));
                case CHOICE ->
                    form.halfRow(
                            name,
                            form.nameChoice(
                                    editor -> attribute.choices(),
                                    editor -> chosen(texts.part(editor, item), attribute),
                                    editable.write()));
                case KIND ->
                    form.row(
                            name,
                            form.nameChoice(
                                    editor -> targets(new SceneItemDefaults(editor, scene), part.type()),
                                    editable.read(),
                                    editable.write()));
                case CLIP ->
                    form.row(
                            name,
                            form.nameChoice(
                                    editor -> new SceneItemDefaults(editor, scene).clips(),
                                    editable.read(),
                                    editable.write()));
                case COLOUR -> form.row(name, ColourField.of(form, name, attribute.defaultText(), editable));
                case FILE -> form.row(name, file(editable));
                case CONDITION -> form.row(name, form.codeWithSuggestions(name, attribute.defaultText(), editable));
                case TEMPLATE, POINTS -> form.row(name, form.code("", editable));
            }
        }
    }

    /** X and Y come early, where they share a row. For edges they are left out, since the four sides cover them. */
    private static List<PartAttribute> offered(ActorPart<?> part) {
        Predicate<PartAttribute> axis =
                attribute -> attribute.name().equals("x") || attribute.name().equals("y");
        return part.type().attributes().stream()
                .filter(attribute -> !part.type().equals(MoveType.EDGES) || !axis.test(attribute))
                .sorted(Comparator.comparing(attribute -> axis.test(attribute)
                        ? 1
                        : attribute.isRequired() && attribute.syntax() != PartAttribute.Syntax.NUMBER ? 0 : 2))
                .toList();
    }

    private static String chosen(ActorPart<?> part, PartAttribute attribute) {
        return part.type().equals(MoveType.EDGES) && !part.texts().containsKey(attribute.name())
                ? part.text(MoveType.axisOf(attribute.name()))
                : part.text(attribute);
    }

    private static List<String> targets(SceneItemDefaults defaults, Object form) {
        return form.equals(MoveType.GO)
                ? Stream.concat(defaults.paths().stream(), defaults.targets(false).stream())
                        .toList()
                : defaults.targets(true);
    }

    private Button file(EditableText editable) {
        Button button = Widgets.button(
                "",
                Feather.FOLDER,
                () -> form.services()
                        .pickMedia(false)
                        .ifPresent(file -> form.edit(
                                editor -> SceneArt.of(form.bench().session().media(), file)
                                        .replacing(editor, new SceneItemEdits(scene, item)))));
        form.onRead(editor -> button.setText(editable.read().apply(editor)));
        return button;
    }
}
