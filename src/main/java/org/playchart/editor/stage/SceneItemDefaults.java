package org.playchart.editor.stage;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Generated;
import org.playchart.chart.Parameter;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.rooms.ChangeText;
import org.playchart.geometry.Point;
import org.playchart.language.Names;
import org.playchart.language.Numbers;
import org.playchart.language.Quotes;
import org.playchart.language.syntax.EffectVerb;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.ParseResult;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.language.syntax.RuleTrigger;
import org.playchart.stage.ActorKind;
import org.playchart.stage.ActorPart;
import org.playchart.stage.BodyType;
import org.playchart.stage.BuiltInSound;
import org.playchart.stage.LookType;
import org.playchart.stage.MoveType;
import org.playchart.stage.Waypoints;
import org.playchart.stage.animation.Clip;
import org.playchart.stage.animation.Motion;
import org.playchart.stage.tiles.TileFilter;

/** Working defaults for the new items of a scene, and the choices for their drop-downs. */
public record SceneItemDefaults(EditorState editor, SceneId scene) {
    private static final double GAP = 4;

    private static final Pattern CHASING = Pattern.compile("(?i)chas|hunt|follow|attack|pursu|alert|angry|charg");

    public ActorPart<LookType> look(LookType form, Point at) {
        ActorPart<LookType> look = new ActorPart<>(
                form,
                switch (form) {
                    case RECT -> Map.of("width", "80", "height", "48", "colour", "#38bdf8");
                    case CIRCLE -> Map.of("radius", "24", "colour", "#f472b6");
                    case POLYGON -> Map.of("points", "0, -24; 24, 20; -24, 20", "colour", "#facc15");
                    case TEXT -> Map.of("text", "Text", "size", "24");
                    case IMAGE -> Map.<String, String>of();
                    case FILL -> Map.of("colour", "#000", "alpha", "0.6");
                    case MENU -> Map.of("width", "220", "height", "170");
                    case DIALOGUE -> Map.of("width", "440", "height", "220");
                });
        return form == LookType.FILL
                ? look
                : look.with("x", Numbers.format(at.x())).with("y", Numbers.format(at.y()));
    }

    public ActorPart<MoveType> move(MoveType form) {
        return new ActorPart<>(
                form,
                switch (form) {
                    case DRIVE -> Map.of("x", "axis(Left, Right) * 200");
                    case GO -> Map.of("to", destination(), "speed", "80");
                    case PUSH -> Map.of("y", "900");
                    case SOLID -> Map.of("kind", solid());
                    case EDGES -> Map.of("x", "stop", "y", "stop");
                    case CAMERA ->
                        !StageEdits.stage(editor.project()).tiles().isEmpty()
                                ? Map.<String, String>of()
                                : Map.of(
                                        "width",
                                        Numbers.format(3
                                                * StageEdits.stage(editor.project())
                                                        .width()));
                    case STEER -> Map.of("speed", "150");
                    case WALK -> Map.of("speed", "50");
                    case JUMP -> Map.of("height", "110");
                    case HOLD -> Map.of("distance", "24");
                    case PLAY -> Map.of("clip", first(clips().stream()));
                    case GHOST, PIN, STAND, BLINK -> Map.<String, String>of();
                });
    }

    /** Sets the count, and spreads the actors around their position unless a formula already places each. */
    public PlacementText spread(PlacementText placed, String count) {
        PlacementText counted = placed.withCount(count);
        ParseResult<PlacementSyntax> parsed = PlacementSyntax.read(counted.text());
        Expr rows = parsed.tree().rows();
        if (parsed.mistake().isPresent()
                || !NumberTexts.isNumber(placed.value("x"))
                || !NumberTexts.isNumber(placed.value("y"))) {
            return counted;
        }
        PlacementText across = along(
                counted,
                "x",
                "width",
                rows == null ? "index" : "column",
                parsed.tree().count());
        return along(across, "y", "height", "row", rows);
    }

    private PlacementText along(
            PlacementText placed, String axis, String extent, String counter, @Nullable Expr count) {
        double step = GAP
                + StageEdits.stage(editor.project())
                        .kind(placed.kind())
                        .map(ActorKind::body)
                        .map(body -> body.type() == BodyType.BOX
                                ? body.text(extent)
                                : NumberTexts.scaled(body.text("radius"), 2))
                        .filter(NumberTexts::isNumber)
                        .map(Double::parseDouble)
                        .orElse(32.0);
        double gaps = count instanceof Expr.Literal number ? number.value().number() - 1 : 0;
        return gaps < 1
                ? placed
                : placed.with(
                        axis,
                        NumberTexts.shifted(placed.value(axis), -step * gaps / 2) + " + " + counter + " * "
                                + Numbers.format(step));
    }

    public RuleText rule(RuleTrigger trigger) {
        return new RuleText(Optional.of(trigger), argument(trigger), "", List.of(effect(EffectVerb.SOUND)));
    }

    public String argument(RuleTrigger trigger) {
        return switch (trigger) {
            case PRESS, RELEASE -> "Space";
            case TOUCH -> touched();
            case WHEN -> "age > 2s";
            case EVERY -> "1s";
            case CALL -> first(commands().stream());
            case START, CLICK -> "";
        };
    }

