package org.playchart.stage.world;

import java.util.List;
import org.playchart.compiler.CompiledCommand;
import org.playchart.language.evaluation.Term;

/** A compiled rule with one trigger. Compared by identity, as scenes remember things for each rule. */
public final class CompiledRule {
    /** What a rule waits for. */
    public sealed interface RuleCause {}

    public record Start() implements RuleCause {}

    public record Press(String key) implements RuleCause {}

    public record Release(String key) implements RuleCause {}

    public record Click() implements RuleCause {}

    public record ClickOn(List<CompiledKind> kinds) implements RuleCause {}

    public record Touch(TargetGroup targets) implements RuleCause {
        public List<CompiledKind> kinds() {
            return targets.kinds();
        }
    }

    public record When(Term<EvaluationContext> condition) implements RuleCause {}

    public record Every(Term<EvaluationContext> delay) implements RuleCause {}

    /** {@code names} are those of the command's parameters that the rule reads. */
    public record Call(CompiledCommand command, List<String> names) implements RuleCause {}

    /** A compiled effect. */
    public interface EffectStep {
        /** Returns the context for the effects that follow, which {@code let} adds to. */
        EvaluationContext perform(EvaluationContext context, OpenScene scene);
    }

    public final RuleCause trigger;

    /** The trigger as it was typed. */
    public final String triggerText;

    public final Term<EvaluationContext> guard;
    public final RuleEffects summary;
    public final String text;

    private final List<EffectStep> effects;

    public CompiledRule(
            String text,
            RuleCause trigger,
            String triggerText,
            Term<EvaluationContext> guard,
            List<EffectStep> effects,
            RuleEffects summary) {
        this.triggerText = triggerText;
        this.summary = summary;
        this.text = text;
        this.trigger = trigger;
        this.guard = guard;
        this.effects = effects;
    }

    /** Whether the compiler made it for a door's placement. */
    boolean isDoor() {
        return guard instanceof SourcedTerm sourced && sourced.source() instanceof SourcedTerm.IsDoor;
    }

    boolean allows(EvaluationContext context) {
        return guard.holds(context);
    }

    void perform(EvaluationContext first, OpenScene scene) {
        EvaluationContext context = first;
        for (EffectStep effect : effects) {
            context = effect.perform(context, scene);
        }
    }

    void attempt(EvaluationContext context, OpenScene scene) {
        if (allows(context)) {
            perform(context, scene);
        }
    }
}
