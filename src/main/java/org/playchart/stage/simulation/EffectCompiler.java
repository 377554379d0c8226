package org.playchart.stage.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.playchart.chart.Place;
import org.playchart.geometry.Point;
import org.playchart.language.Action;
import org.playchart.language.ActionParser;
import org.playchart.language.Dice;
import org.playchart.language.Expr;
import org.playchart.language.ExpressionParser;
import org.playchart.language.LabelException;
import org.playchart.language.Names;
import org.playchart.language.Term;
import org.playchart.language.Tokens;
import org.playchart.language.Type;
import org.playchart.machine.Node;
import org.playchart.machine.Signal;
import org.playchart.stage.Sound;

/** Reads a rule's effects, which are parted by semicolons or line breaks. */
final class EffectCompiler {
    private static final List<String> EFFECTS = List.of("send", "spawn", "destroy", "sound", "let", "reseed");
    private final Tokens tokens;
    private final ExpressionParser expressions;
    private final Place where;
    private StageScope scope;

    EffectCompiler(Tokens tokens, StageScope scope, Place where) {
        this.tokens = tokens;
        this.expressions = new ExpressionParser(tokens);
        this.scope = scope;
        this.where = where;
    }

    List<Rule.Effect> effects() {
        List<Rule.Effect> effects = new ArrayList<>();
        while (!tokens.atEnd()) {
            if (!tokens.accept(";")) {
                effects.add(effect());
                if (!tokens.atEnd() && !tokens.at(";") && !tokens.peek().startsLine()) {
                    throw tokens.expected("a ; between two effects");
                }
            }
        }
        return List.copyOf(effects);
    }

    private Rule.Effect effect() {
        ActionParser actions = new ActionParser(tokens);
        if (actions.atAssignment()) {
            return steer(actions.assignment());
        }
        Expr.Name word = tokens.name("an effect, such as send HIT");
        return switch (word.name()) {
            case "send" -> send();
            case "spawn" -> spawn();
            case "destroy" -> destroy(word);
            case "sound" -> sound(tokens.name("a sound"));
            case "let" -> let(tokens.name("a name"));
            case "reseed" -> reseed(scope.typer().term(expressions.expression()));
            default ->
                throw new LabelException(
                        Names.unknown(word.name(), "one of the effects " + Names.listed(EFFECTS, "and"), EFFECTS),
                        word.span());
        };
    }

    private static Rule.Effect doing(Consumer<Cue> deed) {
        return (cue, scene) -> {
            deed.accept(cue);
            return cue;
        };
    }

    private Rule.Effect steer(Action.Assign assign) {
        String name = assign.target().name();
        ObjDoubleConsumer<Actor> setter = switch (name) {
            case "vx" ->
                (actor, value) ->
                        actor.setVelocity(new Point(value, actor.velocity().y()));
            case "vy" ->
                (actor, value) -> actor.setVelocity(new Point(actor.velocity().x(), value));
            case "angle" -> (actor, value) -> actor.angle = value;
            default ->
                throw new LabelException(
                        "A rule can set only vx, vy and angle. To change a variable, send the chart an event"
                                + gameEvents()
                                        .filter(event -> changes(event, name))
                                        .findFirst()
                                        .map(event -> ", as in " + sending(event))
                                        .orElse(""),
                        assign.target().span());
        };
        Term<Cue> value = scope.term(assign.value(), Type.NUM);
        return doing(cue -> setter.accept(cue.self(), cue.value(value, name).number()));
    }

    private Rule.Effect send() {
        if (tokens.at("all") && tokens.peek(1).isName() && !tokens.peek(1).startsLine()) {
            tokens.next();
            List<KindPlan> group = scope.cast().group(tokens.name("a kind of actor"));
            tokens.expect(".");
            return send(group, event(), cue -> cue.world().crowd.of(group).toList());
        }
        Expr.Call first = event();
        boolean addressed = tokens.accept(".");
        Optional<Signal> meant = gameEvents()
                .filter(event -> event.name().equals(first.function().name()))
                .findFirst();
        if (!addressed && scope.kind().machine == null && meant.isPresent()) {
            throw new LabelException(
                    scope.kind().name() + " has no chart of its own. To tell the game, write " + sending(meant.get()),
                    first.span());
        }
        Subject subject = addressed
                ? Subject.of(first.arguments().isEmpty() ? first.function() : first, scope)
                : Subject.self(scope);
        return send(
                subject.kinds(),
                addressed ? event() : first,
                cue -> subject.finder().apply(cue).stream().toList());
    }

