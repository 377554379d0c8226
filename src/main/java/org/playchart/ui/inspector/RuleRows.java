package org.playchart.ui.inspector;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.editor.assist.EditableText;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.rooms.ChangeText;
import org.playchart.editor.stage.PlacementText;
import org.playchart.editor.stage.RuleText;
import org.playchart.editor.stage.SceneItemDefaults;
import org.playchart.editor.stage.SceneTexts;
import org.playchart.language.Quotes;
import org.playchart.language.syntax.EffectVerb;
import org.playchart.language.syntax.ExpressionParser;
import org.playchart.language.syntax.RuleTrigger;
import org.playchart.stage.SceneItem;
import org.playchart.ui.controls.StageLabels;
import org.playchart.ui.controls.Widgets;

/** The rows of one rule: its text, and drop-downs that are kept in step with it. */
record RuleRows(InspectorForm form, SceneId scene, SceneItem item) {
    static List<?> structure(RuleText rule) {
        return List.of(
                rule.trigger(),
                rule.effects().stream().map(RuleText.EffectText::verb).toList());
    }

    void add(EditorState start) {
        form.add(form.named("Rule", form.code("touch(Coin) / destroy other", new SceneTexts(scene).line(item))));
        RuleText rule = rule(start);
        ComboBox<Optional<RuleTrigger>> triggers = form.choice(
                editor -> Arrays.stream(RuleTrigger.values()).map(Optional::of).toList(),
                trigger -> trigger.map(StageLabels::trigger).orElse("As typed"),
                editor -> rule(editor).trigger(),
                (editor, trigger) -> trigger.isEmpty()
                                || trigger.equals(rule(editor).trigger())
                        ? editor
                        : change(
                                editor,
                                old -> old.withTrigger(trigger, defaults(editor).argument(trigger.get()))));
        HBox when = Widgets.row(InspectorForm.stretched(form.named("Trigger", triggers)));
        argument(rule.trigger())
                .ifPresent(control ->
                        when.getChildren().add(InspectorForm.stretched(form.named("Trigger's detail", control))));
        form.row("When", when);
        form.row(
                "Only if",
                form.codeWithSuggestions("Only if", "A condition", part(RuleText::guard, RuleText::withGuard)));
        IntStream.range(0, rule.effects().size())
                .forEach(index -> effect(index, rule.effects().get(index).verb()));
        form.row(
                "",
                Widgets.row(Widgets.menuButton(
                        "Add an effect",
                        () -> Arrays.stream(EffectVerb.values())
                                .map(verb -> Widgets.item(StageLabels.explained(verb), () -> addEffect(verb)))
                                .toList())));
    }

    private void addEffect(EffectVerb verb) {
        form.edit(editor -> change(
                editor,
                old -> old.withEffects(
                        Lists.plus(old.effects(), defaults(editor).effect(verb)))));
    }

    private Optional<Region> argument(Optional<RuleTrigger> trigger) {
        EditableText editable = part(RuleText::argument, (rule, text) -> rule.withTrigger(rule.trigger(), text));
        return trigger.isEmpty()
                ? Optional.of(form.code("", editable))
                : Optional.ofNullable(
                        switch (trigger.get()) {
                            case START -> null;
                            case PRESS, RELEASE -> form.keyButton(editable.read(), editable.write());
                            case TOUCH ->
                                form.nameChoice(
                                        editor -> defaults(editor).targets(true), editable.read(), editable.write());
                            case CLICK ->
                                form.choice(
                                        editor -> Stream.concat(Stream.of(""), defaults(editor).groups(true).stream())
                                                .toList(),
                                        kind -> kind.isEmpty() ? "itself" : kind,
                                        editable.read(),
                                        editable.write());
                            case CALL ->
                                form.nameChoice(
                                        editor -> defaults(editor).commands(), editable.read(), editable.write());
                            case WHEN, EVERY -> form.code("", editable);
                        });
    }

