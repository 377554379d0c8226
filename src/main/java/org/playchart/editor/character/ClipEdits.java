package org.playchart.editor.character;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.editor.assist.EditableText;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.references.NameReference;
import org.playchart.editor.references.Usages;
import org.playchart.editor.stage.KindEdits;
import org.playchart.language.LabelException;
import org.playchart.language.Names;
import org.playchart.language.Span;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.ExpressionParser;
import org.playchart.language.syntax.StageFunction;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;
import org.playchart.stage.ActorPart;
import org.playchart.stage.LookType;
import org.playchart.stage.MoveType;
import org.playchart.stage.SpriteSheet;
import org.playchart.stage.animation.Clip;
import org.playchart.stage.animation.FrameList;
import org.playchart.stage.animation.Motion;

/** Adding, changing and playing the clips of one kind of actor. Clips are given by id, and played by name. */
public record ClipEdits(String kind) {
    public List<Clip> all(EditorState editor) {
        return StageEdits.kind(editor, kind).clips();
    }

    public Optional<Clip> withId(EditorState editor, String id) {
        return all(editor).stream().filter(clip -> clip.id().equals(id)).findFirst();
    }

    /** Appends one with no frames. If no image of the kind follows its clips, its first then does. */
    public EditorState add(EditorState editor, String wanted) {
        String word = wanted.replaceAll("[^\\p{L}\\p{Nd}_]+", "");
        String plain = Names.isWord(word) ? word.substring(0, 1).toLowerCase(Locale.ROOT) + word.substring(1) : "clip";
        Clip clip = Clip.of(
                FreshNames.id("a"),
                FreshNames.name(
                        Names.isWord(plain) ? plain : "clip",
                        "",
                        all(editor).stream().map(Clip::name).toList()));
        return StageEdits.changeKind(
                editor,
                kind,
                old -> (SpriteSheet.of(old).isPresent() ? old : withFirstImageAnimated(old))
                        .withClips(Lists.plus(old.clips(), clip)));
    }

    /** The same for a clip that is named after a state of the chart on the canvas, and played there. */
    public EditorState addFor(EditorState editor, String state) {
        EditorState added = add(editor, editor.state(state).name());
        return play(added, state, newest(added).name());
    }

    /** An actor's image's Frame, where a range such as {@code 0-3} becomes the clip of that scene. */
    public EditableText frameField(EditableText frame, String state) {
        return new EditableText(frame.site(), frame.prefix(), frame.read(), (editor, text) -> {
            if (!FrameList.isRange(text) || StageEdits.game(editor).name().equals(kind)) {
                return frame.write().apply(editor, text);
            }
            EditorState cleared = frame.write().apply(editor, "");
            String name = state.isEmpty() ? Motion.IDLE.word() : playedIn(cleared, state);
            Optional<Clip> known = all(cleared).stream()
                    .filter(clip -> clip.name().equals(name))
                    .findFirst();
            EditorState ready =
                    known.isPresent() ? cleared : state.isEmpty() ? add(cleared, name) : addFor(cleared, state);
            Clip clip = known.orElseGet(() -> newest(ready));
            return setFrames(ready, clip.id(), firstVariant(clip), text);
        });
    }

    public Clip newest(EditorState editor) {
        return all(editor).get(all(editor).size() - 1);
    }

    public EditorState change(EditorState editor, String id, UnaryOperator<Clip> change) {
        return StageEdits.changeKind(
                editor,
                kind,
                old -> old.withClips(old.clips().stream()
                        .map(clip -> clip.id().equals(id) ? change.apply(clip) : clip)
                        .toList()));
    }

    public EditorState setSpeed(EditorState editor, String id, String typed) {
        String number = typed.strip().replace(',', '.').replaceFirst("(?i)\\s*fps$", "");
        if (!number.matches("\\d*\\.?\\d+") || !Clip.isSpeed(Double.parseDouble(number))) {
            throw new EditRefusal("A clip's speed is from 0.1 to 60 frames per second");
        }
        return change(editor, id, clip -> clip.withSpeed(Double.parseDouble(number)));
    }

    /**
     * Sheets lay out each facing alike. So while a clip's facings all follow the pattern of another clip, as they do
     * when it is new, picking its first facing picks the others too.
     */
    public EditorState setFrames(EditorState editor, String id, String variant, String typed) {
        List<Integer> frames;
        try {
            frames = FrameList.parse(typed);
        } catch (LabelException mistake) {
            throw new EditRefusal(Objects.requireNonNull(mistake.getMessage()));
        }
        return change(
                editor,
                id,
                clip -> all(editor).stream()
                        .filter(model -> !model.id().equals(id)
                                && !variant.equals(Clip.ANY)
                                && model.frames().size() > 1
                                && !frames(model, variant).isEmpty()
                                && (clip.frames().isEmpty()
                                        || (variant.equals(firstVariant(model))
                                                && clip.equals(
                                                        patterned(clip, model, variant, frames(clip, variant))))))
                        .findFirst()
                        .map(model -> patterned(clip, model, variant, frames))
                        .orElseGet(() -> clip.withFrames(variant, FrameList.text(frames))));
    }

