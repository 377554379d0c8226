package org.playchart.editor.stage;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.chart.Variable;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.language.Numbers;
import org.playchart.language.syntax.Effect;
import org.playchart.language.syntax.Label;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Scene;

/** The first details of a transition's cause, judged by where it leads and by the actors that are there. */
public record Proposals(EditorState editor, String transition) {
    static final Pattern LOSING = Pattern.compile(
            "(?i)game.?over|^over$|\\blos(e|t|s)|dea(d|th)|\\bd(ie|ying)|fail|crash|defeat|destroy|kill|vanish");

    private static final Pattern HURT = Pattern.compile("(?i)hurt|hit|stun|struck|damage|ouch|flinch");
    private static final Pattern WINNING = Pattern.compile("(?i)\\bw[io]n|victory|clear|complete|finish");
    private static final Pattern PRIZE = Pattern.compile("(?i)treasure|chest|goal|exit|flag|crown|trophy|finish");
    private static final Pattern LIFE = Pattern.compile("(?i)live|life|^hp|health|heart|energy|fuel|left|remain");

    /** An actor's own chart is about that actor, and the game's is about the player. */
    public Optional<ActorKind> subject() {
        return runner().or(() -> roles().player()).or(() -> bodies().findFirst());
    }

    TransitionCause touch() {
        ActorKind first = subject()
                .filter(kind -> kind.body() != null)
                .or(() -> bodies().findFirst())
                .orElseThrow();
        boolean harm = leadsTo(LOSING) || leadsTo(HURT);
        return new TransitionCause(
                TransitionCause.CauseCategory.TOUCH,
                first.name(),
                harm && !roles().isPlayer(first)
                        ? best(first, kind -> roles().isWeapon(kind) ? 4 : roles().isPlayer(kind) ? 2 : 0)
                        : partnerOf(first));
    }

    /** The kind that an actor most likely meets, sees or comes near. */
    public String partnerOf(ActorKind actor) {
        ActorRoles roles = roles();
        boolean harm = leadsTo(LOSING) || leadsTo(HURT);
        return best(
                actor,
                kind -> roles.isWeapon(kind) || roles.isScenery(kind) || roles.isDoor(kind)
                        ? -4
                        : roles.isPlayer(kind)
                                        || (leadsTo(WINNING)
                                                && PRIZE.matcher(kind.name()).find())
                                ? 8
                                : roles.isEnemy(kind) == harm ? 4 : 0);
    }

    TransitionCause noneLeft() {
        ActorRoles roles = roles();
        return TransitionCause.of(
                TransitionCause.CauseCategory.NONE_LEFT,
                best(
                        runner().orElse(StageEdits.game(editor)),
                        kind -> roles.isPlayer(kind)
                                ? (leadsTo(LOSING) ? 8 : -4)
                                : roles.isWeapon(kind) || roles.isScenery(kind) ? -4 : isEverDestroyed(kind) ? 4 : 0));
    }

    /** What runs out is tested for 0 on the way to a loss, and what grows or is found on any other way. */
    String condition() {
        String source = editor.outline().source(transition).id();
        return editor.outline().states().stream()
                .filter(owner -> editor.outline().isWithin(source, owner.id()))
                .flatMap(owner -> owner.variables().stream())
                .filter(variable -> List.of("int", "num", "bool").contains(variable.type()))
                .max(Comparator.comparingInt(variable -> (isMentioned(variable.name()) ? 4 : 0)
                        + (runsOut(variable) == leadsTo(LOSING) ? 2 : 0)
                        + (LIFE.matcher(variable.name()).find() == leadsTo(LOSING) ? 1 : 0)))
                .map(variable -> variable.type().equals("bool")
                        ? (variable.initial().equals("true") ? "not " : "") + variable.name()
                        : runsOut(variable) ? variable.name() + " <= 0" : variable.name() + " >= " + goalOf(variable))
                .orElse("false");
    }

    String key() {
        return leadsTo(Pattern.compile("(?i)pause")) ? "P" : runner().isPresent() ? "Space" : "Enter";
    }

    /** A round number that it has yet to reach. */
    private static String goalOf(Variable variable) {
        double start = NumberTexts.isNumber(variable.initial()) ? Double.parseDouble(variable.initial()) : 0;
        return Numbers.format(Math.max(10, 2 * start));
    }

    private boolean runsOut(Variable variable) {
        return !variable.type().equals("bool")
                && (LIFE.matcher(variable.name()).find() || (isChanged(variable, "-") && !isChanged(variable, "+")));
    }

    private boolean isChanged(Variable variable, String sign) {
        Pattern change = Pattern.compile("\\b" + Pattern.quote(variable.name()) + "\\s*[" + sign + "]=");
        return editor.outline().states().stream()
                .flatMap(state -> state.transitions().stream())
                .anyMatch(each -> change.matcher(each.label()).find());
    }

    /** Of the other kinds with bodies. One that the arrow's words name comes first, and one that is absent last. */
    private String best(ActorKind self, ToIntFunction<ActorKind> fitness) {
        Set<String> present = present();
        return bodies().filter(kind -> !kind.name().equals(self.name()))
                .max(Comparator.comparingInt(kind -> fitness.applyAsInt(kind)
                        + (isMentioned(kind.name()) ? 16 : 0)
                        + (present.isEmpty() || present.contains(kind.name()) ? 0 : -6)))
                .orElse(self)
                .name();
    }

    /** The kinds that the game places or spawns while the source is active. None for an actor's chart. */
    private Set<String> present() {
        String source = editor.outline().source(transition).id();
        ActorKind game = StageEdits.game(editor);
        return editor.outline().states().stream()
                .map(State::id)
                .filter(id -> runner().isEmpty()
                        && (editor.outline().isWithin(id, source)
                                || editor.outline().isWithin(source, id)))
                .map(id -> game.scene(editor.isRoot(id) ? "" : id))
                .flatMap(scene -> Stream.concat(scene.placedKinds(), scene.spawnedKinds()))
                .collect(Collectors.toSet());
    }

    private boolean isEverDestroyed(ActorKind kind) {
        return roles().isEnemy(kind)
                || kind.allScenes()
                        .flatMap(Scene::ruleTrees)
                        .flatMap(rule -> rule.effects(Effect.Destroy.class))
                        .anyMatch(destroy -> destroy.other() == null);
    }

    private boolean isMentioned(String name) {
        return name.length() > 2 && leadsTo(Pattern.compile(Pattern.quote(name), Pattern.CASE_INSENSITIVE));
    }

    /** Whether the name of a target, or of the event, has such a word. */
    private boolean leadsTo(Pattern words) {
        Transition arrow = editor.outline().transition(transition);
        return Stream.concat(
                        arrow.targets().stream()
                                .filter(editor.outline()::hasState)
                                .map(id -> editor.state(id).name()),
                        Label.read(arrow.label()).tree().events().stream()
                                .map(event -> event.name().name()))
                .anyMatch(text -> words.matcher(text.replace('_', ' ')).find());
    }

    private Optional<ActorKind> runner() {
        return StageEdits.runner(editor).filter(kind -> !kind.equals(StageEdits.game(editor)));
    }

    private Stream<ActorKind> bodies() {
        return roles().actors().filter(kind -> kind.body() != null);
    }

    private ActorRoles roles() {
        return new ActorRoles(editor);
    }
}
