package org.playchart.editor.scene;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.editor.EditorSession;
import org.playchart.editor.StageFocus;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditRefusal;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.stage.NumberTexts;
import org.playchart.editor.stage.SceneItemDefaults;
import org.playchart.editor.stage.SceneItemEdits;
import org.playchart.geometry.Point;
import org.playchart.language.Numbers;
import org.playchart.project.FileProblem;
import org.playchart.project.media.MediaFiles;
import org.playchart.project.media.PngImage;
import org.playchart.stage.ActorKind;
import org.playchart.stage.ActorPart;
import org.playchart.stage.BodyType;
import org.playchart.stage.LookType;
import org.playchart.stage.Scene;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;
import org.playchart.stage.Stage;
import org.playchart.stage.animation.Clip;

/** A PNG that is put to use on the stage, as one more look or as an actor's picture. */
public final class SceneArt {
    private static final List<LookType> SHAPES = List.of(LookType.RECT, LookType.CIRCLE, LookType.POLYGON);

    private final String file;
    private final SheetGuess sheet;

    /** The size of one frame, in pixels. */
    private final Point frame;

    private SceneArt(String file, PngImage png) {
        this.file = file;
        sheet = SheetGuess.of(png);
        frame = new Point((double) png.width() / sheet.columns(), (double) png.height() / sheet.rows());
    }

    /** Refuses a file that cannot be read. */
    public static SceneArt of(MediaFiles media, String file) {
        try {
            return new SceneArt(file, PngImage.read(file, media.read(file)));
        } catch (FileProblem problem) {
            throw new EditRefusal(problem.getMessage());
        }
    }

    /** On a kind's own scene, or on an actor in any other, it becomes that kind's picture. Returns whether it became a look of the scene instead. */
    public boolean drop(EditorSession session, StageFocus focus, Point at) {
        SceneId scene = focus.scene().orElseThrow();
        EditorState now = session.current();
        Stage stage = StageEdits.stage(now.project());
        DrawnScene drawn = new DrawnScene(focus);
        Optional<ActorKind> actor = drawn.pieceAt(at, 0)
                .filter(piece -> 4 * frame.x() * frame.y() < stage.width() * stage.height())
                .flatMap(piece -> new SceneItemEdits(scene, piece.item()).placed(now));
        if (isKindsOwn(now, scene)) {
            dress(session, focus, scene);
        } else if (actor.isPresent()) {
            session.edit(editor -> dressed(editor, new SceneId(actor.get().name(), "")));
        } else {
            add(session, focus, at.minus(drawn.origin()));
            return true;
        }
        return false;
    }

    /** Whether its size is that of a few tiles or more. */
    public boolean mayBeTiles() {
        double width = frame.x() * sheet.columns();
        double height = frame.y() * sheet.rows();
        return width % 8 == 0 && height % 8 == 0 && width * height > 32 * 32;
    }

    /** One more look; but a kind with no picture yet gets it in place of its shapes. {@code at} is from the scene's origin. */
    public void add(EditorSession session, StageFocus focus, Point at) {
        SceneId scene = focus.scene().orElseThrow();
        EditorState now = session.current();
        if (isKindsOwn(now, scene) && pictureIn(StageEdits.scene(now, scene)).isEmpty()) {
            dress(session, focus, scene);
            return;
        }
        ActorPart<LookType> look =
                sized(now, cut(new SceneItemDefaults(now, scene).look(LookType.IMAGE, at.rounded())), 0);
        focus.add(Scene.EMPTY.withShow(List.of(look.with("frame", isStrip() ? "age * 8" : ""))));
    }

    /** With this file in an image that is there. It keeps a size that is a formula. */
    public EditorState replacing(EditorState editor, SceneItemEdits image) {
        ActorPart<LookType> old = image.look(editor);
        ActorPart<LookType> cut = cut(old);
        boolean sameGrid = cut.text("columns").equals(old.text("columns"))
                && cut.text("rows").equals(old.text("rows"));
        double extent = Math.max(NumberTexts.valueOr(old.text("width"), 0), NumberTexts.valueOr(old.text("height"), 0));
        ActorPart<LookType> look = (extent == 0 ? cut : sized(editor, cut, extent))
                .with("frame", sameGrid ? old.texts().getOrDefault("frame", "") : "");
        EditorState replaced = image.replaceLook(editor, look);
        return isKindsOwn(editor, image.scene()) && !look.texts().containsKey("frame")
                ? withClip(replaced, image.scene().kind())
                : replaced;
    }

