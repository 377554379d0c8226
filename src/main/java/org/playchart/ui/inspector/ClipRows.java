package org.playchart.ui.inspector;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.chart.StateKind;
import org.playchart.editor.character.ClipEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.language.Names;
import org.playchart.language.Numbers;
import org.playchart.stage.ActorKind;
import org.playchart.stage.LookType;
import org.playchart.stage.SpriteSheet;
import org.playchart.stage.animation.Clip;
import org.playchart.stage.animation.FrameList;
import org.playchart.stage.animation.Motion;
import org.playchart.ui.controls.StageLabels;
import org.playchart.ui.controls.Widgets;
import org.playchart.ui.game.ImageCache;

/** An actor's clips: all of them in its base scene, and in a state's scene the one that the state plays. */
final class ClipRows {
    private final InspectorForm form;
    private final SceneId scene;
    private final ClipEdits clips;
    private final ImageCache images;
    private String openId = "";
    private String variant = Clip.ANY;

    ClipRows(InspectorForm form, SceneId scene) {
        this.form = form;
        this.scene = scene;
        clips = new ClipEdits(scene.kind());
        images = new ImageCache(form.bench().session()::media);
    }

    /** They are for an actor that has an image. */
    static boolean applies(EditorState editor, SceneId scene) {
        ActorKind kind = StageEdits.kind(editor, scene.kind());
        return !kind.equals(StageEdits.game(editor))
                && (!kind.clips().isEmpty()
                        || SpriteSheet.of(kind).isPresent()
                        || kind.base().show().stream().anyMatch(look -> look.type() == LookType.IMAGE));
    }

    void add() {
        if (scene.state().isEmpty()) {
            form.section("Clips", Widgets.menuButton(Feather.PLUS, "Add a clip", this::additions));
            form.add(names());
        } else {
            form.section(
                    "Clip",
                    Widgets.iconButton(
                            Feather.PLUS,
                            "Add a clip for this state",
                            () -> form.edit(editor -> clips.addFor(editor, scene.state()))));
            form.row(
                    "Plays",
                    form.choice(
                            editor -> Stream.concat(
                                            Stream.of(""),
                                            clips.all(editor).stream().map(Clip::name))
                                    .toList(),
                            name -> name.isEmpty() ? "The clip of its motion" : name,
                            editor -> clips.playedIn(editor, scene.state()),
                            (editor, name) -> clips.play(editor, scene.state(), name)));
            form.onRead(editor -> select(
                    editor,
                    clips.all(editor).stream()
                            .filter(clip -> clip.name().equals(clips.playedIn(editor, scene.state())))
                            .map(Clip::id)
                            .findFirst()
                            .orElse("")));
        }
        form.add(details());
    }

    private FlowPane names() {
        FlowPane names = new FlowPane(4, 4);
        form.onRead(editor -> {
            names.getChildren()
                    .setAll(clips.all(editor).stream()
                            .map(clip -> chip(clip.name(), clip.id().equals(openId), () -> {
                                select(editor, clip.id().equals(openId) ? "" : clip.id());
                                refresh();
                            }))
                            .toList());
            Widgets.show(names, !names.getChildren().isEmpty());
        });
        return names;
    }

    /** A clip for each motion and each state that has none. */
    private List<MenuItem> additions() {
        EditorState now = form.bench().session().current();
        boolean charted =
                now.chart().id().equals(StageEdits.kind(now, scene.kind()).chart());
        Stream<MenuItem> motions = Arrays.stream(Motion.values())
                .filter(motion ->
                        clips.all(now).stream().noneMatch(clip -> clip.name().equalsIgnoreCase(motion.word())))
                .map(motion ->
                        addition(StageLabels.capitalised(motion.word()), editor -> clips.add(editor, motion.word())));
        Stream<MenuItem> states = now.outline().states().stream()
                .skip(1)
                .filter(state -> charted
                        && state.children().isEmpty()
                        && (state.kind() == StateKind.PLAIN || state.kind() == StateKind.FINAL)
                        && clips.playedIn(now, state.id()).isEmpty())
                .map(state -> addition("While in " + state.name(), editor -> clips.addFor(editor, state.id())));
        return Stream.of(motions, states, Stream.of(addition("Another clip", editor -> clips.add(editor, "clip"))))
                .flatMap(items -> items)
                .toList();
    }

    private MenuItem addition(String title, UnaryOperator<EditorState> add) {
        return Widgets.item(title, () -> {
            form.edit(add);
            EditorState added = form.bench().session().current();
            select(added, clips.newest(added).id());
            refresh();
        });
    }