    public RuleText.EffectText effect(EffectVerb verb) {
        String rest = switch (verb) {
            case SEND -> first(events().stream());
            case SPAWN -> spawned();

            case DESTROY, CHECKPOINT -> "";
            case RESPAWN ->
                StageEdits.scene(editor, scene)
                                .ruleTrees()
                                .anyMatch(rule -> rule.arguments(RuleTrigger.TOUCH)
                                        .anyMatch(kind -> kind.span().text().equals(ActorKind.PLAYER)))
                        ? "other"
                        : "";
            case SOUND -> "blip";
            case SET -> ChangeText.choices(editor, scene.kind()).get(0).text();
            case KNOCKBACK -> "48";
            case LET -> "dice = roll(1, 6)";
            case RESEED -> "1";
        };
        return new RuleText.EffectText(verb, rest);
    }

    /** The kinds that can be placed, which is all but the game. */
    public List<String> placeable() {
        return StageEdits.kinds(editor).stream().skip(1).map(ActorKind::name).toList();
    }

    /** The {@link #groups}, and then what stands for tiles. */
    public List<String> targets(boolean withBodies) {
        return Stream.concat(
                        groups(withBodies).stream(),
                        StageEdits.stage(editor.project()).tileWords())
                .distinct()
                .toList();
    }

    /** Kinds, and then tags. */
    public List<String> groups(boolean withBodies) {
        List<ActorKind> kinds = StageEdits.kinds(editor).stream()
                .skip(1)
                .filter(kind -> !withBodies || kind.body() != null)
                .toList();
        return Stream.concat(kinds.stream().map(ActorKind::name), kinds.stream().flatMap(kind -> kind.tags().stream()))
                .distinct()
                .toList();
    }

    /** Those that no motion shows come first. */
    public List<String> clips() {
        return own().clips().stream()
                .map(Clip::name)
                .sorted(Comparator.comparing(name -> Motion.named(name).isPresent()))
                .toList();
    }

    public List<String> paths() {
        return own().props().stream()
                .filter(prop -> prop.type().equals(Waypoints.TYPE))
                .map(ActorKind.Prop::name)
                .toList();
    }

    /** What can follow {@code send}: its own events, the game's, and those of all of another kind. */
    public List<String> events() {
        ActorKind game = StageEdits.game(editor);
        return Stream.concat(Stream.of(own()), Lists.without(StageEdits.kinds(editor), own()::equals).stream())
                .flatMap(kind -> editor.project().chartWithId(kind.chart()).stream()
                        .flatMap(chart -> Generated.declaredEvents(chart).stream())
                        .map(event -> (kind.equals(own())
                                        ? ""
                                        : kind.equals(game) ? game.name() + "." : "all " + kind.name() + ".")
                                + Names.spelled(event.name())))
                .toList();
    }

    public List<String> commands() {
        return editor.project().chartWithId(own().chart()).stream()
                .flatMap(chart -> chart.commands().stream())
                .map(command -> Names.spelled(command.name())
                        + command.parameters().stream()
                                .map(Parameter::name)
                                .collect(Collectors.joining(", ", "(", ")")))
                .toList();
    }

    public List<String> sounds() {
        return Stream.concat(
                        Arrays.stream(BuiltInSound.values()).map(BuiltInSound::word),
                        editor.project().files().keySet().stream()
                                .filter(BuiltInSound::isFile)
                                .map(Quotes::quote))
                .toList();
    }

    private ActorKind own() {
        return StageEdits.kind(editor, scene.kind());
    }

    /** A state such as Chase goes to the player, and any other along the actor's path if it has one. */
    private String destination() {
        boolean chases = editor.outline().hasState(scene.state())
                && CHASING.matcher(editor.state(scene.state()).name()).find();
        return paths().isEmpty() || chases ? best(false, kind -> roles().isPlayer(kind) ? 1 : 0) : paths().get(0);
    }

    private String solid() {
        return roles().actors()
                .filter(kind -> kind.body() != null
                        && !kind.equals(own())
                        && roles().isScenery(kind)
                        && !kind.tags().contains(TileFilter.SOLID))
                .map(ActorKind::name)
                .findFirst()
                .orElse(TileFilter.SOLID);
    }

    private String touched() {
        ActorRoles roles = roles();
        return best(
                true,
                kind -> roles.isPlayer(kind)
                        ? 2
                        : roles.isScenery(kind) || roles.isWeapon(kind) ? -1 : roles.isEnemy(kind) ? 1 : 0);
    }

    private String spawned() {
        ActorRoles roles = roles();
        return best(
                false,
                kind -> roles.isPlayer(kind) || roles.isScenery(kind)
                        ? -1
                        : roles.isWeapon(kind) == roles.isPlayer(own()) ? 1 : 0);
    }

    /** Its own kind comes last. */
    private String best(boolean withBody, ToIntFunction<ActorKind> fitness) {
        return roles().actors()
                .filter(kind -> !withBody || kind.body() != null)
                .max(Comparator.comparingInt(kind -> kind.equals(own()) ? -2 : fitness.applyAsInt(kind)))
                .map(ActorKind::name)
                .orElse(withBody ? TileFilter.SOLID : "");
    }

    private ActorRoles roles() {
        return new ActorRoles(editor);
    }

    private static String first(Stream<String> names) {
        return names.findFirst().orElse("");
    }
}