    private void dress(EditorSession session, StageFocus focus, SceneId base) {
        session.edit(editor -> dressed(editor, base));
        focus.pick(pictureIn(StageEdits.scene(session.current(), base)));
    }

    /** In place of the kind's picture or, with none, of its shapes. Its body gets the same size, unless props give that. */
    private EditorState dressed(EditorState editor, SceneId base) {
        ActorKind kind = StageEdits.kind(editor, base.kind());
        Optional<SceneItem> picture = pictureIn(kind.base());
        EditorState ready = picture.isPresent()
                ? editor
                : StageEdits.changeScene(editor, base, scene -> withoutPlaceholder(scene, kind));
        SceneItemEdits image = new SceneItemEdits(base, picture.orElse(new SceneItem(SceneSection.SHOW, 0)));
        ActorPart<BodyType> body = kind.body();
        boolean fixedSize =
                body != null && body.texts().values().stream().allMatch(size -> NumberTexts.valueOr(size, 0) > 0);
        return fixedSize ? image.fitBody(replacing(ready, image)) : replacing(ready, image);
    }

    /** A first image of the body's size takes the place of the shapes that always show. */
    private static Scene withoutPlaceholder(Scene scene, ActorKind kind) {
        ActorPart<BodyType> body = kind.body();
        ActorPart<LookType> image = new ActorPart<>(LookType.IMAGE, Map.of("width", "1", "height", "1"));
        if (body != null) {
            boolean box = body.type() == BodyType.BOX;
            image = image.with("width", box ? body.text("width") : NumberTexts.scaled(body.text("radius"), 2))
                    .with("height", box ? body.text("height") : NumberTexts.scaled(body.text("radius"), 2));
        }
        return scene.withShow(Stream.concat(
                        Stream.of(image),
                        scene.show().stream()
                                .filter(look -> !SHAPES.contains(look.type())
                                        || look.texts().containsKey("if")))
                .toList());
    }

    /** A strip plays, unless the kind has clips already. */
    private EditorState withClip(EditorState editor, String kind) {
        return StageEdits.changeKind(
                editor,
                kind,
                old -> isStrip() && old.clips().isEmpty()
                        ? old.withClips(List.of(
                                Clip.of(FreshNames.id("c"), "idle").withFrames(Clip.ANY, "0-" + (sheet.columns() - 1))))
                        : old);
    }

    private ActorPart<LookType> cut(ActorPart<LookType> image) {
        return image.with("file", file)
                .with("columns", sheet.columns() > 1 ? String.valueOf(sheet.columns()) : "")
                .with("rows", sheet.rows() > 1 ? String.valueOf(sheet.rows()) : "");
    }

    /** Pixel art is enlarged a whole number of times, to about the extent of what it replaces. Nothing is larger than the field. */
    private ActorPart<LookType> sized(EditorState editor, ActorPart<LookType> image, double extent) {
        Stage stage = StageEdits.stage(editor.project());
        double scale = Math.min(
                Math.max(1, Math.floor(extent / Math.max(frame.x(), frame.y()) + 0.25)),
                Math.min(stage.width() / frame.x(), stage.height() / frame.y()));
        return image.with("width", Numbers.format(Math.max(1, Math.rint(frame.x() * scale))))
                .with("height", Numbers.format(Math.max(1, Math.rint(frame.y() * scale))));
    }

    private boolean isStrip() {
        return sheet.columns() > 1 && sheet.rows() == 1;
    }

    private static Optional<SceneItem> pictureIn(Scene scene) {
        return IntStream.range(0, scene.show().size())
                .filter(index -> scene.show().get(index).type() == LookType.IMAGE)
                .mapToObj(index -> new SceneItem(SceneSection.SHOW, index))
                .findFirst();
    }

    /** The base scene of a kind of actor, and not of the game or of a linked chart. */
    private static boolean isKindsOwn(EditorState editor, SceneId scene) {
        ActorKind kind = StageEdits.kind(editor, scene.kind());
        return scene.state().isEmpty()
                && !kind.equals(StageEdits.game(editor))
                && (kind.body() != null
                        || editor.project()
                                .chartWithId(kind.chart())
                                .filter(editor.project()::isOnlyLinked)
                                .isEmpty());
    }
}