    private Stream<Signal> gameEvents() {
        return Stream.ofNullable(scope.cast().game().machine).flatMap(machine -> machine.events().stream());
    }

    private String sending(Signal event) {
        return "send " + scope.cast().game().name() + "." + Names.spelled(event.name());
    }

    private static boolean changes(Signal event, String variable) {
        Pattern assignment = Pattern.compile("\\b" + Pattern.quote(variable) + "\\s*[-+*/]?=(?!=)");
        return event.edges().stream()
                .anyMatch(edge -> assignment.matcher(edge.transition().label()).find());
    }

    private Expr.Call event() {
        return expressions.call(tokens.name("an event"));
    }

    private Rule.Effect send(List<KindPlan> kinds, Expr.Call call, Function<Cue, List<Actor>> recipients) {
        Map<KindPlan, Function<Cue, Agenda.Message>> writers = new LinkedHashMap<>();
        for (KindPlan kind : kinds) {
            Signal event = kind.machine(call.span()).event(call.function());
            List<Term<Cue>> arguments = scope.typer().arguments(call, event.formals());
            scope.cast().note(kind, Duty.Sort.SENDS, event.name(), where.description());
            writers.put(
                    kind,
                    cue -> new Agenda.Message(
                            event,
                            arguments.stream()
                                    .map(term -> cue.value(term, event.name()))
                                    .toList()));
        }
        return doing(cue -> {
            Map<KindPlan, Agenda.Message> messages = new HashMap<>();
            writers.forEach((kind, writer) -> messages.put(kind, writer.apply(cue)));
            cue.world().agenda.post(() -> recipients.apply(cue), messages, cue.self(), where);
        });
    }

    private Rule.Effect spawn() {
        Placement placement = Placement.read(tokens, scope, where);
        Expr.Name name = tokens.accept("in") ? tokens.name("a state of the game") : null;
        Node state =
                name == null ? null : scope.cast().game().machine(name.span()).state(name);
        return (cue, scene) -> {
            Optional<OpenScene> home = state == null
                    ? Optional.of(scene.ofGame())
                    : cue.world().game.sceneOf(state);
            home.ifPresentOrElse(
                    open -> placement.perform(cue, open),
                    () -> cue.fault(
                            placement.kind().name() + " cannot be spawned in " + state + ", which is not active"));
            return cue;
        };
    }

    private Rule.Effect destroy(Expr.Name word) {
        Subject subject = tokens.at("other") ? Subject.of(tokens.name("other"), scope) : Subject.self(scope);
        if (subject.kinds().contains(scope.cast().game())) {
            throw new LabelException("The game itself cannot be destroyed", word.span());
        }
        return doing(cue -> subject.finder().apply(cue).ifPresent(cue.world().agenda::doom));
    }

    private Rule.Effect sound(Expr.Name name) {
        if (Sound.isFile(name.name())) {
            scope.cast().files.putIfAbsent(name.name(), where);
            return doing(cue -> cue.world().sounds.add(name.name()));
        }
        List<String> known = Arrays.stream(Sound.values()).map(Sound::word).toList();
        Sound sound = Sound.named(name.name())
                .orElseThrow(() -> new LabelException(
                        Names.unknown(
                                name.name(),
                                "one of the sounds " + Names.listed(known, "and") + ", nor a .wav file",
                                known),
                        name.span()));
        return doing(cue -> cue.world().sounds.add(sound.word()));
    }

    private Rule.Effect let(Expr.Name name) {
        tokens.expect("=");
        Term<Cue> value = scope.typer().term(expressions.expression());
        scope = scope.with(name.name(), value.type());
        return (cue, scene) -> cue.with(name.name(), cue.value(value, name.name()));
    }

    private static Rule.Effect reseed(Term<Cue> seed) {
        return doing(cue -> cue.self().reseed(Dice.seedOf(cue.value(seed, "the seed"))));
    }
}
