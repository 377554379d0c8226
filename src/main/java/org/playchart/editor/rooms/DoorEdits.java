package org.playchart.editor.rooms;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.Event;
import org.playchart.chart.State;
import org.playchart.chart.StateKind;
import org.playchart.chart.Transition;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.model.Selection;
import org.playchart.editor.references.Grammar;
import org.playchart.editor.references.NameReference;
import org.playchart.editor.references.Usages;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.language.Names;
import org.playchart.language.Numbers;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Scene;

/** Makes one placement of a room a door. */
public record DoorEdits(SceneId scene, int index) {
    /** A kind with this tag is offered as a door before it leads anywhere. */
    public static final String DOORWAY = "Doorway";

    /** A door of a kind with this tag gets no door back. */
    private static final String ONE_WAY = "OneWayDoor";

    /** Whether it is an actor with a body, in a state's scene of the game or of a chart that the game links. */
    public boolean isPossible(EditorState editor) {
        return editor.outline().hasState(room())
                && editor.project()
                        .includes(
                                editor.project().mainChart().id(),
                                editor.chart().id())
                && StageEdits.runner(editor)
                        .filter(kind -> kind.name().equals(scene.kind()))
                        .isPresent()
                && TransitionEdits.canLeave(editor.state(room()))
                && placed(editor)
                        .filter(kind -> kind.body() != null && !kind.isTaggedAsPlayer())
                        .isPresent();
    }

    public boolean isDoorway(EditorState editor) {
        return isPossible(editor) && (door(editor).isPresent() || hasTag(editor, DOORWAY));
    }

    public Optional<Door> door(EditorState editor) {
        return Door.at(editor, scene, index);
    }

    /** The states that it may lead to, its neighbours first and its own room last. */
    public List<String> destinations(EditorState editor) {
        ChartOutline outline = editor.outline();
        return outline.states().stream()
                .skip(1)
                .filter(state -> (state.kind().holdsStates() || state.kind() == StateKind.FINAL)
                        && (state.id().equals(room()) || !outline.isWithin(room(), state.id()))
                        && (state.overlay() || outline.overlayOf(state.id()).equals(outline.overlayOf(room()))))
                .map(State::id)
                .sorted(Comparator.<String, Boolean>comparing(id -> id.equals(room()))
                        .thenComparing(id -> !isRoom(editor, id))
                        .thenComparing(id -> isRoom(editor, id)
                                || !editor.state(id).details().goal())
                        .thenComparing(id -> !editor.parentOf(id).equals(editor.parentOf(room()))))
                .toList();
    }

    /** Whether one who comes from this door's room can be put down there. A title screen or an ending is none. */
    public boolean isRoom(EditorState editor, String state) {
        ChartOutline outline = editor.outline();
        String top = outline.ancestors(room()).stream()
                .map(State::id)
                .filter(id -> !editor.isRoot(id))
                .reduce((inner, outer) -> outer)
                .orElse(editor.chart().id());
        Scene there = StageEdits.scene(editor, sceneOf(state));
        return outline.state(state).kind().holdsStates()
                && !outline.state(state).overlay()
                && outline.state(state).freezes().isEmpty()
                && (StageEdits.stage(editor.project()).bringsActors(there)
                        || (outline.isWithin(state, top)
                                && there.show().stream()
                                        .noneMatch(look -> look.type().offersChoices())));
    }

    /** With no point given, the far end is where it would be if the two rooms lay side by side. */
    public EditorState linked(EditorState editor, String target) {
        RoomPlan own = new RoomPlan(editor, room());
        RoomPlan plan = new RoomPlan(editor, target);
        Box here = own.area;
        Box there = plan.area;
        Point at = position(editor).orElse(here.centre());
        Point outward = at.minus(here.centre());
        Point far = own.isSideways(outward)
                ? new Point(
                        outward.x() > 0 ? there.x() + here.right() - at.x() : there.right() - (at.x() - here.x()),
                        at.y())
                : new Point(
                        at.x(),
                        outward.y() > 0 ? there.y() + here.bottom() - at.y() : there.bottom() - (at.y() - here.y()));
        Point free = getsDoorBack(editor, target)
                ? plan.doorSpot(far)
                : plan.isFree(far) ? far : plan.beside(plan.snapped(far), true);
        if (!Travellers.falls(editor)) {
            return linked(editor, target, free);
        }
        // The next level begins at its left, wherever the last one ended.
        Point wanted = isTwoWay(editor) ? far : new Point(there.x() + 1.5 * plan.step(), there.bottom());
        return linked(editor, target, plan.footholds(wanted).findFirst().orElse(free));
    }

