package org.playchart.editor.stage;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.playchart.chart.Chart;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.editor.clipboard.ChartPaster;
import org.playchart.editor.edit.Playthrough;
import org.playchart.editor.edit.RegionEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.geometry.Point;
import org.playchart.language.syntax.RuleTrigger;
import org.playchart.stage.ActorKind;
import org.playchart.stage.ActorPart;
import org.playchart.stage.CombatTags;
import org.playchart.stage.MoveType;
import org.playchart.stage.Scene;
import org.playchart.stage.tiles.TileFilter;

/** The presets for a hero, for what a hero has, and for what a hero meets. {@code state} is empty for the base scene. */
record CharacterPresets(String state) {
    private static final String STOMPABLE = "Stompable";
    private static final String NOT_STOMPING = "not onTop(" + STOMPABLE + ")";
    private static final String FALL = "when(offScreen(down)) / respawn";
    static final Pattern HAZARD = Pattern.compile("(?i)spike|lava|fire|acid|thorn|hazard");

    /** Places it once, where it serves all the rooms. */
    EditorState hero(EditorState editor, PresetKit kit) {
        String home = home(editor);
        PresetKit fitted = kit.fitted(editor, home);
        boolean placed = placesOf(editor, fitted.mainKind())
                .anyMatch(other -> isWithin(editor, other, home) || isWithin(editor, home, other));
        return placed ? editor : fitted.into(editor, home);
    }

    EditorState sword(EditorState before, PresetKit kit) {
        EditorState editor = withPlayer(before, Preset.TOP_DOWN_HERO);
        ActorKind player = player(editor);
        if (player.scenes().values().stream()
                .flatMap(Scene::placedKinds)
                .anyMatch(name -> StageEdits.stage(editor.project())
                        .kind(name)
                        .filter(kind -> kind.tags().contains(CombatTags.WEAPON))
                        .isPresent())) {
            return editor;
        }
        EditorState armed = withRegion(editor, kit);
        String attack = stateOfRegion(armed, 1);
        // From the side it goes on running and jumping, for which it needs Space.
        boolean side = player.hasGravity();
        EditorState posed = playing(armed, attack, "attack");
        String event = new CauseEdits(armed.state(stateOfRegion(armed, 0))
                        .transitions()
                        .get(0)
                        .id())
                .event(armed)
                .orElseThrow()
                .id();
        return shownAs(
                before,
                StageEdits.setKeys(
                        side ? posed : addMove(posed, attack, new ActorPart<>(MoveType.STAND, Map.of())),
                        player.name(),
                        event,
                        ActorRoles.freeKeys(player).limit(side ? 1 : 2).toList()));
    }

    /** The game counts and shows them. The hero's own chart is hurt, and then safe for a while. */
    EditorState hearts(EditorState before, PresetKit kit) {
        EditorState editor = withHazardsTagged(withPlayer(before, Preset.TOP_DOWN_HERO));
        String level = level(editor);
        if (StageEdits.game(editor).scene(level).show().stream()
                .anyMatch(look ->
                        look.texts().containsKey("repeat") && look.text("file").endsWith("hearts.png"))) {
            return editor;
        }
        // A game that already counts lives shows those.
        boolean lives = editor.outline().states().stream()
                .filter(owner -> isWithin(editor, level, editor.isRoot(owner.id()) ? "" : owner.id()))
                .flatMap(owner -> owner.variables().stream())
                .anyMatch(variable -> variable.name().equals("lives"));
        PresetKit fitted = (lives ? kit.withVariableNamed("lives") : kit).fitted(editor, level);
        Chart names = fitted.source().chart();
        EditorState counted = withLosingArrow(
                fitted.belowOthers(editor, level).into(editor, level),
                names.root().variables().get(0).name());
        String loss = "send " + StageEdits.game(editor).name() + "."
                + names.events().get(0).name();
        return withStomping(isHurtable(player(counted)) ? counted : shownAs(before, withHealth(counted, loss)));
    }

    /** Chosen in a room, it shows in all the rooms that the hero walks through. */
    EditorState score(EditorState editor, PresetKit kit) {
        String level = PresetKit.player(editor).stream()
                .flatMap(player -> placesOf(editor, player.name()))
                .filter(place -> !place.isEmpty()
                        && isWithin(editor, state, place)
                        && editor.outline().overlayOf(state).isEmpty())
                .findFirst()
                .orElse(state);
        return kit.belowOthers(editor, level).into(editor, level);
    }

    /** An enemy or a lift, in the chosen room. */
    EditorState actor(EditorState before, PresetKit kit, Preset hero) {
        EditorState editor = withPlayer(before, hero);
        PresetKit fitted = kit.fitted(editor, state);
        EditorState added = fitted.apartFrom(editor, state).into(editor, state);
        boolean solid = StageEdits.kind(added, fitted.mainKind()).tags().contains(TileFilter.SOLID);
        boolean stopped = player(added)
                .moves()
                .anyMatch(move ->
                        move.type() == MoveType.SOLID && move.text("kind").equals(TileFilter.SOLID));
        return withStomping(
                solid && !stopped
                        ? addMove(added, "", new ActorPart<>(MoveType.SOLID, Map.of("kind", TileFilter.SOLID)))
                        : added);
    }

