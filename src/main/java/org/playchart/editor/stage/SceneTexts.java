package org.playchart.editor.stage;

import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.playchart.chart.Place;
import org.playchart.editor.assist.EditableText;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.references.Grammar;
import org.playchart.editor.references.TextSite;
import org.playchart.stage.ActorPart;
import org.playchart.stage.PartAttribute;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;

/** The texts of one scene, as fields can edit them. */
public record SceneTexts(SceneId scene) {
    /** A whole rule or placement. */
    public EditableText line(SceneItem item) {
        boolean rule = item.section() == SceneSection.REACT;
        return new EditableText(
                editor -> site(editor).of(item),
                "",
                editor -> String.valueOf(
                        item.section().of(StageEdits.scene(editor, scene)).get(item.index())),
                (editor, text) -> StageEdits.changeScene(
                        editor,
                        scene,
                        old -> rule
                                ? old.withRules(Lists.replaced(old.rules(), item.index(), text.strip()))
                                : old.withPlace(Lists.replaced(old.place(), item.index(), text.strip()))));
    }

    /** An expression within a rule or placement, whose mistakes the whole line shows. */
    public EditableText inside(SceneItem item, Function<String, String> read, BinaryOperator<String> write) {
        EditableText line = line(item);
        return new EditableText(
                editor -> site(editor).of(item).within("part").as(Grammar.EXPRESSION),
                "",
                line.read().andThen(read),
                (editor, text) ->
                        line.write().apply(editor, write.apply(line.read().apply(editor), text.strip())));
    }

    public EditableText attribute(SceneItem item, PartAttribute attribute) {
        return new EditableText(
                editor -> site(editor).of(item).within(attribute),
                "",
                editor -> part(editor, item).texts().getOrDefault(attribute.name(), ""),
                (editor, text) -> item.section() == SceneSection.SHOW
                        ? new SceneItemEdits(scene, item)
                                .changeLook(editor, look -> look.with(attribute.name(), text.strip()))
                        : StageEdits.changeScene(
                                editor,
                                scene,
                                old -> old.withMove(Lists.changed(
                                        old.move(), item.index(), move -> move.with(attribute.name(), text.strip())))));
    }

    public EditableText body(PartAttribute attribute) {
        return new EditableText(
                editor -> site(editor).within("body").within(attribute),
                "",
                editor -> Optional.ofNullable(
                                StageEdits.kind(editor, scene.kind()).body())
                        .map(body -> body.text(attribute))
                        .orElse(""),
                (editor, text) -> StageEdits.changeKind(
                        editor,
                        scene.kind(),
                        kind -> kind.withBody(Optional.ofNullable(kind.body())
                                .map(body -> body.with(attribute.name(), text.strip()))
                                .orElse(null))));
    }

    public EditableText volume() {
        MusicEdits music = new MusicEdits(scene);
        return new EditableText(
                editor -> site(editor).within("music"),
                "",
                editor -> music.read(editor).volume(),
                (editor, text) -> music.set(editor, music.read(editor).withVolume(text.strip())));
    }

    public EditableText background() {
        return new EditableText(
                editor -> site(editor).within("background"),
                "",
                editor -> StageEdits.stage(editor.project()).background(),
                (editor, text) -> StageEdits.changeStage(editor, old -> old.withBackground(text.strip())));
    }

    public EditableText input(String id) {
        return new EditableText(
                editor -> site(editor).within("input/" + id),
                "",
                editor -> StageEdits.kind(editor, scene.kind()).inputs().getOrDefault(id, ""),
                (editor, text) -> KindEdits.bind(editor, scene.kind(), id, text));
    }

    public ActorPart<?> part(EditorState editor, SceneItem item) {
        return (ActorPart<?>) item.section().of(StageEdits.scene(editor, scene)).get(item.index());
    }

    private TextSite site(EditorState editor) {
        return new TextSite(
                Grammar.EXPRESSION,
                StageEdits.kind(editor, scene.kind()).chart(),
                scene.state(),
                scene.kind(),
                new Place.OnStage(scene.kind(), scene.state(), scene.kind()));
    }
}
