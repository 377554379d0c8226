package org.playchart.play.timeline;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.playchart.play.Run;
import org.playchart.play.save.SavedGame;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Drawable;
import org.playchart.stage.Frame;
import org.playchart.stage.MusicTrack;
import org.playchart.stage.Scene;
import org.playchart.stage.Stage;
import org.playchart.stage.world.WorldState;

/** All that a run knows, shows and plays between two ticks. */
record Moment(SavedGame save, Frame frame, List<MusicTrack> music) {
    static Moment of(Run run) {
        return new Moment(run.save(), run.frame(), run.music());
    }

    /** A failure shows the first difference, as the whole of a moment is too long to read. */
    void assertSameAs(Moment expected, String where) {
        if (!equals(expected)) {
            String own = toString();
            String other = expected.toString();
            int at = Arrays.mismatch(own.toCharArray(), other.toCharArray());
            UnaryOperator<String> excerpt =
                    text -> text.substring(Math.max(0, at - 200), Math.min(text.length(), at + 80));
            Assertions.fail("%s: expected%n%s%nbut was%n%s", where, excerpt.apply(other), excerpt.apply(own));
        }
    }

    WorldState world() {
        return save.stage().orElseThrow();
    }

    ActorKind kind(Stage stage, WorldState.ActorState actor) {
        return stage.kind(world().kinds().get(actor.kind()).name()).orElseThrow();
    }

    Stream<Scene> scenes(Stage stage, WorldState.ActorState actor) {
        ActorKind kind = kind(stage, actor);
        return actor.scenes().stream().map(open -> kind.scene(open.scene()));
    }

    Optional<WorldState.ActorState> actor(long id) {
        return world().actors().stream().filter(actor -> actor.id() == id).findFirst();
    }

    Optional<WorldState.ActorState> hero(Stage stage) {
        return world().actors().stream()
                .filter(actor -> kind(stage, actor).isHero())
                .findFirst();
    }

    <T extends Drawable.Shape> Stream<T> drawn(Class<T> type) {
        return frame.drawables().stream()
                .map(Drawable::shape)
                .filter(type::isInstance)
                .map(type::cast);
    }
}