    private VBox details() {
        ClipPreview preview = new ClipPreview(images);
        FramePicker picker = new FramePicker(
                images,
                frames -> form.edit(editor -> clips.setFrames(editor, openId, variant, FrameList.text(frames))));
        FlowPane variants = new FlowPane(4, 4);
        Label about = Widgets.paragraph("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
        TextField frames = field(
                "Frames",
                clip -> clip.frames(variant),
                (editor, typed) -> clips.setFrames(editor, openId, variant, typed));
        VBox details = new VBox(
                6,
                Widgets.row(preview, InspectorForm.stretched(settings())),
                variants,
                picker,
                Widgets.row(Widgets.label("Frames", Styles.TEXT_MUTED), frames),
                about);
        form.onRead(editor -> {
            Widgets.show(details, open(editor).isPresent());
            open(editor).ifPresent(clip -> {
                Optional<SpriteSheet> sheet = SpriteSheet.of(StageEdits.kind(editor, scene.kind()));
                Widgets.show(picker, sheet.isPresent());
                sheet.ifPresent(found -> {
                    picker.show(found, ClipEdits.frames(clip, variant));
                    preview.show(found, clip, variant);
                });
                variants.getChildren()
                        .setAll(Clip.VARIANTS.stream().map(this::variantChip).toList());
                frames.setPromptText(fallback(clip));
                about.setText(when(editor, clip) + " " + advice(sheet));
            });
        });
        return details;
    }

    private VBox settings() {
        CheckBox loop = form.checkBox(
                "Loop",
                editor -> open(editor).filter(Clip::loop).isPresent(),
                (editor, ticked) -> clips.change(editor, openId, clip -> clip.withLoop(ticked)));
        loop.setMinWidth(Region.USE_PREF_SIZE);
        return new VBox(
                6,
                Widgets.row(
                        field("Clip's name", Clip::name, (editor, typed) -> clips.rename(editor, openId, typed)),
                        Widgets.iconButton(
                                Feather.TRASH_2,
                                "Remove this clip",
                                () -> form.edit(editor -> clips.remove(editor, openId)))),
                Widgets.row(
                        field(
                                "Frames per second",
                                clip -> Numbers.format(clip.speed()),
                                (editor, typed) -> clips.setSpeed(editor, openId, typed)),
                        Widgets.label("per second", Styles.TEXT_MUTED),
                        loop));
    }

    private TextField field(
            String name, Function<Clip, String> read, BiFunction<EditorState, String, EditorState> write) {
        return InspectorForm.stretched(form.named(
                name,
                form.text(
                        "",
                        editor -> open(editor).map(read).orElse(""),
                        (editor, typed) -> open(editor).isPresent() ? write.apply(editor, typed) : editor)));
    }

    private Button variantChip(String shown) {
        return chip(
                shown.equals(Clip.ANY) ? "Any facing" : StageLabels.capitalised(shown), shown.equals(variant), () -> {
                    variant = shown;
                    refresh();
                });
    }

    private static Button chip(String text, boolean chosen, Runnable action) {
        Button chip = Widgets.button(text, null, action);
        chip.getStyleClass().setAll("when-button", "chip");
        Widgets.markChosen(chip, chosen);
        return chip;
    }

    /** What it shows for this facing while that has no frames of its own. */
    private String fallback(Clip clip) {
        String used = clip.variantFor(variant);
        return clip.frames().isEmpty() || variant.equals(Clip.ANY)
                ? "Such as 0-3"
                : (used.equals(Clip.ANY) ? "As for any facing" : "As for " + used)
                        + (clip.isMirrored(variant) ? ", mirrored" : "");
    }

    private String when(EditorState editor, Clip clip) {
        Stream<String> motion = Motion.named(clip.name()).stream().map(named -> switch (named) {
            case IDLE -> "while it is still";
            case WALK -> "while it moves";
            case JUMP -> "while it rises";
            case FALL -> "while it falls";
        });
        Stream<String> states = clips.statesPlaying(editor, clip.name()).stream()
                .map(state -> editor.outline().hasState(state)
                        ? "in " + editor.state(state).name()
                        : "by a move");
        List<String> times = Stream.concat(motion, states).toList();
        return times.isEmpty() ? "No state plays it yet." : "Shown " + Names.listed(times, "and") + ".";
    }

    private static String advice(Optional<SpriteSheet> sheet) {
        return sheet.map(found -> found.frames() > 1
                        ? "Click or drag over its frames; Shift adds more."
                        : "Give its image columns and rows, to cut it into frames.")
                .orElse("Clips are picked on an image that has no Frame of its own.");
    }

    /** A new clip starts on the facing with which the kind's other clips start. */
    private void select(EditorState editor, String id) {
        if (!id.equals(openId)) {
            openId = id;
            variant = Stream.concat(open(editor).stream(), clips.all(editor).stream())
                    .filter(clip -> !clip.frames().isEmpty())
                    .map(ClipEdits::firstVariant)
                    .findFirst()
                    .orElse(StageEdits.kind(editor, scene.kind()).hasGravity() ? "right" : Clip.ANY);
        }
    }

    private Optional<Clip> open(EditorState editor) {
        return clips.withId(editor, openId);
    }

    private void refresh() {
        form.read(form.bench().session().current());
    }
}
