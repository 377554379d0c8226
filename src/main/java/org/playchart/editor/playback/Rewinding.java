package org.playchart.editor.playback;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.playchart.play.timeline.Entry;
import org.playchart.play.timeline.Position;
import org.playchart.play.timeline.Timeline;

/** Moves the playhead. Each move pauses the run. */
public record Rewinding(Playback playback) {
    /** How long a run is played on for its next transition. */
    private static final long PATIENCE_MILLIS = 60_000;

    public void toTime(long millis) {
        playback.steer(take -> take.goTo(take.timeline().at(millis), () -> {}));
    }

    public void to(Position moment) {
        playback.steer(take -> take.goTo(moment, () -> {}));
    }

    public void toStart() {
        playback.timeline().ifPresent(timeline -> to(timeline.start()));
    }

    /** While a game is followed, it then keeps up with that. */
    public void toEnd() {
        playback.steer(take -> take.goTo(take.timeline().end(), () -> {
            if (playback.followed().isPresent()) {
                take.joinLiveEdge();
                playback.play();
            }
        }));
    }

    public void backOneTick() {
        playback.timeline().ifPresent(timeline -> to(timeline.before(timeline.position())));
    }

    /** To the last transition, or the start, of the chart on the canvas. */
    public void backOneTransition() {
        playback.steer(take -> {
            Timeline timeline = take.timeline();
            Position goal = timeline.start();
            for (Entry entry : take.past(take.actorOf(playback.shownChart()))) {
                goal = entry.isTransition() && entry.at().isBefore(timeline.position()) ? entry.at() : goal;
            }
            take.goTo(goal, () -> {});
        });
    }

    /** To the next transition of the chart on the canvas, playing on for it if need be. */
    public void onOneTransition() {
        playback.steer(take -> {
            long actor = take.actorOf(playback.shownChart());
            Timeline timeline = take.timeline();
            Position from = timeline.position();
            Supplier<Optional<Position>> next = () -> {
                List<Entry> all = timeline.journal().of(actor);
                return all.subList(timeline.journal().of(actor, from).size(), all.size()).stream()
                        .filter(Entry::isTransition)
                        .findFirst()
                        .map(Entry::at);
            };
            long limit = timeline.end().time() + PATIENCE_MILLIS;
            playback.hands().forgetTaps();
            take.begin(new Task(
                    "Playing up to the next transition",
                    Task.between(from.time(), limit, timeline),
                    () -> next.get().isEmpty() && timeline.position().time() < limit && playback.tick(take),
                    () -> next.get()
                            .ifPresentOrElse(
                                    goal -> take.goTo(goal, () -> {}),
                                    () -> take.remark(
                                            timeline.position().time() < limit
                                                    ? ""
                                                    : "No transition came in a minute of play."))));
        });
    }
}
