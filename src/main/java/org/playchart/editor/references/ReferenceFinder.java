package org.playchart.editor.references;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Variable;
import org.playchart.editor.references.NameReference.NameRole;
import org.playchart.language.Span;
import org.playchart.language.syntax.Action;
import org.playchart.language.syntax.ActionParser;
import org.playchart.language.syntax.ArgumentKind;
import org.playchart.language.syntax.Effect;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.ExpressionParser;
import org.playchart.language.syntax.Label;
import org.playchart.language.syntax.ParseResult;
import org.playchart.language.syntax.PlacementOptions;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.language.syntax.RuleSyntax;
import org.playchart.language.syntax.RuleTrigger;
import org.playchart.language.syntax.StageFunction;
import org.playchart.language.syntax.Trigger;
import org.playchart.play.Instruction;
import org.playchart.play.ScriptLineSyntax;

/** Walks a syntax tree, and collects each name in it with its role. */
final class ReferenceFinder implements Effect.Visitor {
    private final Map<Integer, NameReference> found = new TreeMap<>();
    /** The names that the text itself declares. */
    private final Map<String, NameReference> bound = new HashMap<>();
    /** The kind that {@code other} stands for. */
    private String touched = "";

    static List<NameReference> read(String text, Grammar grammar) {
        ReferenceFinder reader = new ReferenceFinder();
        Span whole = Span.whole(text);
        return switch (grammar) {
            case TYPE -> {
                Span name = text.startsWith(Variable.BAG_OF)
                        ? new Span(text, Variable.BAG_OF.length(), text.length())
                        : whole;
                yield List.of(new NameReference(name, name.text().strip(), NameRole.TYPE, "", ""));
            }
            case KIND -> List.of(new NameReference(whole, text.strip(), NameRole.KIND, "", ""));
            case EVENT -> reader.read(ExpressionParser.read(text), name -> reader.named(name, NameRole.EVENT, ""));
            case COMMAND -> reader.read(ExpressionParser.read(text), name -> reader.named(name, NameRole.COMMAND, ""));
            case LABEL -> reader.read(Label.read(text), reader::label);
            case ACTIONS -> reader.read(ActionParser.read(text), reader::actions);
            case EXPRESSION -> reader.read(ExpressionParser.read(text), reader::value);
            case TEMPLATE -> reader.read(ExpressionParser.readTemplate(text), reader::value);
            case RULE -> reader.read(RuleSyntax.read(text), reader::rule);
            case PLACEMENT -> reader.read(PlacementSyntax.read(text), reader::placement);
            case SCRIPT ->
                reader.read(ScriptLineSyntax.read(text), reader::step).stream()
                        .filter(name -> name.role() != NameRole.KEYWORD)
                        .toList();
        };
    }

    private <T> List<NameReference> read(ParseResult<T> parsed, Consumer<T> walker) {
        parsed.keywords().forEach(word -> add(new Expr.Name(word.text(), word), NameRole.KEYWORD));
        walker.accept(parsed.tree());
        parsed.skipped().forEach(this::value);
        return List.copyOf(found.values());
    }

    private void label(Label label) {
        for (Trigger trigger : label.triggers()) {
            if (trigger instanceof Trigger.Event event) {
                add(event.name(), NameRole.EVENT);
                event.parameters()
                        .forEach(name -> bind(
                                name, NameRole.EVENT_PARAMETER, event.name().name()));
            } else if (trigger instanceof Trigger.Done done) {
                argument(done.state(), ArgumentKind.STATE);
            } else if (trigger instanceof Trigger.Timer timer) {
                value(timer.delay());
            }
        }
        value(label.guard());
        actions(label.actions());
    }

    private void actions(List<Action> actions) {
        for (Action action : actions) {
            if (action instanceof Action.Assign assign) {
                value(assign.target());
                value(assign.value());
            } else if (action instanceof Action.Invoke invoke) {
                call(invoke.command(), NameRole.COMMAND, NameRole.COMMAND_PARAMETER, "");
            } else if (action instanceof Action.Raise raise) {
                event(raise.event(), "");
            } else if (action instanceof Action.Send send) {
                event(send.event(), "");
                value(send.delay());
            } else if (action instanceof Action.Cancel cancel) {
                add(cancel.event(), NameRole.EVENT);
            } else if (action instanceof Action.If branch) {
                value(branch.condition());
                actions(branch.then());
                actions(branch.otherwise());
            } else {
                value(action instanceof Action.Log log ? log.text() : ((Action.Reseed) action).seed());
            }
        }
    }

