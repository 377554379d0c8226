package org.playchart.stage.world;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Place;
import org.playchart.compiler.CompiledEvent;
import org.playchart.engine.SendResult;
import org.playchart.language.Value;
import org.playchart.stage.StageLimitException;
import org.playchart.stage.rooms.SendOrder;

/** The effects of one trigger, in order: actors to destroy, scenes to open and close, and then each send in turn. */
public final class EffectQueue {
    public record PostedEvent(CompiledEvent event, List<Value> arguments) {}

    private record Job(Actor actor, Runnable work) {}

    private record PendingSend(
            Supplier<List<Actor>> recipients, Map<CompiledKind, PostedEvent> messages, Actor sender, Place where) {
        boolean overtakes(PendingSend earlier) {
            return messages.entrySet().stream().anyMatch(own -> {
                PostedEvent other = earlier.messages.get(own.getKey());
                return other != null && SendOrder.overtakes(own.getValue().event, other.event);
            });
        }

        String from() {
            return sender.name()
                    + where.description().substring(sender.kind.name().length());
        }
    }

    private final World world;
    private final Deque<Actor> toDestroy = new ArrayDeque<>();
    private final Deque<Job> jobs = new ArrayDeque<>();
    private final Deque<PendingSend> sends = new ArrayDeque<>();
    private int consequences;

    EffectQueue(World world) {
        this.world = world;
    }

    public void destroyLater(Actor actor) {
        toDestroy.add(actor);
    }

    /** The same, and if it stays gone its chart is told so first, as another event may end the game. */
    public void destroyForGood(Actor actor) {
        destroyLater(actor);
        actor.placement()
                .ifPresent(line -> line.options().memory().ifPresent(memory -> {
                    Actor owner = Objects.requireNonNull(actor.home).actor;
                    PostedEvent gone = new PostedEvent(
                            memory.event(),
                            memory.names().stream()
                                    .skip(actor.index)
                                    .limit(1)
                                    .map(Value::of)
                                    .toList());
                    if (!gone.arguments.isEmpty()) {
                        sends.addFirst(
                                new PendingSend(() -> List.of(owner), Map.of(owner.kind, gone), owner, line.where()));
                    }
                }));
    }

    /** Work that is dropped if the actor dies first. */
    void add(Actor actor, Runnable work) {
        jobs.add(new Job(actor, work));
    }

    void startLater(Actor created, Place where) {
        count(where);
        add(created, created::begin);
    }

    /** The recipients are found when the send is delivered, and each gets the message for its kind. */
    public void post(
            Supplier<List<Actor>> recipients, Map<CompiledKind, PostedEvent> messages, Actor sender, Place where) {
        count(where);
        sends.add(new PendingSend(recipients, messages, sender, where));
    }

    /** After the rules of two actors that touch, if that takes one of them to another room, it is not taken straight on. */
    public void drainTouch(Actor one, Actor other) {
        drain(
                sends.isEmpty()
                        ? null
                        : new RoomExit(
                                List.of(one, other),
                                Stream.of(one, other)
                                        .filter(actor -> !actor.isGame())
                                        .map(actor -> Objects.requireNonNull(actor.home)
                                                .gameScene())
                                        .toList()));
    }

    /** The same, after the rules of an actor that touches tiles. */
    public void drainTileTouch(Actor actor) {
        drain(
                sends.isEmpty()
                        ? null
                        : new RoomExit(
                                List.of(actor),
                                world.game.scenes.stream()
                                        .filter(scene -> !scene.compiled.tiles().isEmpty())
                                        .toList()));
    }

    public void drain() {
        drain(null);
    }

    private void drain(@Nullable RoomExit exit) {
        runJobs();
        while (!sends.isEmpty() && !world.isHalted()) {
            PendingSend send = takeSend();
            for (Actor actor : send.recipients().get()) {
                PostedEvent message = Objects.requireNonNull(send.messages().get(actor.kind));
                if (actor.alive
                        && !world.isHalted()
                        && !(exit != null && actor.isGame() && exit.blocks(message.event, send.where))) {
                    world.listeners.sending(send::from);
                    deliver(actor, message);
                    runJobs();
                    if (exit != null) {
                        exit.delivered(send.where);
                    }
                }
            }
        }
        consequences = 0;
        world.arrivals.endTrigger();
    }

    private PendingSend takeSend() {
        PendingSend first = sends.element();
        if (sends.size() > 1
                && first.messages.values().stream().anyMatch(message -> SendOrder.mayBeOvertaken(message.event))) {
            for (Iterator<PendingSend> waiting = sends.iterator(); waiting.hasNext(); ) {
                PendingSend later = waiting.next();
                if (later.overtakes(first)) {
                    waiting.remove();
                    return later;
                }
            }
        }
        return sends.remove();
    }

    private static void deliver(Actor actor, PostedEvent message) {
        if (actor.chart().send(message.event(), message.arguments()) == SendResult.REJECTED) {
            actor.context.fault(actor.chart().rejection(message.event()));
        }
    }

    private void runJobs() {
        while (!world.isHalted() && !(toDestroy.isEmpty() && jobs.isEmpty())) {
            if (!toDestroy.isEmpty()) {
                toDestroy.remove().destroy();
                continue;
            }
            Job job = jobs.remove();
            if (job.actor().alive) {
                job.work().run();
            }
        }
        world.arrivals.settle();
    }

    private void count(Place where) {
        if (++consequences > World.MAX_CONSEQUENCES) {
            throw new StageLimitException(
                    where,
                    "Endless loop: one trigger led to more than " + World.MAX_CONSEQUENCES + " sends and new actors");
        }
    }
}
