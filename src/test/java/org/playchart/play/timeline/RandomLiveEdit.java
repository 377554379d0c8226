package org.playchart.play.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.check.ProjectChecker;
import org.playchart.editor.character.ClipEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.rooms.Door;
import org.playchart.editor.rooms.StageUpkeep;
import org.playchart.editor.stage.PlacementText;
import org.playchart.editor.tiles.SceneLayers;
import org.playchart.geometry.Point;
import org.playchart.language.Numbers;
import org.playchart.project.CompiledProject;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Drawable;
import org.playchart.stage.SpriteSheet;
import org.playchart.stage.Stage;
import org.playchart.stage.animation.Clip;
import org.playchart.stage.tiles.Cell;
import org.playchart.stage.tiles.TileLayer;
import org.playchart.stage.world.WorldState.ActorState;

/** Edits a running game, and checks that the edit shows at once and that all else stays as it was. */
enum RandomLiveEdit {
    PAINT_TILE,
    MOVE_DOOR,
    CHANGE_CLIP;

    /** Returns false if nothing of the kind is on the stage now. */
    boolean make(Timeline timeline, Random random) {
        Edit edit = new Edit(timeline, EditorState.of(timeline.version().source()), Moment.of(timeline.run()), random);
        return switch (this) {
            case PAINT_TILE -> edit.paintTile();
            case MOVE_DOOR -> edit.moveDoor();
            case CHANGE_CLIP -> edit.changeClip();
        };
    }

    private record Edit(Timeline timeline, EditorState editor, Moment before, Random random) {
        /** Under the hero or next to it, where a tile matters most. */
        boolean paintTile() {
            Optional<SceneLayers> layers = any(openScenes()
                    .map(SceneLayers::new)
                    .filter(each -> !each.all(editor).isEmpty()));
            Optional<ActorState> hero = before.hero(stage());
            if (layers.isEmpty() || hero.isEmpty()) {
                return false;
            }
            TileLayer layer = layers.get().all(editor).get(0);
            Cell cell = layer.cellAt(hero.get().at().plus(nearby(layer.size())));
            TileLayer painted = layer.painted(
                    List.of(cell),
                    any(stage().tiles().stream().filter(tile -> !tile.id().equals(layer.tileAt(cell))))
                            .orElseThrow());
            Moment after = apply(layers.get().with(editor, painted));
            assertThat(after.world().actors()).isEqualTo(before.world().actors());
            assertThat(after.drawn(Drawable.Tiles.class).map(tiles -> tiles.map().layer))
                    .contains(painted)
                    .doesNotContain(layer);
            return true;
        }

        /** It is placed anew, with what it places. */
        boolean moveDoor() {
            List<SceneId> open = openScenes().toList();
            Optional<Door> found = any(Door.all(editor).stream()
                    .filter(door -> open.contains(door.scene())
                            && before.world().actors().stream().anyMatch(actor -> isOf(door, actor))));
            if (found.isEmpty()) {
                return false;
            }
            Door door = found.get();
            // Some land on the hero, and must wait until it has stepped off.
            Point to = (random.nextBoolean() ? before.hero(stage()).map(ActorState::at) : door.position())
                    .orElseThrow()
                    .plus(nearby(16))
                    .rounded();
            String line = PlacementText.of(door.line())
                    .orElseThrow()
                    .with("x", Numbers.format(to.x()))
                    .with("y", Numbers.format(to.y()))
                    .text();
            Moment after = apply(StageEdits.changeScene(
                    editor,
                    door.scene(),
                    scene -> scene.withPlace(Lists.changed(scene.place(), door.index(), old -> line))));
            assertThat(after.world().actors())
                    .filteredOn(actor -> isOf(door, actor))
                    .extracting(ActorState::at)
                    .containsExactly(to);
            for (ActorState old : before.world().actors()) {
                if (!isOf(door, old)
                        && old.home()
                                .flatMap(home -> before.actor(home.actor()))
                                .filter(owner -> isOf(door, owner))
                                .isEmpty()) {
                    assertThat(after.actor(old.id()).map(Edit::condition)).contains(condition(old));
                }
            }
            return true;
        }

        /** A clip that is playing gets one frame, which is not on the screen yet. */
        boolean changeClip() {
            Optional<ActorState> actor = any(before.world().actors().stream()
                    .filter(each -> !each.pose().clip().isEmpty()));
            Optional<ActorKind> kind = actor.map(each -> before.kind(stage(), each));
            Optional<SpriteSheet> sheet = kind.flatMap(SpriteSheet::of);
            Optional<Integer> frame = sheet.flatMap(own -> {
                List<Integer> shown = frames(before, own);
                return any(IntStream.range(0, shown.isEmpty() ? 0 : own.frames())
                        .boxed()
                        .filter(each -> !shown.contains(each)));
            });
            if (frame.isEmpty()) {
                return false;
            }
            Moment after = apply(new ClipEdits(kind.get().name())
                    .change(
                            editor,
                            actor.get().pose().clip(),
                            clip -> new Clip(
                                    clip.id(),
                                    clip.name(),
                                    1 + random.nextInt(20),
                                    random.nextBoolean(),
                                    Map.of(Clip.ANY, frame.get().toString()))));
            assertThat(after.world()).isEqualTo(before.world());
            assertThat(frames(after, sheet.get())).contains(frame.get());
            return true;
        }

        private Moment apply(EditorState edited) {
            CompiledProject next = StageUpkeep.after(editor, edited).project().compile();
            assertThat(ProjectChecker.errors(next)).isEmpty();
            assertThat(timeline.edit(next)).isEmpty();
            Moment after = Moment.of(timeline.run());
            assertThat(after.save().chart()).isEqualTo(before.save().chart());
            assertThat(after.music()).isEqualTo(before.music());
            return after;
        }

        /** Whether the door's line placed it. */
        private static boolean isOf(Door door, ActorState actor) {
            return actor.home()
                    .filter(home ->
                            home.actor() == 0 && home.scene().equals(door.room()) && actor.placement() == door.index())
                    .isPresent();
        }

        private static List<Object> condition(ActorState actor) {
            return List.of(actor.at(), actor.velocity(), actor.pose(), actor.checkpoint(), actor.chart(), actor.age());
        }

        private static List<Integer> frames(Moment moment, SpriteSheet sheet) {
            return moment.drawn(Drawable.Image.class)
                    .filter(image -> image.file().equals(sheet.file()))
                    .map(Drawable.Image::frame)
                    .toList();
        }

        private Stream<SceneId> openScenes() {
            return before.world().actors().get(0).scenes().stream()
                    .map(open -> new SceneId(stage().kinds().get(0).name(), open.scene()));
        }

        private Point nearby(double step) {
            return new Point(random.nextInt(3) - 1, random.nextInt(3) - 1).times(step);
        }

        private <T> Optional<T> any(Stream<T> choices) {
            List<T> all = choices.toList();
            return all.isEmpty() ? Optional.empty() : Optional.of(all.get(random.nextInt(all.size())));
        }

        private Stage stage() {
            return StageEdits.stage(editor.project());
        }
    }
}