    private void step(ScriptLineSyntax step) {
        Instruction ready = step instanceof ScriptLineSyntax.Ready known ? known.instruction() : null;
        if (step instanceof ScriptLineSyntax.Send send) {
            event(send.event(), "");
        } else if (step instanceof ScriptLineSyntax.Assign assign) {
            changed(assign.target());
            value(assign.value());
        } else if (step instanceof ScriptLineSyntax.ForActor forActor) {
            step(forActor.step());
        } else if (step instanceof ScriptLineSyntax.From from) {
            add(from.state(), NameRole.STATE);
        } else if (ready instanceof Instruction.ExpectActive active) {
            active.leaves().forEach(state -> add(state, NameRole.STATE));
        } else if (ready instanceof Instruction.ExpectTrue expected) {
            value(expected.condition());
        }
    }

    /** A variable, or one count of a bag, as in {@code pack[Key]}. */
    private void changed(Expr.Name target) {
        Span span = target.span();
        int bracket = span.start() + span.text().indexOf('[');
        if (bracket <= span.start() || !span.text().endsWith("]")) {
            target(target);
            return;
        }
        for (Span part : List.of(
                new Span(span.source(), span.start(), bracket), new Span(span.source(), bracket + 1, span.end() - 1))) {
            target(new Expr.Name(part.text(), part));
        }
    }

    /** A script names a linked chart's variable as in {@code Wolves.got}. */
    private void target(Expr.Name name) {
        Span span = name.span();
        int dot = span.text().lastIndexOf('.');
        Span last = new Span(span.source(), span.start() + dot + 1, span.end());
        add(
                dot < 0 ? name : new Expr.Name(last.text(), last),
                NameRole.VALUE,
                span.text().substring(0, Math.max(0, dot)),
                "");
    }

    private void rule(RuleSyntax rule) {
        for (Expr.Call trigger : rule.triggers()) {
            ArgumentKind kind =
                    RuleTrigger.of(trigger).map(known -> known.argument).orElse(ArgumentKind.VALUE);
            add(trigger.function(), NameRole.KEYWORD);
            for (Expr argument : trigger.children()) {
                argument(argument, kind);
                touched = kind == ArgumentKind.ACTOR_KIND ? nameOf(argument) : touched;
            }
        }
        value(rule.guard());
        rule.clauses().forEach(clause -> clause.effect().accept(this));
    }

    @Override
    public void send(Effect.Send send) {
        Expr recipient = send.recipient();
        event(send.event(), recipient == null ? "" : owner(recipient, send.all() ? NameRole.KIND : NameRole.OWNER));
    }

    @Override
    public void spawn(Effect.Spawn spawn) {
        placement(spawn.placement());
        named(spawn.state(), NameRole.STATE, NameReference.GAME);
    }

    @Override
    public void destroy(Effect.Destroy destroy) {
        named(destroy.other(), NameRole.KEYWORD, "");
    }

    @Override
    public void sound(Effect.Sound sound) {
        add(sound.name(), NameRole.SOUND);
    }

    @Override
    public void assign(Effect.Assign assign) {
        Expr.Name owner = assign.owner();
        add(assign.target(), NameRole.VALUE, owner == null ? "" : owner(owner, NameRole.OWNER), "");
        value(assign.value());
    }

    @Override
    public void knockback(Effect.Knockback knockback) {
        value(knockback.distance());
    }

    @Override
    public void respawn(Effect.Respawn respawn) {
        named(respawn.other(), NameRole.KEYWORD, "");
    }

    @Override
    public void checkpoint(Effect.Checkpoint checkpoint) {}

    @Override
    public void let(Effect.Let let) {
        value(let.value());
        bind(let.name(), NameRole.LOCAL, "");
    }

    @Override
    public void reseed(Effect.Reseed reseed) {
        value(reseed.seed());
    }

