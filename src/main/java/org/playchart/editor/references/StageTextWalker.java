package org.playchart.editor.references;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.Place;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;
import org.playchart.stage.ActorPart;
import org.playchart.stage.BodyType;
import org.playchart.stage.PartAttribute;
import org.playchart.stage.PartType;
import org.playchart.stage.Scene;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;
import org.playchart.stage.Stage;

/** Walks the texts of a stage. */
record StageTextWalker(Project project, BiFunction<TextSite, String, String> change) {
    Stage stage(Stage stage) {
        return stage.withKinds(stage.kinds().stream().map(this::kind).toList());
    }

    private ActorKind kind(ActorKind kind) {
        TextSite site = new TextSite(
                Grammar.EXPRESSION, kind.chart(), "", kind.name(), new Place.OnStage(kind.name(), "", kind.name()));
        Optional<ChartOutline> chart = project.chartWithId(kind.chart()).map(ChartOutline::new);
        Map<String, String> inputs = new LinkedHashMap<>(kind.inputs());
        inputs.replaceAll((input, text) -> change.apply(site, text));
        Map<String, Scene> scenes = new LinkedHashMap<>(kind.scenes());
        scenes.replaceAll((state, scene) -> {
            String name = chart.filter(outline -> outline.hasState(state))
                    .map(outline -> outline.state(state).name())
                    .orElse(state);
            return scene(
                    scene,
                    new TextSite(
                            Grammar.EXPRESSION,
                            kind.chart(),
                            state,
                            kind.name(),
                            new Place.OnStage(kind.name(), state, kind.name() + " while " + name)));
        });
        List<ActorKind.Prop> props = kind.props().stream()
                .map(prop -> new ActorKind.Prop(
                        prop.id(),
                        prop.name(),
                        change.apply(site.as(Grammar.TYPE), prop.type()),
                        change.apply(site, prop.initial())))
                .toList();
        ActorPart<BodyType> body = kind.body();
        return new ActorKind(
                kind.id(),
                kind.name(),
                kind.chart(),
                kind.tags(),
                props,
                kind.clips(),
                body == null ? null : part(body, site),
                kind.keys(),
                inputs,
                scene(kind.base(), site),
                scenes);
    }

    private Scene scene(Scene scene, TextSite site) {
        return new Scene(
                each(scene.show(), SceneSection.SHOW, site, this::part),
                each(scene.move(), SceneSection.MOVE, site, this::part),
                each(scene.place(), SceneSection.PLACE, site, (text, here) -> change.apply(here, text)),
                each(scene.rules(), SceneSection.REACT, site, (text, here) -> change.apply(here, text)),
                scene.tiles(),
                scene.music().volume().isEmpty()
                        ? scene.music()
                        : scene.music()
                                .withVolume(change.apply(
                                        site.within("music"), scene.music().volume())));
    }

    private static <T> List<T> each(
            List<T> items, SceneSection section, TextSite site, BiFunction<T, TextSite, T> change) {
        return IntStream.range(0, items.size())
                .mapToObj(index -> change.apply(items.get(index), site.of(new SceneItem(section, index))))
                .toList();
    }

    private <F extends PartType> ActorPart<F> part(ActorPart<F> part, TextSite site) {
        Map<String, String> texts = new HashMap<>(part.texts());
        for (PartAttribute attribute : part.type().attributes()) {
            // A choice's own words are not names, though a variable may be spelt alike.
            texts.computeIfPresent(
                    attribute.name(),
                    (name, text) -> attribute.choices().contains(text)
                                    || attribute.syntax() == PartAttribute.Syntax.CLIP
                                    || attribute.syntax() == PartAttribute.Syntax.FILE
                            ? text
                            : change.apply(site.within(attribute), text));
        }
        return new ActorPart<>(part.type(), texts);
    }
}