    private static EditorState withHealth(EditorState editor, String loss) {
        EditorState hurtable = withRegion(
                StageEdits.changeScene(
                        editor,
                        new SceneId(player(editor).name(), ""),
                        scene -> scene.withRules(scene.rules().stream()
                                .map(rule -> rule.startsWith(FALL) ? rule + "; " + loss : rule)
                                .toList())),
                PresetKit.load("health"));
        String vulnerable = stateOfRegion(hurtable, 0);
        String hurt = hurtable.state(vulnerable).transitions().get(0).label();
        return addRule(
                playing(hurtable, stateOfRegion(hurtable, 1), "hurt"),
                vulnerable,
                "touch(" + CombatTags.HARMFUL + ") / send " + hurt + "; " + loss + "; knockback 48; sound hit");
    }

    private static boolean isHurtable(ActorKind player) {
        return player.scenes().values().stream()
                .flatMap(scene -> scene.rules().stream())
                .anyMatch(CharacterPresets::isHarm);
    }

    private static boolean isHarm(String rule) {
        return RuleText.of(rule).argument().equals(CombatTags.HARMFUL);
    }

    /** A hero who jumps defeats such enemies by landing on them, and is not hurt by that. */
    private static EditorState withStomping(EditorState editor) {
        ActorKind player = player(editor);
        if (!player.hasGravity()
                || StageEdits.kinds(editor).stream()
                        .noneMatch(kind -> kind.tags().contains(STOMPABLE))) {
            return editor;
        }
        EditorState spared = StageEdits.changeKind(
                editor,
                player.name(),
                kind -> KindEdits.changeScenes(
                        kind,
                        scene -> scene.withRules(scene.rules().stream()
                                .map(rule -> isHarm(rule)
                                                && RuleText.of(rule).guard().isEmpty()
                                        ? RuleText.of(rule)
                                                .withGuard(NOT_STOMPING)
                                                .text()
                                        : rule)
                                .toList())));
        return player.base().rules().stream()
                        .anyMatch(rule -> RuleText.of(rule).argument().equals(STOMPABLE))
                ? spared
                : addRule(spared, "", "touch(%1$s) [onTop(%1$s)] / send other.HIT; vy = -460".formatted(STOMPABLE));
    }

    /** The designer's own enemies and hazards cost a heart too, unless they have a rule for touching the player. */
    private static EditorState withHazardsTagged(EditorState editor) {
        ActorRoles roles = new ActorRoles(editor);
        List<String> player = List.of(player(editor).name(), ActorKind.PLAYER);
        Predicate<ActorKind> harms = kind -> kind.body() != null
                && roles.isEnemy(kind)
                && kind.allScenes()
                        .flatMap(Scene::ruleTrees)
                        .flatMap(rule -> rule.arguments(RuleTrigger.TOUCH))
                        .noneMatch(touched -> player.contains(touched.span().text()));
        return StageEdits.stage(editor.project()).kind(CombatTags.HARMFUL).isPresent()
                ? editor
                : StageEdits.changeStage(
                        editor,
                        stage -> stage.withKinds(stage.kinds().stream()
                                        .map(kind -> harms.test(kind) ? kind.withTags(harmful(kind.tags())) : kind)
                                        .toList())
                                .withTiles(stage.tiles().stream()
                                        .map(tile -> tile.words().anyMatch(HAZARD.asPredicate())
                                                ? tile.withTags(harmful(tile.tags()))
                                                : tile)
                                        .toList()));
    }

    private static List<String> harmful(List<String> tags) {
        return tags.contains(CombatTags.HARMFUL) ? tags : Lists.plus(tags, CombatTags.HARMFUL);
    }

    /** An arrow to a state such as Game Over, which nothing fires yet, is taken when the last heart is lost. */
    private static EditorState withLosingArrow(EditorState editor, String hearts) {
        ChartOutline outline = editor.outline();
        Set<String> sent = new SendingRules(editor, StageEdits.game(editor)).events();
        State owner = outline.states().stream()
                .filter(each -> each.variables().stream()
                        .anyMatch(variable -> variable.name().equals(hearts)))
                .findFirst()
                .orElseThrow();
        EditorState wired = editor;
        for (Transition arrow : owner.subtree().stream()
                .flatMap(each -> each.transitions().stream())
                .toList()) {
            CauseEdits causes = new CauseEdits(arrow.id());
            if (arrow.targets().stream()
                            .filter(outline::hasState)
                            .anyMatch(id -> Proposals.LOSING
                                    .matcher(outline.state(id).name())
                                    .find())
                    && causes.read(editor).category() == TransitionCause.CauseCategory.EVENT
                    && causes.event(editor)
                            .filter(event -> event.parameters().isEmpty() && !sent.contains(event.name()))
                            .isPresent()
                    && outline.overlayOf(outline.source(arrow.id()).id()).isEmpty()) {
                wired = causes.withNewGame(causes.write(
                        wired, TransitionCause.of(TransitionCause.CauseCategory.CONDITION, hearts + " <= 0")));
            }
        }
        return wired;
    }