    private void placement(PlacementSyntax placement) {
        value(placement.count());
        value(placement.rows());
        Map<String, NameReference> outer = Map.copyOf(bound);
        PlacementSyntax.COUNTERS.forEach(name -> bind(new Expr.Name(name, Span.whole("")), NameRole.LOCAL, ""));
        call(placement.kind(), NameRole.KIND, NameRole.PROP, "");
        bound.clear();
        bound.putAll(outer);
        PlacementOptions options = placement.options();
        value(options.condition());
        Optional.ofNullable(options.door()).ifPresent(door -> {
            add(door.traveller(), NameRole.KIND);
            add(door.event(), NameRole.EVENT);
        });
        Optional.ofNullable(options.staysGone()).ifPresent(gone -> value(gone.flag()));
    }

    private void event(Expr.Call event, String owner) {
        call(event, NameRole.EVENT, NameRole.EVENT_PARAMETER, owner);
    }

    private void call(Expr.Call call, NameRole callee, NameRole parameter, String owner) {
        add(call.function(), callee, owner, "");
        for (Expr.Argument argument : call.arguments()) {
            Optional.ofNullable(argument.name())
                    .ifPresent(
                            name -> add(name, parameter, owner, call.function().name()));
            value(argument.value());
        }
    }

    private void value(@Nullable Expr expression) {
        if (expression instanceof Expr.Name name) {
            NameReference meant = bound.get(name.name());
            add(name, meant == null ? NameRole.VALUE : meant.role(), "", meant == null ? "" : meant.callee());
        } else if (expression instanceof Expr.Member member) {
            named(member, NameRole.VALUE, "");
        } else if (expression instanceof Expr.Call call) {
            ArgumentKind kind =
                    StageFunction.of(call).map(function -> function.arguments).orElse(ArgumentKind.VALUE);
            add(call.function(), NameRole.FUNCTION);
            call.arguments().forEach(argument -> value(argument.name()));
            call.children().forEach(argument -> argument(argument, kind));
        } else if (expression != null) {
            expression.children().forEach(this::value);
        }
    }

    private void argument(@Nullable Expr argument, ArgumentKind kind) {
        Consumer<Expr> walker = switch (kind) {
            case FIXED -> word -> {};
            case VALUE -> this::value;
            case STATE -> state -> named(state, NameRole.STATE, "");
            case ACTOR_KIND -> name -> named(name, NameRole.KIND, "");
            case KEY -> key -> named(key, NameRole.KEY, "");
            case COMMAND -> command -> command.asCall().ifPresent(this::handled);
        };
        Optional.ofNullable(argument).ifPresent(walker);
    }

    private void handled(Expr.Call command) {
        add(command.function(), NameRole.COMMAND);
        command.children()
                .forEach(parameter -> parameter
                        .asName()
                        .ifPresent(name -> bind(
                                name,
                                NameRole.COMMAND_PARAMETER,
                                command.function().name())));
    }

    /** An expression that should be a name, perhaps after an owner and a dot. */
    private void named(@Nullable Expr expression, NameRole role, String owner) {
        if (expression instanceof Expr.Member member) {
            add(member.member(), role, owner(member.owner(), NameRole.OWNER), "");
        } else if (expression != null) {
            expression.asName().ifPresentOrElse(name -> add(name, role, owner, ""), () -> value(expression));
        }
    }

    /** Walks what stands before a dot, and returns the kind or enum that it means. */
    private String owner(Expr owner, NameRole role) {
        named(owner, role, "");
        String name = nameOf(StageFunction.NEAREST.argumentIn(owner).orElse(owner));
        return name.equals("other") ? touched : name;
    }

    private static String nameOf(Expr expression) {
        return expression.asName().map(Expr.Name::name).orElse(expression.span().text());
    }

    private void bind(Expr.Name name, NameRole role, String callee) {
        bound.put(name.name(), new NameReference(name.span(), name.name(), role, "", callee));
        add(name, role, "", callee);
    }

    private void add(Expr.Name name, NameRole role) {
        add(name, role, "", "");
    }

    private void add(Expr.Name name, NameRole role, String owner, String callee) {
        if (name.span().start() < name.span().end()) {
            found.put(name.span().start(), new NameReference(name.span(), name.name(), role, owner, callee));
        }
    }
}
