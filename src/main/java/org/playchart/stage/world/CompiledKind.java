package org.playchart.stage.world;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.playchart.compiler.CompiledChart;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;
import org.playchart.compiler.ValueSlot;
import org.playchart.language.LabelException;
import org.playchart.language.Span;
import org.playchart.language.Value;
import org.playchart.language.evaluation.Term;
import org.playchart.stage.ActorKind;
import org.playchart.stage.BodyType;
import org.playchart.stage.CompiledClip;
import org.playchart.stage.LookType;
import org.playchart.stage.animation.Motion;
import org.playchart.stage.rooms.Rooms;

/** A compiled kind of actor. Only the compiler fills it in. Compared by identity. */
public final class CompiledKind {
    /** What an input of its chart is set to at each tick. */
    public record Binding(ValueSlot input, Term<EvaluationContext> term) {}

    /** Keys that came with a linked chart, which hold while the state that runs it is active. */
    public record LinkedKeys(CompiledState host, CompiledEvent event, List<String> keys) {}

    public final ActorKind source;
    public final @Nullable CompiledChart chart;
    public final Map<String, Value> props = new LinkedHashMap<>();
    public final Map<CompiledEvent, List<String>> keys = new LinkedHashMap<>();
    public final List<LinkedKeys> linkedKeys = new ArrayList<>();
    public final List<Binding> inputs = new ArrayList<>();
    public final Map<CompiledState, CompiledScene> scenes = new HashMap<>();
    /** By name. */
    public final Map<String, CompiledClip> clips = new LinkedHashMap<>();

    public final Map<Motion, CompiledClip> motionClips = new EnumMap<>(Motion.class);
    /** Whether any of its scenes makes it blink. */
    public boolean blinks;
    /** The props that are paths. */
    public final Set<String> paths = new LinkedHashSet<>();
    /** The kinds whose scenes place this one. */
    public final Set<CompiledKind> placers = new LinkedHashSet<>();

    /** The keys of those variables and inputs of its chart that any text of the stage reads. */
    public final Set<String> slotsRead = new HashSet<>();

    /** Whether any of its texts asks where the pointer is. */
    public boolean readsPointer;

    /** The keys that its rules and expressions name. A page makes touch controls of them. */
    public final Set<String> keysRead = new LinkedHashSet<>();

    public boolean hasMenu;

    /** The music of its scenes that have any, by state; that of the base scene is under none. */
    public final Map<Optional<CompiledState>, CompiledMusic> music = new HashMap<>();
    /** Only the game has any. */
    public final Rooms rooms = new Rooms();

    /** By their looks. */
    public final Map<CompiledPart<LookType>, CompiledMenu> menus = new LinkedHashMap<>();

    public CompiledScene base = CompiledScene.EMPTY;

    public @Nullable CompiledPart<BodyType> body;

    public CompiledKind(ActorKind source, @Nullable CompiledChart chart) {
        this.source = source;
        this.chart = chart;
    }

    public String name() {
        return source.name();
    }

    /** Its chart. If it has none, that is a mistake at {@code span}. */
    public CompiledChart chart(Span span) {
        if (chart == null) {
            throw new LabelException(name() + " has no chart, and so no states, events or commands", span);
        }
        return chart;
    }

    /** Whether the other kind places this one, or places a kind that does. */
    public boolean isPlacedBy(CompiledKind other) {
        Set<CompiledKind> seen = new HashSet<>(placers);
        for (Deque<CompiledKind> next = new ArrayDeque<>(placers); !next.isEmpty(); ) {
            next.remove().placers.stream().filter(seen::add).forEach(next::add);
        }
        return seen.contains(other);
    }
}
