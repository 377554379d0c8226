package org.playchart.editor.assist;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.playchart.chart.Generated;
import org.playchart.editor.assist.NameSuggestions.Suggestion;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.references.NameReference;
import org.playchart.editor.references.NameResolver;
import org.playchart.editor.references.TextSite;
import org.playchart.language.Names;
import org.playchart.language.syntax.EffectVerb;
import org.playchart.language.syntax.RuleTrigger;
import org.playchart.language.syntax.StageFunction;
import org.playchart.stage.ActorKind;
import org.playchart.stage.BuiltInSound;
import org.playchart.stage.KeyNames;
import org.playchart.stage.compiler.CompiledStage;

/** The names that only a text of the stage can use. */
record StageSuggestions(EditorState editor, TextSite site, boolean inTrigger) {
    private static Suggestion suggestion(RuleTrigger trigger) {
        return switch (trigger) {
            case START -> Suggestion.of("start", "when the scene opens");
            case PRESS -> Suggestion.call("press(Key)", "a key goes down");
            case RELEASE -> Suggestion.call("release(Key)", "a key comes up");
            case CLICK -> Suggestion.of("click", "a click on it");
            case TOUCH -> Suggestion.call("touch(Kind)", "it meets another");
            case WHEN -> Suggestion.call("when(condition)", "something becomes true");
            case EVERY -> Suggestion.of("every(1s)", "repeatedly");
            case CALL -> Suggestion.call("call(command)", "its chart calls");
        };
    }

    private static Stream<Suggestion> suggestions(EffectVerb verb) {
        return switch (verb) {
            case SEND -> Stream.of(Suggestion.of("send ", "an event"));
            case SPAWN -> Stream.of(Suggestion.of("spawn ", "an actor"));
            case DESTROY -> Stream.of(Suggestion.of("destroy", "itself, or other"));
            case SOUND -> Stream.of(Suggestion.of("sound ", "play one"));
            case SET ->
                Stream.of(
                        Suggestion.of("vx = ", "speed to the right"),
                        Suggestion.of("vy = ", "speed downward"),
                        Suggestion.of("angle = ", "the way it faces"));
            case KNOCKBACK -> Stream.of(Suggestion.of("knockback ", "so many pixels"));
            case RESPAWN -> Stream.of(Suggestion.of("respawn", "itself, or other, goes back to its checkpoint"));
            case CHECKPOINT -> Stream.of(Suggestion.of("checkpoint", "the other will come back here"));
            case LET -> Stream.of(Suggestion.of("let ", "name a value"));
            case RESEED -> Stream.of(Suggestion.call("reseed(seed)", "seed the random numbers"));
        };
    }

    private static Stream<Suggestion> suggestions(StageFunction function) {
        return switch (function) {
            case IN, TIME, HAS, AMOUNT -> Stream.empty(); // Offered with the names of a chart.
            case HELD -> Stream.of(Suggestion.call("held(Key)", "whether a key is down"));
            case AXIS -> Stream.of(Suggestion.of("axis(Left, Right)", "-1, 0 or 1"));
            case COUNT -> Stream.of(Suggestion.call("count(Kind)", "how many there are"));
            case GAP -> Stream.of(Suggestion.call("gap(Kind)", "distance to the nearest"));
            case ANGLE_TO -> Stream.of(Suggestion.call("angleTo(Kind)", "direction of the nearest"));
            case SEES -> Stream.of(Suggestion.call("sees(Kind)", "whether the view is clear"));
            case BLOCKED -> Stream.of(Suggestion.of("blocked(down)", "whether a solid is there"));
            case FACING -> Stream.of(Suggestion.of("facing(left)", "whether it faces that way"));
            case OFF_SCREEN -> Stream.of(Suggestion.of("offScreen(any)", "whether it is out of view"));
            case ENDED -> Stream.of(Suggestion.call("ended(clip)", "whether a clip has played"));
            case ON_TOP -> Stream.of(Suggestion.call("onTop(Kind)", "whether it has landed on one"));
            case NEAREST -> Stream.of(Suggestion.call("nearest(Kind)", "then .x or .y"));
        };
    }

    Stream<Suggestion> suggestions(NameReference wanted) {
        List<ActorKind> kinds = StageEdits.kinds(editor);
        Stream<Suggestion> props = new NameResolver(editor.project())
                .kind(wanted, site).stream()
                        .flatMap(kind -> kind.props().stream())
                        .map(prop -> Suggestion.of(prop.name(), "prop"));
        return switch (wanted.role()) {
            case KEYWORD ->
                inTrigger
                        ? Arrays.stream(RuleTrigger.values()).map(StageSuggestions::suggestion)
                        : Arrays.stream(EffectVerb.values()).flatMap(StageSuggestions::suggestions);
            case KIND ->
                Stream.concat(
                        kinds.stream().skip(1).map(kind -> Suggestion.of(kind.name(), "actor")),
                        Stream.concat(
                                        kinds.stream().flatMap(kind -> kind.tags().stream()),
                                        StageEdits.stage(editor.project()).tileWords())
                                .distinct()
                                .map(tag -> Suggestion.of(tag, "tag")));
            case KEY -> KeyNames.names().stream().map(key -> Suggestion.of(key, "key"));
            case SOUND -> Arrays.stream(BuiltInSound.values()).map(sound -> Suggestion.of(sound.word(), "sound"));
            case PROP -> props;
            case EVENT ->
                !wanted.owner().isEmpty() || site.kind().equals(kinds.get(0).name())
                        ? Stream.empty()
                        : Generated.declaredEvents(editor.project().mainChart()).stream()
                                .map(event -> Suggestion.of(
                                        kinds.get(0).name() + "." + Names.spelled(event.name()), "the game's event"));
            case VALUE ->
                Stream.of(
                                props,
                                CompiledStage.ACTOR_PROPERTIES.stream()
                                        .map(trait -> Suggestion.of(trait, "of this actor")),
                                wanted.owner().isEmpty()
                                        ? Stream.concat(
                                                Arrays.stream(StageFunction.values())
                                                        .flatMap(StageSuggestions::suggestions),
                                                Stream.of(
                                                        Suggestion.of("pointer.x", "the mouse"),
                                                        Suggestion.of("pointer.y", "the mouse"),
                                                        Suggestion.of(
                                                                kinds.get(0).name() + ".", "the game's variables")))
                                        : Stream.<Suggestion>empty())
                        .flatMap(offers -> offers);
            default -> Stream.empty();
        };
    }
}
