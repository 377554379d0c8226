package org.playchart.editor.stage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.playchart.chart.ChartOutline;
import org.playchart.chart.StateKind;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.language.syntax.Effect;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.RuleTrigger;
import org.playchart.stage.ActorKind;

/** The stage's rules that send events to one kind of actor, each in a few words, such as "Hero touches Door". */
final class SendingRules {
    private static final int MAX_CONDITION = 30;

    /** {@code state} is that of the receiver in whose scene the rule stands, or empty. */
    private record Sender(String state, String words, boolean byPlayer) {}

    private final ChartOutline outline;
    private final Map<String, List<Sender>> byEvent = new HashMap<>();

    SendingRules(EditorState editor, ActorKind runner) {
        outline = editor.outline();
        for (ActorKind owner : StageEdits.kinds(editor)) {
            add(owner, "", runner);
            owner.scenes().keySet().forEach(state -> add(owner, state, runner));
        }
    }

    /** The names of those that any rule sends. */
    Set<String> events() {
        return byEvent.keySet();
    }

    /** What can send the event while the state is active. Keys and clicks are left out unless {@code byPlayer}. */
    Stream<String> of(String event, String source, boolean byPlayer) {
        return byEvent.getOrDefault(event, List.of()).stream()
                .filter(sender -> (byPlayer || !sender.byPlayer) && canBeActiveWith(sender.state, source))
                .map(Sender::words);
    }

    private boolean canBeActiveWith(String state, String source) {
        return !outline.hasState(state)
                || outline.isWithin(state, source)
                || outline.isWithin(source, state)
                || outline.ancestors(source).stream()
                        .filter(around -> outline.isWithin(state, around.id()))
                        .findFirst()
                        .filter(fork -> fork.kind() == StateKind.PARALLEL)
                        .isPresent();
    }

    private void add(ActorKind owner, String state, ActorKind runner) {
        owner.scene(state)
                .ruleTrees()
                .forEach(rule -> rule.effects(Effect.Send.class)
                        .filter(send -> CauseEdits.reaches(send, owner, runner))
                        .forEach(send -> rule.triggers()
                                .forEach(call -> RuleTrigger.of(call)
                                        .ifPresent(trigger -> byEvent.computeIfAbsent(
                                                        send.event().function().name(), unused -> new ArrayList<>())
                                                .add(new Sender(
                                                        owner.equals(runner) ? state : "",
                                                        words(trigger, call, owner),
                                                        trigger == RuleTrigger.PRESS
                                                                || trigger == RuleTrigger.CLICK))))));
    }

    private static String words(RuleTrigger trigger, Expr.Call call, ActorKind owner) {
        Optional<Expr> argument = call.children().stream().findFirst();
        String text = argument.map(typed -> typed.span().text()).orElse("");
        return switch (trigger) {
            case START -> owner.name() + " starts";
            case PRESS -> text;
            case RELEASE -> text + " released";
            case CLICK ->
                text.isEmpty() && owner.body() == null ? "click" : "click on " + (text.isEmpty() ? owner.name() : text);
            case TOUCH -> owner.name() + " touches " + text;
            case WHEN ->
                argument.flatMap(CauseEdits::noneLeft)
                        .map(cause -> "no " + cause.first() + " left")
                        .or(() -> Stream.of(text, text.replaceFirst("(?s) and .*", " and …"))
                                .filter(words -> words.length() <= MAX_CONDITION)
                                .findFirst()
                                .map(words -> "when " + words))
                        .orElse("a rule of " + owner.name());
            case EVERY -> "every " + text;
            case CALL -> owner.name() + " calls " + text;
        };
    }
}
