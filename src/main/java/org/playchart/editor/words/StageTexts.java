package org.playchart.editor.words;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.playchart.chart.Outline;
import org.playchart.chart.Place;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Attribute;
import org.playchart.stage.Body;
import org.playchart.stage.Form;
import org.playchart.stage.Part;
import org.playchart.stage.Scene;
import org.playchart.stage.Stage;

/** Walks the texts of a stage. */
record StageTexts(Project project, BiFunction<Site, String, String> change) {
    Stage stage(Stage stage) {
        return stage.withKinds(stage.kinds().stream().map(this::kind).toList());
    }

    private ActorKind kind(ActorKind kind) {
        Site site = new Site(
                Grammar.EXPRESSION, kind.chart(), "", kind.name(), Place.onStage(kind.name(), "", kind.name()));
        Optional<Outline> chart = project.chartWithId(kind.chart()).map(Outline::new);
        Map<String, String> inputs = new LinkedHashMap<>(kind.inputs());
        inputs.replaceAll((input, text) -> change.apply(site, text));
        Map<String, Scene> scenes = new LinkedHashMap<>(kind.scenes());
        scenes.replaceAll((state, scene) -> {
            String name = chart.filter(outline -> outline.hasState(state))
                    .map(outline -> outline.state(state).name())
                    .orElse(state);
            return scene(
                    scene,
                    new Site(
                            Grammar.EXPRESSION,
                            kind.chart(),
                            state,
                            kind.name(),
                            Place.onStage(kind.name(), state, kind.name() + " while " + name)));
        });
        List<ActorKind.Prop> props = kind.props().stream()
                .map(prop -> new ActorKind.Prop(
                        prop.name(),
                        change.apply(site.as(Grammar.TYPE), prop.type()),
                        change.apply(site, prop.initial())))
                .toList();
        Part<Body> body = kind.body();
        return new ActorKind(
                kind.name(),
                kind.chart(),
                kind.tags(),
                props,
                body == null ? null : part(body, site),
                kind.keys(),
                inputs,
                scene(kind.base(), site),
                scenes);
    }

    private Scene scene(Scene scene, Site site) {
        return new Scene(
                scene.show().stream().map(look -> part(look, site)).toList(),
                scene.move().stream().map(move -> part(move, site)).toList(),
                scene.place().stream()
                        .map(text -> change.apply(site.as(Grammar.PLACEMENT), text))
                        .toList(),
                scene.rules().stream()
                        .map(text -> change.apply(site.as(Grammar.RULE), text))
                        .toList());
    }

    private <F extends Form> Part<F> part(Part<F> part, Site site) {
        Map<String, String> texts = new HashMap<>(part.texts());
        for (Attribute attribute : part.form().attributes()) {
            // A choice's own words are not names, though a variable may be spelt alike.
            texts.computeIfPresent(
                    attribute.name(),
                    (name, text) -> attribute.choices().contains(text)
                            ? text
                            : change.apply(site.as(grammar(attribute)), text));
        }
        return new Part<>(part.form(), texts);
    }

    static Grammar grammar(Attribute attribute) {
        return switch (attribute.sort()) {
            case WORDS -> Grammar.WORDS;
            case KIND -> Grammar.KIND;
            case NUMBER, CONDITION, COLOUR, CHOICE, POINTS -> Grammar.EXPRESSION;
        };
    }
}
