package org.playchart.play;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.ValueSlot;
import org.playchart.engine.ChartInstance;
import org.playchart.engine.EngineListener;
import org.playchart.engine.SendResult;
import org.playchart.geometry.Point;
import org.playchart.language.LabelException;
import org.playchart.language.Value;
import org.playchart.language.text.Translator;
import org.playchart.play.save.SavedGame;
import org.playchart.project.Project;
import org.playchart.stage.Frame;
import org.playchart.stage.MusicTrack;
import org.playchart.stage.view.WorldInspector;

/** A project being played. Scripts and the preview both drive it through these calls alone. */
public interface Run {
    /** Starts a project that has no errors. The listener is the main chart's. */
    static Run start(Project project, double seed, EngineListener listener) {
        return Runs.start(project.compile(), RunSetup.DEFAULT.withSeed(seed), () -> listener);
    }

    /** The main chart's instance, for reading. */
    ChartInstance chart();

    /** The chart of a living actor, or the main chart for 0. */
    Optional<ChartInstance> chartOf(long actor);

    /** The chart must be one of this run's. */
    SendResult send(ChartInstance chart, CompiledEvent event, List<Value> arguments);

    /** Sets an input or overwrites a variable of one of this run's charts. */
    default void set(ChartInstance chart, ValueSlot slot, Value value) {
        if (slot.role() == ValueSlot.Role.INPUT) {
            chart.set(slot, value);
        } else {
            chart.change(slot, value);
        }
    }

    /** The value of an expression as an actor sees things. Throws a {@link LabelException} for a mistake. */
    Value read(long actor, String expression);

    /** The run must not have halted. */
    SavedGame save();

    void pass(long millis);

    /** One sixtieth of a second. */
    void tick();

    /** Why the run has stopped for good, if it has. */
    Optional<String> halt();

    /** What the stage shows now; empty with no stage. */
    default Frame frame() {
        return frame(Translator.NONE);
    }

    /** The same in a player's language. */
    Frame frame(Translator translator);

    /** The sounds that have come due since the last call. */
    List<String> takeSounds();

    /** The music that should be playing now. */
    List<MusicTrack> music();

    /** The keyboard and pointer of the stage; a chart alone has none. */
    Optional<Controls> controls();

    /** Empty with no stage. */
    Optional<WorldInspector> inspector();

    /** What a player does to a stage. It takes effect at the next tick. */
    interface Controls {
        /** Begins with one press. */
        void hold(String key);

        void release(String key);

        void point(Point point);

        void click(Point point);

        /** The keys that have been pressed, and not yet released. */
        Set<String> down();

        /** Whether it matters where the pointer is between clicks. */
        boolean readsPointer();

        /** The keys that send an event to the main chart. */
        List<String> keysFor(CompiledEvent event);

        /** Whether the stage sets this input of the main chart. */
        boolean drives(ValueSlot input);
    }
}
