package org.playchart.stage.simulation;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.playchart.chart.Place;
import org.playchart.engine.Result;
import org.playchart.language.Value;
import org.playchart.machine.Signal;

/** What follows from one occurrence: actors to destroy, scenes to open and close, and then each send in turn. */
final class Agenda {
    record Message(Signal event, List<Value> arguments) {}

    private record Chore(Actor actor, Runnable work) {}

    private record Letter(
            Supplier<List<Actor>> recipients, Map<KindPlan, Message> messages, Actor sender, Place where) {
        String from() {
            return sender.name()
                    + where.description().substring(sender.kind.name().length());
        }
    }

    private final World world;
    private final Deque<Actor> doomed = new ArrayDeque<>();
    private final Deque<Chore> chores = new ArrayDeque<>();
    private final Deque<Letter> letters = new ArrayDeque<>();
    private int consequences;

    Agenda(World world) {
        this.world = world;
    }

    void doom(Actor actor) {
        doomed.add(actor);
    }

    /** Work that is dropped if the actor dies first. */
    void add(Actor actor, Runnable work) {
        chores.add(new Chore(actor, work));
    }

    void welcome(Actor newborn, Place where) {
        count(where);
        add(newborn, newborn::begin);
    }

    /** The recipients are looked for when the send's turn comes, and each gets the message for its kind. */
    void post(Supplier<List<Actor>> recipients, Map<KindPlan, Message> messages, Actor sender, Place where) {
        count(where);
        letters.add(new Letter(recipients, messages, sender, where));
    }

    void settle() {
        doChores();
        while (!letters.isEmpty() && !world.isHalted()) {
            Letter letter = letters.remove();
            for (Actor actor : letter.recipients().get()) {
                if (actor.alive && !world.isHalted()) {
                    world.witness.sending(letter::from);
                    deliver(actor, Objects.requireNonNull(letter.messages().get(actor.kind)));
                    doChores();
                }
            }
        }
        consequences = 0;
    }

    private static void deliver(Actor actor, Message message) {
        if (actor.chart().send(message.event(), message.arguments()) == Result.REJECTED) {
            actor.cue.fault(actor.chart().refusal(message.event()));
        }
    }

    private void doChores() {
        while (!world.isHalted() && !(doomed.isEmpty() && chores.isEmpty())) {
            if (!doomed.isEmpty()) {
                doomed.remove().destroy();
                continue;
            }
            Chore chore = chores.remove();
            if (chore.actor().alive) {
                chore.work().run();
            }
        }
    }

    private void count(Place where) {
        if (++consequences > World.MAX_CONSEQUENCES) {
            throw new Overrun(
                    where,
                    "Endless loop: one thing led to more than " + World.MAX_CONSEQUENCES + " sends and new actors");
        }
    }
}
