package org.playchart.check.search.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.compiler.CompiledState;
import org.playchart.language.evaluation.Term;
import org.playchart.stage.tiles.TileFilter;
import org.playchart.stage.world.CompiledKind;
import org.playchart.stage.world.CompiledRule;
import org.playchart.stage.world.CompiledScene;
import org.playchart.stage.world.EvaluationContext;

/** A rule of one scene, with the actors that it needs. */
record Encounter(
        CompiledRule rule,
        CompiledScene scene,
        Presence self,
        @Nullable Presence other) {
    /** One for each set of actors that can be there at once. */
    static Stream<Encounter> of(CompiledRule rule, CompiledScene scene, Presence self, List<Presence> all) {
        List<CompiledKind> partners = rule.trigger instanceof CompiledRule.Touch touch
                ? touch.kinds()
                : rule.trigger instanceof CompiledRule.ClickOn click ? click.kinds() : List.of();
        Stream<Presence> painted = rule.trigger instanceof CompiledRule.Touch touch
                ? painted(touch.targets().tiles(), all)
                : Stream.empty();
        return partners.isEmpty() && !(rule.trigger instanceof CompiledRule.Touch)
                ? Stream.of(new Encounter(rule, scene, self, null))
                : Stream.concat(all.stream().filter(other -> partners.contains(other.kind())), painted)
                        .filter(other -> other.scene().canBeActiveWith(self.scene()))
                        .map(other -> new Encounter(rule, scene, self, other));
    }

    /** Tiles are never used up, so the game stands for them, in each of its scenes in which there can be some. */
    private static Stream<Presence> painted(TileFilter tiles, List<Presence> all) {
        if (tiles.isEmpty()) {
            return Stream.empty();
        }
        Map<CompiledState, Presence> games = new HashMap<>();
        all.stream().filter(Presence::isGame).forEach(game -> games.put(game.scene(), game));
        return all.stream()
                .filter(owner -> owner.scenes().anyMatch(scene -> scene.holds(tiles)))
                .map(owner -> games.getOrDefault(owner.scene(), all.get(0)))
                .distinct();
    }

    Stream<Presence> actors() {
        return other == null ? Stream.of(self) : Stream.of(self, other);
    }

    Stream<Presence> destroyed() {
        return Stream.concat(
                Stream.of(self).filter(unused -> rule.summary.destroysSelf()),
                Stream.ofNullable(other).filter(touched -> rule.summary.destroysOther() && !touched.isGame()));
    }

    /** Whether it destroys an actor that stays gone. */
    boolean isRemembered() {
        return destroyed().anyMatch(actor -> actor.memory().isPresent());
    }

    boolean isWalledOff(WalledOff walls) {
        return isTouch() && other != null && (walls.separates(self, other) || walls.separates(other, self));
    }

    boolean isTouch() {
        return rule.trigger instanceof CompiledRule.Touch;
    }

    /** Whether it is sure to fire whenever the other one does, by the same touch or trigger. */
    boolean comesWith(Encounter leader) {
        if (!(rule.guard instanceof Term.Constant<EvaluationContext> always)
                || always.value().number() == 0) {
            return false;
        }
        boolean sameActors = self.equals(leader.self) && Objects.equals(other, leader.other);
        boolean open = self.isGame() || scene.equals(self.kind().base) || (sameActors && scene.equals(leader.scene));
        return (isTouch() && leader.isTouch())
                ? open && (sameActors || (self.equals(leader.other) && leader.self.equals(other)))
                : sameActors && scene.equals(leader.scene) && rule.triggerText.equals(leader.rule.triggerText);
    }

    /** Such as {@code Hero touches Key in Cellar}. */
    String words() {
        Presence inner = inner();
        String where = inner.scene().isRoot() ? "" : " in " + inner.scene().qualifiedName();
        if (isTouch() && other != null && !other.isGame()) {
            return (inner.equals(self) ? other : self).kind().name() + " touches "
                    + inner.kind().name() + where;
        }
        return (isRemembered() && rule.summary.destroysSelf()
                        ? self.kind().name() + " is destroyed"
                        : "“" + rule.triggerText + "” of " + self.kind().name())
                + where;
    }

    /** Such as {@code the Key in Cellar}. */
    String innerActor() {
        return "the " + inner().kind().name() + " in " + inner().scene().qualifiedName();
    }

    private Presence inner() {
        return other != null && self.scene().contains(other.scene()) ? other : self;
    }
}
