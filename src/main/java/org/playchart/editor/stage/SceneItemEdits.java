package org.playchart.editor.stage;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.geometry.Point;
import org.playchart.language.LabelException;
import org.playchart.language.Numbers;
import org.playchart.language.Quotes;
import org.playchart.language.Type;
import org.playchart.language.evaluation.ConstantEvaluator;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.stage.ActorKind;
import org.playchart.stage.ActorPart;
import org.playchart.stage.BodyType;
import org.playchart.stage.LookType;
import org.playchart.stage.PartAttribute;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;
import org.playchart.stage.Waypoints;

/** Moving, resizing and reshaping one item of a scene. The item must have no mistake. */
public record SceneItemEdits(SceneId scene, SceneItem item) {
    /** Rules and moves have no place of their own. */
    public boolean isMovable(EditorState editor) {
        return item.section() == SceneSection.PLACE
                || (item.section() == SceneSection.SHOW && look(editor).type() != LookType.FILL);
    }

    public EditorState moved(EditorState editor, Point step) {
        if (item.section() == SceneSection.SHOW) {
            return changeLook(
                    editor,
                    look -> look.with("x", NumberTexts.shifted(look.text("x"), step.x()))
                            .with("y", NumberTexts.shifted(look.text("y"), step.y())));
        }
        // Left out, a coordinate is that of whoever places it.
        boolean fromZero = StageEdits.game(editor).name().equals(scene.kind())
                || PlacementSyntax.read(StageEdits.scene(editor, scene).place().get(item.index()))
                        .tree()
                        .attached();
        return changePlacement(
                editor,
                placed -> placed.with(
                                "x",
                                NumberTexts.shifted(placed.values().getOrDefault("x", fromZero ? "0" : "x"), step.x()))
                        .with(
                                "y",
                                NumberTexts.shifted(
                                        placed.values().getOrDefault("y", fromZero ? "0" : "y"), step.y())));
    }

    /** An actor can be resized if props give the size of its body. */
    public boolean isResizable(EditorState editor) {
        return item.section() == SceneSection.SHOW
                ? isMovable(editor)
                : !sizeProps(editor).isEmpty();
    }

    /** The factors that a resize can really apply: round things and text keep their shape. */
    public Point fitted(EditorState editor, Point factors) {
        double both = Math.max(factors.x(), factors.y());
        if (item.section() == SceneSection.SHOW) {
            return look(editor).texts().containsKey("width") ? factors : new Point(both, both);
        }
        Map<String, ActorKind.Prop> props = sizeProps(editor);
        return props.containsKey("radius")
                ? new Point(both, both)
                : new Point(
                        props.containsKey("width") ? factors.x() : 1, props.containsKey("height") ? factors.y() : 1);
    }

    public EditorState scaled(EditorState editor, Point factors) {
        if (item.section() == SceneSection.SHOW) {
            return changeLook(editor, look -> switch (look.type()) {
                case RECT, IMAGE, MENU, DIALOGUE -> scaled(scaled(look, "width", factors.x()), "height", factors.y());
                case CIRCLE -> scaled(look, "radius", factors.x());
                case TEXT -> scaled(look, "size", factors.x());
                case POLYGON, FILL -> scaled(look, "scale", factors.x());
            });
        }
        EditorState scaled = editor;
        for (Map.Entry<String, ActorKind.Prop> size : sizeProps(editor).entrySet()) {
            ActorKind.Prop prop = size.getValue();
            scaled = changePlacement(
                    scaled,
                    placed -> placed.with(
                            prop.name(),
                            NumberTexts.scaled(
                                    placed.values().getOrDefault(prop.name(), prop.initial()),
                                    size.getKey().equals("height") ? factors.y() : factors.x())));
        }
        return scaled;
    }

    /** A polygon's corners or an actor's path; empty unless they are constant. */
    public List<Point> points(EditorState editor) {
        try {
            return Waypoints.parse(
                    item.section() == SceneSection.SHOW
                            ? look(editor).text("points")
                            : pathProp(editor)
                                    .map(prop -> ConstantEvaluator.value(
                                                    placement(editor)
                                                            .orElseThrow()
                                                            .values()
                                                            .getOrDefault(prop.name(), prop.initial()),
                                                    Type.TEXT)
                                            .text())
                                    .orElse(""));
        } catch (LabelException notConstant) {
            return List.of();
        }
    }

    /** An actor with no path is given one, and goes along it. */
    public EditorState withPoints(EditorState editor, List<Point> points) {
        if (item.section() == SceneSection.SHOW) {
            return changeLook(editor, look -> look.with("points", Waypoints.text(points)));
        }
        EditorState ready = pathProp(editor).isPresent()
                ? editor
                : KindEdits.addPath(editor, placement(editor).orElseThrow().kind());
        return changePlacement(
                ready,
                placed -> placed.with(pathProp(ready).orElseThrow().name(), Quotes.quote(Waypoints.text(points))));
    }

