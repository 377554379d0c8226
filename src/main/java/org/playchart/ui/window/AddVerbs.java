package org.playchart.ui.window;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.kordamp.ikonli.feather.Feather;
import org.playchart.chart.Kind;
import org.playchart.chart.Outline;
import org.playchart.chart.State;
import org.playchart.editor.Session;
import org.playchart.editor.Workbench;
import org.playchart.editor.edit.Arranging;
import org.playchart.editor.edit.ChartEdits;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.Lists;
import org.playchart.editor.edit.TransitionEdits;
import org.playchart.editor.gesture.Drawing;
import org.playchart.ui.canvas.ChartCanvas;
import org.playchart.ui.controls.DeclarationLooks;
import org.playchart.ui.controls.KindLooks;

/** Making states, arrows and charts. Each has a key, so that a chart can be built with no mouse. */
final class AddVerbs {
    final List<Verb> shapes;
    final List<Verb> fromState;
    final List<Verb> toChart;
    private final List<Verb> declarations;
    private final List<Verb> charts;
    private final Workbench bench;
    private final Session session;
    private final ChartCanvas canvas;
    private final Chooser chooser;

    AddVerbs(Workbench bench, ChartCanvas canvas, Chooser chooser, Consumer<UnaryOperator<Draft>> addAndName) {
        this.bench = bench;
        this.session = bench.session();
        this.canvas = canvas;
        this.chooser = chooser;
        shapes = List.of(
                shape(Kind.PLAIN, "S"),
                shape(Kind.PARALLEL, "P"),
                shape(Kind.CHOICE, "C"),
                shape(Kind.FINAL, "E"),
                shape(Kind.SHALLOW_HISTORY, "H"),
                Verb.of(
                                "Add note",
                                () -> canvas.type(Drawing.addNote(
                                        session,
                                        canvas.menuPlace()
                                                .orElse(bench.view().visible().centre()))))
                        .icon(Feather.MESSAGE_SQUARE)
                        .keys("M")
                        .explained("A few words for whoever reads the chart"));
        declarations = Arrays.stream(DeclarationLooks.values())
                .map(looks -> Verb.of(looks.addition(), () -> addAndName.accept(looks::add))
                        .icon(looks.icon()))
                .toList();
        fromState = List.of(
                onState(
                                "Add arrow to a new state",
                                TransitionEdits::canLeave,
                                id -> canvas.type(Drawing.addAfter(session, id)))
                        .icon(Feather.CHEVRONS_RIGHT)
                        .keys("N"),
                onState("Add arrow to…", TransitionEdits::canLeave, this::chooseTarget)
                        .icon(Feather.ARROW_RIGHT)
                        .keys("A"),
                onState(
                                "Add action that stays",
                                state -> state.kind().holdsStates(),
                                id -> canvas.type(Drawing.addArrow(session, id, List.of())))
                        .icon(Feather.ZAP)
                        .keys("T"),
                onState(
                                "Add state inside",
                                state -> state.kind().holdsStates(),
                                id -> canvas.type(Drawing.addInside(session, id)))
                        .icon(Feather.PLUS_SQUARE)
                        .keys("Shift+S"),
                onState(
                                "Add region",
                                state -> state.kind().holdsStates(),
                                id -> canvas.type(
                                        Drawing.editAndName(session, draft -> Arranging.addRegion(draft, id))))
                        .icon(Feather.COLUMNS)
                        .keys("R"));
        toChart = List.of(Verb.of(
                        "Add arrow from any state…",
                        () -> chooseTarget(session.draft().chart().id()))
                .icon(Feather.GLOBE)
                .keys("Shift+A")
                .when(() -> session.draft().outline().states().size() > 1));
        charts = List.of(
                Verb.of("Add chart", () -> addAndName.accept(ChartEdits::add)).icon(Feather.SHARE_2),
                Verb.of("Remove this chart", () -> session.edit(ChartEdits::remove))
                        .icon(Feather.TRASH_2)
                        .when(() -> ChartEdits.canRemove(session.draft())));
    }

    VerbMenu menu() {
        return new VerbMenu("Add", List.of(shapes, fromState, toChart, declarations, charts));
    }

    private Verb shape(Kind kind, String key) {
        Runnable add = () -> canvas.type(canvas.menuPlace()
                .map(place -> Drawing.addState(session, kind, Drawing.floorAt(session, place), place))
                .orElseGet(() -> Drawing.addInView(session, bench.view(), kind)));
        return Verb.of("Add " + KindLooks.name(kind).toLowerCase(Locale.ROOT), add)
                .icon(KindLooks.icon(kind))
                .keys(key)
                .explained(KindLooks.explanation(kind));
    }

    private Verb onState(String name, Predicate<State> fits, Consumer<String> action) {
        Supplier<Optional<String>> state = () -> session.draft()
                .selection()
                .onlyState()
                .or(this::selectedArrowsTarget)
                .filter(id -> fits.test(session.draft().state(id)));
        return Verb.of(name, () -> state.get().ifPresent(action))
                .when(() -> state.get().isPresent());
    }

    /** With an arrow selected, one builds on from where it leads. */
    private Optional<String> selectedArrowsTarget() {
        Outline outline = session.draft().outline();
        return session.draft()
                .selection()
                .onlyTransition()
                .flatMap(id -> Lists.plus(
                                outline.transition(id).targets(),
                                outline.source(id).id())
                        .stream()
                        .filter(state -> outline.parent(state).isPresent())
                        .findFirst());
    }

    private void chooseTarget(String source) {
        Outline outline = session.draft().outline();
        chooser.open(
                "Which state does the arrow lead to?",
                outline.states().stream()
                        .skip(1)
                        .map(target -> new Chooser.Option(
                                target.name(),
                                outline.path(outline.parent(target.id())
                                        .orElseThrow()
                                        .id()),
                                () -> canvas.type(Drawing.addArrow(session, source, List.of(target.id())))))
                        .toList());
    }
}