    private void effect(int index, EffectVerb verb) {
        EditableText rest = part(
                rule -> rule.effects().get(index).rest(),
                (rule, text) ->
                        rule.withEffects(Lists.replaced(rule.effects(), index, new RuleText.EffectText(verb, text))));
        ComboBox<EffectVerb> verbs = form.choice(
                editor -> List.of(EffectVerb.values()),
                StageLabels::verb,
                editor -> rule(editor).effects().get(index).verb(),
                (editor, chosen) -> chosen == verb
                        ? editor
                        : change(
                                editor,
                                old -> old.withEffects(Lists.replaced(
                                        old.effects(), index, defaults(editor).effect(chosen)))));
        verbs.setMinWidth(92);
        verbs.setPrefWidth(92);
        Region detail = switch (verb) {
            case SEND -> form.nameChoice(editor -> defaults(editor).events(), rest.read(), rest.write());
            case SPAWN ->
                form.nameChoice(
                        editor -> defaults(editor).placeable(),
                        editor -> spawned(editor, rest).map(PlacementText::kind).orElse(""),
                        (editor, kind) -> rest.write().apply(editor, withKind(editor, rest, kind)));
            case CHECKPOINT -> Widgets.label("of the other", Styles.TEXT_MUTED);
            case DESTROY, RESPAWN ->
                form.choice(
                        editor -> List.of("", "other"),
                        whom -> whom.isEmpty() ? "itself" : "the other",
                        rest.read(),
                        rest.write());
            case SOUND ->
                form.nameChoice(editor -> defaults(editor).sounds(), rest.read(), (editor, sound) -> {
                    playSound(sound);
                    return rest.write().apply(editor, sound);
                });
            case SET -> changeTarget(rest);
            case KNOCKBACK, LET, RESEED -> form.code("", rest);
        };
        HBox row = Widgets.row(
                form.named("Effect " + (index + 1), verbs),
                InspectorForm.stretched(form.named("Effect " + (index + 1) + "'s detail", detail)));
        if (verb == EffectVerb.SOUND) {
            row.getChildren()
                    .addAll(
                            Widgets.iconButton(
                                    Feather.VOLUME_2,
                                    "Listen",
                                    () -> playSound(rest.read()
                                            .apply(form.bench().session().current()))),
                            Widgets.iconButton(
                                    Feather.FOLDER,
                                    "Use a sound file…",
                                    () -> form.services()
                                            .pickMedia(true)
                                            .ifPresent(file -> form.edit(
                                                    editor -> rest.write().apply(editor, Quotes.quote(file))))));
        }
        row.getChildren()
                .add(Widgets.iconButton(
                        Feather.X,
                        "Remove this effect",
                        () -> form.edit(editor ->
                                change(editor, old -> old.withEffects(Lists.withoutIndex(old.effects(), index))))));
        form.add(row);
        if (verb == EffectVerb.SET) {
            changeValue(index, rest);
        }
        if (verb == EffectVerb.SPAWN) {
            List.of("x", "y", "angle", "speed", "vx", "vy").forEach(name -> spawnedValue(rest, name));
        }
    }

    private ComboBox<String> changeTarget(EditableText rest) {
        return form.nameChoice(
                editor -> ChangeText.choices(editor, scene.kind()).stream()
                        .map(ChangeText::target)
                        .toList(),
                editor -> ChangeText.of(rest.read().apply(editor)).target(),
                (editor, target) -> ChangeText.choices(editor, scene.kind()).stream()
                        .filter(change -> change.target().equals(target))
                        .findFirst()
                        .map(change -> rest.write().apply(editor, change.text()))
                        .orElse(editor));
    }

    private void changeValue(int index, EditableText rest) {
        Function<EditorState, ChangeText> read =
                editor -> ChangeText.of(rest.read().apply(editor));
        ComboBox<String> signs = form.choice(
                editor -> Stream.of("=", "+=", "-=", read.apply(editor).sign())
                        .distinct()
                        .toList(),
                sign -> Map.of("=", "to", "+=", "plus", "-=", "minus").getOrDefault(sign, sign),
                editor -> read.apply(editor).sign(),
                (editor, sign) -> rest.write()
                        .apply(
                                editor,
                                new ChangeText(
                                                read.apply(editor).target(),
                                                sign,
                                                read.apply(editor).value())
                                        .text()));
        signs.setMinWidth(92);
        signs.setPrefWidth(92);
        EditableText value = new EditableText(
                rest.site(),
                "",
                editor -> read.apply(editor).value(),
                (editor, text) -> rest.write()
                        .apply(
                                editor,
                                new ChangeText(
                                                read.apply(editor).target(),
                                                read.apply(editor).sign(),
                                                text)
                                        .text()));
        form.add(Widgets.row(
                form.named("Effect " + (index + 1) + "'s sign", signs),
                InspectorForm.stretched(form.named("Effect " + (index + 1) + "'s value", form.code("", value)))));
    }

    private void spawnedValue(EditableText rest, String name) {
        EditableText value = new EditableText(
                rest.site(),
                "",
                editor ->
                        spawned(editor, rest).map(placed -> placed.value(name)).orElse(""),
                (editor, text) -> spawned(editor, rest)
                        .map(placed -> rest.write()
                                .apply(editor, placed.with(name, text).text()))
                        .orElse(editor));
        form.halfRow(StageLabels.capitalised(name), form.code(name.length() == 1 ? "as its own" : "0", value));
    }

    private static Optional<PlacementText> spawned(EditorState editor, EditableText rest) {
        return PlacementText.of(rest.read().apply(editor));
    }

    private static String withKind(EditorState editor, EditableText rest, String kind) {
        return spawned(editor, rest)
                .map(old -> old.withKind(StageEdits.kind(editor, kind)).text())
                .orElse(kind);
    }

    private void playSound(String written) {
        form.services()
                .playSound(ExpressionParser.leadingCall(written).function().name());
    }

    private EditableText part(Function<RuleText, String> read, BiFunction<RuleText, String, RuleText> write) {
        return new SceneTexts(scene)
                .inside(
                        item,
                        line -> read.apply(RuleText.of(line)),
                        (line, text) -> write.apply(RuleText.of(line), text).text());
    }

    private RuleText rule(EditorState editor) {
        return RuleText.of(StageEdits.scene(editor, scene).rules().get(item.index()));
    }

    private EditorState change(EditorState editor, UnaryOperator<RuleText> change) {
        return new SceneTexts(scene)
                .line(item)
                .write()
                .apply(editor, change.apply(rule(editor)).text());
    }

    private SceneItemDefaults defaults(EditorState editor) {
        return new SceneItemDefaults(editor, scene);
    }
}