    public ActorPart<LookType> look(EditorState editor) {
        return StageEdits.scene(editor, scene).show().get(item.index());
    }

    public Optional<PlacementText> placement(EditorState editor) {
        return item.section() == SceneSection.PLACE
                ? PlacementText.of(StageEdits.scene(editor, scene).place().get(item.index()))
                : Optional.empty();
    }

    public Optional<ActorKind> placed(EditorState editor) {
        return placement(editor)
                .flatMap(placed -> StageEdits.stage(editor.project()).kind(placed.kind()));
    }

    /** A sheet's frame keeps its scale when its columns or rows change. */
    public EditorState changeLook(EditorState editor, UnaryOperator<ActorPart<LookType>> change) {
        ActorPart<LookType> old = look(editor);
        return replaceLook(editor, recut(recut(change.apply(old), old, "columns", "width"), old, "rows", "height"));
    }

    /** A body that fitted the old look fits the new one. */
    public EditorState replaceLook(EditorState editor, ActorPart<LookType> look) {
        EditorState changed = StageEdits.changeScene(
                editor, scene, old -> old.withShow(Lists.replaced(old.show(), item.index(), look)));
        return fittingBody(editor).isPresent() ? fitBody(changed) : changed;
    }

    /** Gives the actor's body, if it has one, the size of this look. */
    public EditorState fitBody(EditorState editor) {
        return StageEdits.changeKind(
                editor,
                scene.kind(),
                kind -> Optional.ofNullable(kind.body())
                        .flatMap(body -> bodyFor(body.type(), look(editor)))
                        .map(kind::withBody)
                        .orElse(kind));
    }

    /** The actor's body, if this look has just its size and place. The two are then resized as one. */
    public Optional<ActorPart<BodyType>> fittingBody(EditorState editor) {
        return Optional.ofNullable(StageEdits.kind(editor, scene.kind()).body())
                .filter(body -> item.section() == SceneSection.SHOW
                        && scene.state().isEmpty()
                        && look(editor).text("x").equals("0")
                        && look(editor).text("y").equals("0")
                        && bodyFor(body.type(), look(editor)).equals(Optional.of(body)));
    }

    /** A round body lies within a picture. */
    private static Optional<ActorPart<BodyType>> bodyFor(BodyType type, ActorPart<LookType> look) {
        double side = Math.min(NumberTexts.valueOr(look.text("width"), 0), NumberTexts.valueOr(look.text("height"), 0));
        if (type == BodyType.CIRCLE && look.type() == LookType.IMAGE && side > 0) {
            return Optional.of(new ActorPart<>(type, Map.of("radius", Numbers.format(side / 2))));
        }
        List<String> sizes = type.attributes().stream().map(PartAttribute::name).toList();
        return look.texts().keySet().containsAll(sizes)
                ? Optional.of(new ActorPart<>(type, sizes.stream().collect(Collectors.toMap(size -> size, look::text))))
                : Optional.empty();
    }

    private static ActorPart<LookType> recut(
            ActorPart<LookType> look, ActorPart<LookType> old, String count, String side) {
        double before = NumberTexts.valueOr(old.text(count), 0);
        double after = NumberTexts.valueOr(look.text(count), 0);
        if (before < 1
                || after < 1
                || before == after
                || !NumberTexts.isNumber(look.text(side))
                || !look.text(side).equals(old.text(side))) {
            return look;
        }
        // Whole again if an earlier cut left a fraction.
        double length = Double.parseDouble(look.text(side)) * before / after;
        return look.with(
                side,
                Numbers.format(
                        Math.abs(length - Math.rint(length)) < 0.1
                                ? Math.rint(length)
                                : Math.rint(length * 100) / 100));
    }

    public EditorState changePlacement(EditorState editor, UnaryOperator<PlacementText> change) {
        return placement(editor)
                .map(placed -> StageEdits.changeScene(
                        editor,
                        scene,
                        old -> old.withPlace(Lists.replaced(
                                old.place(), item.index(), change.apply(placed).text()))))
                .orElse(editor);
    }

    private Optional<ActorKind.Prop> pathProp(EditorState editor) {
        return placed(editor).stream()
                .flatMap(kind -> kind.props().stream())
                .filter(prop -> prop.type().equals(Waypoints.TYPE))
                .findFirst();
    }

    private Map<String, ActorKind.Prop> sizeProps(EditorState editor) {
        Map<String, ActorKind.Prop> props = new TreeMap<>();
        placed(editor)
                .ifPresent(kind -> Optional.ofNullable(kind.body())
                        .ifPresent(body -> body.texts()
                                .forEach((size, text) -> kind.props().stream()
                                        .filter(prop -> prop.name().equals(text)
                                                && !prop.initial().isBlank())
                                        .forEach(prop -> props.put(size, prop)))));
        return props;
    }

    private static ActorPart<LookType> scaled(ActorPart<LookType> look, String attribute, double factor) {
        return look.with(attribute, NumberTexts.scaled(look.text(attribute), factor));
    }
}