    private static Clip patterned(Clip clip, Clip model, String variant, List<Integer> frames) {
        Clip patterned = clip;
        for (String other : Clip.VARIANTS) {
            if (!frames(model, other).isEmpty()) {
                int offset =
                        frames(model, other).get(0) - frames(model, variant).get(0);
                patterned = patterned.withFrames(
                        other,
                        FrameList.text(frames.stream()
                                .map(frame -> frame + offset)
                                .filter(frame -> frame >= 0)
                                .toList()));
            }
        }
        return patterned;
    }

    /** The first that has frames, or else {@link Clip#ANY}. */
    public static String firstVariant(Clip clip) {
        return Clip.VARIANTS.stream()
                .filter(clip.frames()::containsKey)
                .findFirst()
                .orElse(Clip.ANY);
    }

    /** None if they cannot be read. */
    public static List<Integer> frames(Clip clip, String variant) {
        try {
            return FrameList.parse(clip.frames(variant));
        } catch (LabelException reportedByTheChecker) {
            return List.of();
        }
    }

    public EditorState rename(EditorState editor, String id, String typed) {
        String old = withId(editor, id).orElseThrow().name();
        String name = RenameEdits.word(typed);
        if (!name.equals(old)
                && all(editor).stream().anyMatch(clip -> clip.name().equals(name))) {
            throw new EditRefusal(kind + " already has a clip called " + name);
        }
        return change(withUsesRenamed(editor, Map.of(old, name)), id, clip -> clip.withName(name));
    }

    /** Changes what plays clips and waits for them, and not the clips. The map gives the new name for an old one. */
    public EditorState withUsesRenamed(EditorState editor, Map<String, String> names) {
        Project asked = Usages.rewritten(editor.project(), (reference, site) -> {
            Span at = reference.span();
            return reference.role() != NameReference.NameRole.FUNCTION
                            || !site.kind().equals(kind)
                    ? Optional.empty()
                    : StageFunction.ENDED
                            .argumentIn(ExpressionParser.leadingCall(at.source().substring(at.start())))
                            .map(Expr::span)
                            .flatMap(clip -> Optional.ofNullable(names.get(clip.text()))
                                    .map(name -> new Usages.Replacement(
                                            new Span(at.source(), at.start() + clip.start(), at.start() + clip.end()),
                                            name)));
        });
        return changePlays(
                editor.with(asked),
                play -> Stream.of(
                        Optional.ofNullable(names.get(play.text("clip").strip()))
                                .map(name -> play.with("clip", name))
                                .orElse(play)));
    }

    /** Also removes the moves that play it. Rules that wait for its end stay, and are reported as errors. */
    public EditorState remove(EditorState editor, String id) {
        String name = withId(editor, id).orElseThrow().name();
        return StageEdits.changeKind(
                changePlays(editor, play -> plays(play, name) ? Stream.empty() : Stream.of(play)),
                kind,
                old -> old.withClips(
                        Lists.without(old.clips(), clip -> clip.id().equals(id))));
    }

    /** The clip that a state's scene always plays, or an empty text. */
    public String playedIn(EditorState editor, String state) {
        return StageEdits.kind(editor, kind).scene(state).move().stream()
                .filter(ClipEdits::alwaysPlays)
                .map(play -> play.text("clip"))
                .reduce("", (first, last) -> last);
    }

    /** With an empty name, the state leaves the clip to the actor's motion. */
    public EditorState play(EditorState editor, String state, String name) {
        return playedIn(editor, state).equals(name)
                ? editor
                : StageEdits.changeScene(editor, new SceneId(kind, state), scene -> {
                    List<ActorPart<MoveType>> others = Lists.without(scene.move(), ClipEdits::alwaysPlays);
                    return scene.withMove(
                            name.isEmpty()
                                    ? others
                                    : Lists.plus(others, new ActorPart<>(MoveType.PLAY, Map.of("clip", name))));
                });
    }

    /** The ids of the states whose scenes play it; the base scene's is empty. */
    public List<String> statesPlaying(EditorState editor, String name) {
        ActorKind actor = StageEdits.kind(editor, kind);
        return Stream.concat(Stream.of(""), actor.scenes().keySet().stream())
                .filter(state -> actor.scene(state).move().stream().anyMatch(move -> plays(move, name)))
                .toList();
    }

    private EditorState changePlays(
            EditorState editor, Function<ActorPart<MoveType>, Stream<ActorPart<MoveType>>> change) {
        return StageEdits.changeKind(
                editor,
                kind,
                old -> KindEdits.changeScenes(
                        old,
                        scene -> scene.withMove(scene.move().stream()
                                .flatMap(move -> move.type() == MoveType.PLAY ? change.apply(move) : Stream.of(move))
                                .toList())));
    }

    private static ActorKind withFirstImageAnimated(ActorKind actor) {
        List<ActorPart<LookType>> looks = actor.base().show();
        return IntStream.range(0, looks.size())
                .filter(index -> looks.get(index).type() == LookType.IMAGE)
                .mapToObj(index -> actor.withScene(
                        "", actor.base().withShow(Lists.changed(looks, index, image -> image.with("frame", "")))))
                .findFirst()
                .orElse(actor);
    }

    private static boolean plays(ActorPart<MoveType> move, String name) {
        return move.type() == MoveType.PLAY && move.text("clip").strip().equals(name);
    }

    private static boolean alwaysPlays(ActorPart<MoveType> move) {
        return move.type() == MoveType.PLAY && !move.texts().containsKey("if");
    }
}