    /** A door back is put at the point, unless this kind of door is one-way or it led there already. */
    public EditorState linked(EditorState editor, String target, Point point) {
        EditorState linked = withDoors(editor, target, point);
        String holder = editor.parentOf(room());
        return editor.parentOf(target).equals(holder) ? RoomMap.kept(editor, linked, holder) : linked;
    }

    private EditorState withDoors(EditorState editor, String target, Point point) {
        Point at = new RoomPlan(editor, target).snapped(point);
        if (!isRoom(editor, target)) {
            return leading(editor, target, Optional.empty());
        }
        Optional<DoorEdits> waiting = unlinkedDoorAt(editor, target, at);
        if (waiting.isEmpty() && !getsDoorBack(editor, target)) {
            return leading(editor, target, Optional.of(at));
        }
        EditorState paired = waiting.isPresent()
                ? editor
                : StageEdits.append(editor, sceneOf(target), Scene.EMPTY.withPlace(List.of(copyAt(editor, at))));
        DoorEdits back = waiting.orElseGet(() -> new DoorEdits(
                sceneOf(target),
                StageEdits.scene(editor, sceneOf(target)).place().size()));

        EditorState both =
                withArrow(back.withArrow(paired, room(), spotBeside(paired)), target, back.spotBeside(paired));
        return Travellers.placedAround(both, room(), target, true);
    }

    public boolean getsDoorBack(EditorState editor, String target) {
        return isTwoWay(editor)
                && !target.equals(room())
                && !door(editor).flatMap(door -> door.target(editor)).equals(Optional.of(target));
    }

    private EditorState leading(EditorState editor, String target, Optional<Point> spot) {
        EditorState linked = withArrow(editor, target, spot);
        return spot.isPresent() ? Travellers.placedAround(linked, room(), target, false) : linked;
    }

    private EditorState withArrow(EditorState editor, String target, Optional<Point> spot) {
        Optional<Door> old = door(editor);
        String traveller =
                old.map(Door::traveller).orElseGet(() -> Travellers.hero(editor).name());
        Optional<Transition> own = old.flatMap(door -> door.arrow(editor))
                .filter(arrow -> arrow.targets().equals(List.of(target))
                        || Door.all(editor).stream()
                                        .filter(door -> door.arrow(editor).equals(Optional.of(arrow)))
                                        .count()
                                == 1);
        EditorState drawn = own.or(() -> unsentArrow(editor, target))
                .map(arrow -> (arrow.targets().equals(List.of(target))
                                ? editor
                                : TransitionEdits.retarget(editor, arrow.id(), 0, target))
                        .select(Selection.ofTransition(arrow.id())))
                .orElseGet(() -> {
                    EditorState added = TransitionEdits.add(editor, room(), List.of(target));
                    return TransitionEdits.setLabel(
                            added, added.selection().transitions().get(0), newEvent(editor, room(), target));
                });
        String event = own.isPresent()
                ? old.orElseThrow().event()
                : Door.eventsOf(drawn.outline()
                                .transition(drawn.selection().transitions().get(0)))
                        .get(0);
        return Door.withClause(drawn, scene, index, Door.clause(traveller, event, spot))
                .select(editor.selection());
    }