    /** Adds the kit's state to the player's chart, beside what that has, and shows the chart with it selected. */
    private static EditorState withRegion(EditorState editor, PresetKit kit) {
        ActorKind player = player(editor);
        EditorState parallel = RegionEdits.readyForRegion(editor, player.name());
        String alive = parallel.selection().states().get(0);
        PresetKit fitted = kit.fitted(parallel, "");
        Point below = parallel.bounds(
                        parallel.state(alive).children().stream().map(State::id).toList())
                .map(all -> new Point(all.centre().x(), all.bottom() + 120))
                .orElse(parallel.box(alive).centre());
        EditorState clipping = KindEdits.renamed(
                fitted.source(), StageEdits.game(fitted.source()).name(), player.name());
        return ChartPaster.paste(fitted.withKindsIn(parallel), clipping.project(), alive, below);
    }

    private static String stateOfRegion(EditorState editor, int index) {
        return editor.state(editor.selection().states().get(0))
                .children()
                .get(index)
                .id();
    }

    /** Only if the player has such a clip. */
    private static EditorState playing(EditorState editor, String own, String clip) {
        return player(editor).clips().stream().anyMatch(each -> each.name().equals(clip))
                ? addMove(editor, own, new ActorPart<>(MoveType.PLAY, Map.of("clip", clip)))
                : editor;
    }

    private static EditorState addMove(EditorState editor, String own, ActorPart<MoveType> move) {
        return StageEdits.append(editor, new SceneId(player(editor).name(), own), Scene.EMPTY.withMove(List.of(move)));
    }

    private static EditorState addRule(EditorState editor, String own, String rule) {
        return StageEdits.append(editor, new SceneId(player(editor).name(), own), Scene.EMPTY.withRules(List.of(rule)));
    }

    /** The kind that the player moves gets the tag by which presets know it. With none, a hero is added. */
    EditorState withPlayer(EditorState editor, Preset hero) {
        return PresetKit.player(editor).isPresent()
                ? editor
                : new ActorRoles(editor)
                        .player()
                        .map(own -> StageEdits.changeKind(
                                editor, own.name(), kind -> kind.withTags(Lists.plus(kind.tags(), ActorKind.PLAYER))))
                        .orElseGet(() -> hero.apply(editor, state));
    }

    private static ActorKind player(EditorState editor) {
        return PresetKit.player(editor).orElseThrow();
    }

    /** The state that holds the rooms, if a room is chosen; else the chosen state. */
    private String home(EditorState editor) {
        if (!state.isEmpty() && editor.state(state).children().stream().anyMatch(child -> !child.overlay())) {
            return state;
        }
        Optional<String> game = Playthrough.of(editor)
                .filter(Playthrough::holdsGame)
                .map(found -> found.state().id())
                .filter(id -> state.isEmpty() || editor.outline().isWithin(state, id));
        return game.orElseGet(() -> state.isEmpty()
                ? state
                : editor.outline().ancestors(state).stream()
                        .takeWhile(outer -> !editor.isRoot(outer.id())
                                && outer.children().stream().noneMatch(CharacterPresets::isTitle))
                        .map(State::id)
                        .reduce(state, (inner, outer) -> outer));
    }

    private static boolean isTitle(State state) {
        return !state.overlay() && state.name().matches("(?i)title.*|(main ?)?menu|start|splash");
    }

    /** The state whose scene places the player, for the chosen one. */
    private String level(EditorState editor) {
        List<String> places = placesOf(editor, player(editor).name()).toList();
        return places.stream()
                .filter(place -> isWithin(editor, state, place))
                .findFirst()
                .orElse(places.size() == 1 ? places.get(0) : home(editor));
    }

    private static Stream<String> placesOf(EditorState editor, String kind) {
        ActorKind game = StageEdits.game(editor);
        return Stream.concat(Stream.of(""), game.scenes().keySet().stream().filter(editor.outline()::hasState))
                .filter(id -> game.scene(id).placedKinds().anyMatch(kind::equals));
    }

    private static boolean isWithin(EditorState editor, String inner, String outer) {
        return outer.isEmpty() || (!inner.isEmpty() && editor.outline().isWithin(inner, outer));
    }

    private static EditorState shownAs(EditorState before, EditorState changed) {
        return EditorState.of(changed.project(), before.chart().id(), before.selection());
    }
}
