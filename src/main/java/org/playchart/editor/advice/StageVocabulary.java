package org.playchart.editor.advice;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.playchart.editor.advice.Vocabulary.Offer;
import org.playchart.editor.edit.Draft;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.words.Meanings;
import org.playchart.editor.words.Mention;
import org.playchart.editor.words.Site;
import org.playchart.language.LabelParts;
import org.playchart.language.Names;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Keys;
import org.playchart.stage.Sound;
import org.playchart.stage.simulation.StagePlan;

/** The names that only a text of the stage can use. */
record StageVocabulary(Draft draft, Site site) {
    private static final List<Offer> TRIGGERS = List.of(
            Offer.of("start", "when the scene opens"),
            Offer.call("press(Key)", "a key goes down"),
            Offer.call("release(Key)", "a key comes up"),
            Offer.of("click", "a click on it"),
            Offer.call("touch(Kind)", "it meets another"),
            Offer.call("when(condition)", "something becomes true"),
            Offer.of("every(1s)", "again and again"),
            Offer.call("call(command)", "its chart calls"));
    private static final List<Offer> EFFECTS = List.of(
            Offer.of("send ", "an event"),
            Offer.of("spawn ", "an actor"),
            Offer.of("destroy", "itself, or other"),
            Offer.of("sound ", "play one"),
            Offer.of("let ", "name a value"),
            Offer.of("vx = ", "speed to the right"),
            Offer.of("vy = ", "speed downward"),
            Offer.of("angle = ", "the way it faces"));
    private static final List<Offer> SENSORS = List.of(
            Offer.call("held(Key)", "whether a key is down"),
            Offer.of("axis(Left, Right)", "-1, 0 or 1"),
            Offer.call("count(Kind)", "how many there are"),
            Offer.call("gap(Kind)", "distance to the nearest"),
            Offer.call("angleTo(Kind)", "direction of the nearest"),
            Offer.call("sees(Kind, Wall)", "whether the view is clear"),
            Offer.of("blocked(down)", "whether a solid is there"),
            Offer.call("nearest(Kind)", "then .x or .y"),
            Offer.of("pointer.x", "the mouse"),
            Offer.of("pointer.y", "the mouse"));

    Stream<Offer> offers(Mention wanted) {
        List<ActorKind> kinds = StageEdits.kinds(draft);
        Stream<Offer> props = new Meanings(draft.project())
                .kind(wanted, site).stream()
                        .flatMap(kind -> kind.props().stream())
                        .map(prop -> Offer.of(prop.name(), "prop"));
        return switch (wanted.role()) {
            case KEYWORD ->
                (LabelParts.of(wanted.span().source().substring(0, wanted.span().start()))
                                        .actions()
                                        .isEmpty()
                                ? TRIGGERS
                                : EFFECTS)
                        .stream();
            case KIND ->
                Stream.concat(
                        kinds.stream().skip(1).map(kind -> Offer.of(kind.name(), "actor")),
                        kinds.stream().flatMap(kind -> kind.tags().stream()).map(tag -> Offer.of(tag, "tag")));
            case KEY -> Keys.names().stream().map(key -> Offer.of(key, "key"));
            case SOUND -> Arrays.stream(Sound.values()).map(sound -> Offer.of(sound.word(), "sound"));
            case PROP -> props;
            case EVENT ->
                !wanted.owner().isEmpty() || site.kind().equals(kinds.get(0).name())
                        ? Stream.empty()
                        : draft.project().mainChart().events().stream()
                                .map(event -> Offer.of(
                                        kinds.get(0).name() + "." + Names.spelled(event.name()), "the game's event"));
            case VALUE ->
                Stream.of(
                                props,
                                StagePlan.TRAITS.stream().map(trait -> Offer.of(trait, "of this actor")),
                                wanted.owner().isEmpty()
                                        ? Stream.concat(
                                                SENSORS.stream(),
                                                Stream.of(Offer.of(kinds.get(0).name() + ".", "the game's variables")))
                                        : Stream.<Offer>empty())
                        .flatMap(offers -> offers);
            default -> Stream.empty();
        };
    }
}