    /** An arrow that was drawn there already, and that nothing fires yet. */
    private Optional<Transition> unsentArrow(EditorState editor, String target) {
        return Stream.concat(Stream.of(editor.state(room())), editor.outline().ancestors(room()).stream())
                .flatMap(state -> state.transitions().stream())
                .filter(arrow -> arrow.targets().equals(List.of(target))
                        && Door.eventsOf(arrow).size() == 1)
                .filter(arrow -> !isSentByOthers(editor, Door.eventsOf(arrow).get(0))
                        && Door.all(editor).stream()
                                .noneMatch(door -> door.arrow(editor).equals(Optional.of(arrow))))
                .findFirst();
    }

    /** Whether a key, a rule or an action sends the event. */
    static boolean isSentByOthers(EditorState editor, String event) {
        return editor.chart().events().stream()
                        .anyMatch(known -> known.name().equals(event)
                                && StageEdits.runner(editor)
                                        .filter(kind -> kind.keys().containsKey(known.id()))
                                        .isPresent())
                || !Usages.where(
                                editor.project(),
                                (reference, site) -> reference.role() == NameReference.NameRole.EVENT
                                        && reference.name().equals(event)
                                        && (site.grammar() == Grammar.RULE
                                                || site.grammar() == Grammar.ACTIONS
                                                || (site.grammar() == Grammar.LABEL
                                                        && reference
                                                                        .span()
                                                                        .source()
                                                                        .lastIndexOf(
                                                                                '/',
                                                                                reference
                                                                                        .span()
                                                                                        .start())
                                                                >= 0)))
                        .isEmpty();
    }

    /** {@code TO_HALL} or, if that is taken, {@code VAULT_TO_HALL}. */
    static String newEvent(EditorState editor, String room, String target) {
        List<String> taken = editor.chart().events().stream().map(Event::name).toList();
        String plain = TransitionEdits.eventFor(editor, List.of(target));
        String both = eventWithRoom(editor, room, target);
        return FreshNames.name(taken.contains(plain) && Names.isWord(both) ? both : plain, "_", taken);
    }

    static String eventWithRoom(EditorState editor, String room, String target) {
        return TransitionEdits.eventFor(editor, List.of(room)).replaceFirst("^TO_", "") + "_"
                + TransitionEdits.eventFor(editor, List.of(target));
    }

    private Optional<DoorEdits> unlinkedDoorAt(EditorState editor, String target, Point at) {
        double reach = new RoomPlan(editor, target).step();
        return IntStream.range(
                        0, StageEdits.scene(editor, sceneOf(target)).place().size())
                .mapToObj(line -> new DoorEdits(sceneOf(target), line))
                .filter(other -> !other.equals(this)
                        && other.isTwoWay(editor)
                        && other.door(editor).isEmpty()
                        && other.position(editor)
                                .filter(there -> there.distanceTo(at) <= reach)
                                .isPresent())
                .findFirst();
    }

    private String copyAt(EditorState editor, Point at) {
        Map<String, String> values = Door.values(line(editor));
        values.put("x", Numbers.format(at.x()));
        values.put("y", Numbers.format(at.y()));
        return placed(editor).orElseThrow().name()
                + values.entrySet().stream()
                        .map(value -> value.getKey() + "=" + value.getValue())
                        .collect(Collectors.joining(", ", "(", ")"));
    }

    Optional<Point> spotBeside(EditorState editor) {
        return position(editor).map(at -> new RoomPlan(editor, room()).beside(at, Travellers.falls(editor)));
    }

    private Optional<Point> position(EditorState editor) {
        return Door.positionOf(line(editor));
    }

    private Optional<ActorKind> placed(EditorState editor) {
        return StageEdits.stage(editor.project())
                .kind(PlacementSyntax.read(line(editor)).tree().kindName());
    }

    private String line(EditorState editor) {
        return StageEdits.scene(editor, scene).place().get(index);
    }

    private boolean isTwoWay(EditorState editor) {
        return hasTag(editor, DOORWAY)
                && !hasTag(editor, ONE_WAY)
                && position(editor).isPresent();
    }

    private boolean hasTag(EditorState editor, String tag) {
        return placed(editor).filter(kind -> kind.tags().contains(tag)).isPresent();
    }

    private SceneId sceneOf(String state) {
        return new SceneId(scene.kind(), state);
    }

    private String room() {
        return scene.state();
    }
}
