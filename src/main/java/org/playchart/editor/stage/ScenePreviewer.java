package org.playchart.editor.stage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.chart.InitialTransition;
import org.playchart.chart.State;
import org.playchart.chart.StateDetails;
import org.playchart.chart.StateKind;
import org.playchart.chart.Transition;
import org.playchart.compiler.CompiledChart;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.language.Names;
import org.playchart.language.syntax.Label;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.language.text.Translator;
import org.playchart.play.StartingState;
import org.playchart.project.CompiledProject;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Drawable;
import org.playchart.stage.Stage;
import org.playchart.stage.compiler.CompiledStage;
import org.playchart.stage.view.ScenePreview;

/** Previews a scene without playing: the charts' transitions lead nowhere, and the scene's chart starts in its state. */
public final class ScenePreviewer {
    private ScenePreviewer() {}

    /** Empty while a chart has a mistake in its declarations. */
    public static Optional<ScenePreview> of(Project project, SceneId scene) {
        Stage stage = StageEdits.stage(project);
        CompiledProject whole = project.compile();
        SceneId played = shownIn(whole, stage, scene);
        return posed(whole, played.state().isEmpty() ? withoutStates(stage, scene.kind()) : stage, played)
                .map(compiled -> ScenePreview.of(compiled, played.kind(), scene.kind(), scene.state()));
    }

    /** What one actor of each kind draws when it has just appeared, by the kind's name. */
    public static Map<String, List<Drawable>> ofKinds(Project project) {
        Stage stage = StageEdits.stage(project);
        String game = stage.kinds().get(0).name();
        Map<String, List<Drawable>> pictures = new HashMap<>();
        Stage usual = stage.withKinds(
                stage.kinds().stream().map(ScenePreviewer::withoutOnlyIf).toList());
        posed(project.compile(), withoutStates(usual, game), new SceneId(game, ""))
                .ifPresent(compiled -> stage.kinds().stream()
                        .skip(1)
                        .map(ActorKind::name)
                        .filter(Names::isWord)
                        .forEach(kind -> pictures.put(
                                kind,
                                ScenePreview.of(compiled, kind, kind, "")
                                        .played()
                                        .apply(Translator.NONE)
                                        .drawables())));
        return pictures;
    }

    /** A preview would show what it places only at times, such as a door's lock. */
    private static ActorKind withoutOnlyIf(ActorKind kind) {
        return kind.withScene(
                "",
                kind.base()
                        .withPlace(Lists.without(
                                kind.base().place(),
                                line -> PlacementSyntax.read(line)
                                                .tree()
                                                .options()
                                                .condition()
                                        != null)));
    }

    private static Optional<CompiledStage> posed(CompiledProject whole, Stage stage, SceneId played) {
        Project project = whole.source();
        String posed = stage.kind(played.kind()).map(ActorKind::chart).orElse("");
        List<Chart> charts = new ArrayList<>();
        for (Chart chart : project.charts()) {
            StartingState start =
                    new StartingState(whole.chart(chart), chart.id().equals(posed) ? played.state() : "");
            Chart withTexts =
                    withoutTransitions(chart, start, true, whole.chart(chart).isRunnable());
            charts.add(
                    project.withChart(withTexts).compile().chart(withTexts).isRunnable()
                            ? withTexts
                            : withoutTransitions(chart, start, false, false));
        }

        CompiledProject compiled = project.withCharts(charts).withStage(stage).compile();
        boolean sound = compiled.charts().stream().allMatch(CompiledChart::isRunnable)
                && stage.kinds().get(0).chart().equals(project.mainChart().id());
        return compiled.stage().filter(unused -> sound);
    }

    /** A scene that only comes along with a link is shown in the first use of its chart. */
    private static SceneId shownIn(CompiledProject project, Stage stage, SceneId scene) {
        ActorKind holder = stage.kind(scene.kind())
                .filter(kind -> stage.holderOf(kind.chart()).equals(Optional.of(kind)) && !stage.creates(kind))
                .orElse(null);
        return holder == null
                ? scene
                : stage.kinds().stream()
                        .sorted(Comparator.comparing(kind -> !stage.creates(kind)))
                        .flatMap(kind -> project.chartWithId(kind.chart()).stream()
                                .flatMap(chart -> chart.usesOf(holder.chart()).stream())
                                .filter(use -> use.host().isPresent())
                                .map(use -> new SceneId(
                                        kind.name(),
                                        use.compiledId(scene.state().isEmpty() ? holder.chart() : scene.state()))))
                        .findFirst()
                        .orElse(scene);
    }

    /** The game's base scene is shown by itself; an actor's with that of its first state, so that it can be seen. */
    private static Stage withoutStates(Stage stage, String kind) {
        ActorKind game = stage.kinds().get(0);
        return game.name().equals(kind)
                ? stage.withKinds(Lists.replaced(
                        stage.kinds(),
                        0,
                        ActorKind.named(kind)
                                .withChart(game.chart())
                                .withInputs(game.inputs())
                                .withScene("", game.base())))
                : stage;
    }

    private static Chart withoutTransitions(Chart chart, StartingState start, boolean withTexts, boolean withChoices) {
        return start.appliedTo(chart.withRoot(withoutTransitions(chart.root(), withTexts, withChoices)));
    }

    /** What a menu shows of an arrow that waits for events, with no target and no actions. */
    private static Stream<Transition> asChoice(Transition arrow) {
        Label label = Label.read(arrow.label()).tree();
        String condition = label.parts().condition();
        return label.events().isEmpty()
                        || label.events().size() < label.triggers().size()
                ? Stream.empty()
                : Stream.of(new Transition(
                        arrow.id(),
                        label.parts().trigger() + (condition.isBlank() ? "" : " [" + condition + "]"),
                        List.of(),
                        false));
    }

    private static State withoutTransitions(State state, boolean withTexts, boolean withChoices) {
        StateDetails details = state.details();
        return state.withKind(state.kind() == StateKind.CHOICE ? StateKind.PLAIN : state.kind())
                .withTransitions(state.transitions().stream()
                        .filter(arrow -> withChoices)
                        .flatMap(ScenePreviewer::asChoice)
                        .toList())
                .withDetails(
                        withTexts
                                ? details
                                : details.withEntry("")
                                        .withExit("")
                                        .withSays("")
                                        .withAlways(""))
                .withInitial(withTexts ? state.initial() : InitialTransition.FIRST)
                .withChildren(state.children().stream()
                        .map(child -> withoutTransitions(child, withTexts, withChoices))
                        .toList());
    }
}
