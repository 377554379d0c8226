package org.playchart.editor.links;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.playchart.chart.Generated;
import org.playchart.chart.Input;
import org.playchart.chart.Place;
import org.playchart.chart.State;
import org.playchart.chart.TypeTable;
import org.playchart.chart.Variable;
import org.playchart.compiler.CompiledState;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.TypeChoices;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.references.Declaration;
import org.playchart.editor.references.NameReference;
import org.playchart.editor.references.NameResolver;
import org.playchart.editor.references.TextSite;
import org.playchart.editor.references.Usages;
import org.playchart.language.LabelException;
import org.playchart.language.Names;
import org.playchart.language.Span;
import org.playchart.language.evaluation.ConstantEvaluator;

/** What the texts inside a state need from the chart around it: the inputs, events and commands of the chart that it becomes. */
final class ExtractedNames {
    private static final Pattern ASSIGNMENT = Pattern.compile("\\s*[-+*/]?=(?!=)");
    private static final Pattern IN = Pattern.compile("\\bin\\s*\\(\\s*$");

    final Map<String, Input> inputs = new LinkedHashMap<>();
    final Map<String, String> bindings = new HashMap<>();
    final Set<String> events = new HashSet<>();
    final Set<String> commands = new HashSet<>();
    private final ExtractionRules rules;
    private final EditorState editor;
    private final NameResolver resolver;

    ExtractedNames(ExtractionRules rules, NameResolver resolver) {
        this.rules = rules;
        this.editor = rules.editor();
        this.resolver = resolver;
    }

    /** Whether the text goes to the new chart. */
    boolean moves(TextSite site) {
        if (!editor.isRoot(site.chart()) || !editor.outline().hasState(site.state())) {
            return false;
        }
        State host = rules.host();
        String place = site.place().description();
        return rules.isInside(site.state())
                || (site.state().equals(host.id())
                        && site.kind().isEmpty()
                        && (site.place() instanceof Place.AtTransition at
                                ? rules.moving().contains(editor.outline().transition(at.transition()))
                                : place.equals(host.name() + ", initial arrow")
                                        || place.startsWith(host.name() + ", variable ")));
    }

    /** Notes what a name in such a text needs. A test of a state outside is replaced by an input. */
    Optional<Usages.Replacement> take(NameReference reference, TextSite site) {
        switch (reference.role()) {
            case EVENT -> events.add(reference.name());
            case COMMAND -> commands.add(reference.name());
            case VALUE -> resolver.declaration(reference, site).ifPresent(found -> value(found, reference, site));
            default -> {}
        }
        return resolver.state(reference, site)
                .filter(state -> !resolver.compiled(editor.chart())
                        .stateWithId(rules.host().id())
                        .orElseThrow()
                        .contains(state))
                .map(state -> outerState(reference, site, state));
    }

    private void value(Declaration found, NameReference reference, TextSite site) {
        if (!editor.isRoot(found.chart())) {
            return;
        }
        if (found.category() == Declaration.Category.INPUT) {
            Input input = editor.chart().inputs().get(found.index());
            add(input.name(), input.type(), input.initial(), input.name());
        } else if (!editor.outline().isWithin(found.state(), rules.host().id())) {
            Variable variable = editor.state(found.state()).variables().get(found.index());
            if (Generated.is(variable.id())) {
                throw rules.refusal("What stays gone in it is remembered by "
                        + editor.state(found.state()).name()
                        + ", and a linked chart would forget that when it is left. Untick Stays gone first");
            }
            String owner = variable.name() + ", which belongs to "
                    + editor.state(found.state()).name();
            String advice = ". Move " + variable.name() + " into "
                    + rules.host().name() + ", or raise an event and do this outside";
            if (ASSIGNMENT
                    .matcher(reference.span().source())
                    .region(reference.span().end(), reference.span().source().length())
                    .lookingAt()) {
                throw rules.refusal(site.place().description() + " changes " + owner
                        + ", and a chart can only read what is outside it" + advice);
            } else if (variable.bagOf().isPresent()) {
                throw rules.refusal(site.place().description() + " uses the bag " + owner
                        + ", and a bag cannot be an input" + advice);
            }
            add(variable.name(), variable.type(), constant(variable), variable.name());
        }
    }

    private String constant(Variable variable) {
        try {
            return ConstantEvaluator.value(
                            variable.initial(),
                            TypeTable.named(
                                    variable.type(),
                                    resolver.compiled(editor.chart()).enums()))
                    .spelled();
        } catch (LabelException computed) {
            return TypeChoices.zero(editor, variable.type());
        }
    }

    private Usages.Replacement outerState(NameReference reference, TextSite site, CompiledState state) {
        Span name = reference.span();
        Matcher call = IN.matcher(name.source().substring(0, name.start()));
        if (!call.find()) {
            throw rules.refusal(site.place().description() + " waits for, or times, " + state.name()
                    + ", which would be in another chart");
        }
        String test = "in(" + Names.spelled(resolver.shortestName(editor.chart(), state)) + ")";
        String input = bindings.keySet().stream()
                .filter(known -> test.equals(bindings.get(known)))
                .findFirst()
                .orElseGet(() -> FreshNames.names("in" + state.name().replaceAll("[^\\p{L}\\p{Nd}_]", ""), "")
                        .filter(free -> !inputs.containsKey(free)
                                && Usages.where(
                                                editor.project(),
                                                (other, where) -> other.name().equals(free))
                                        .isEmpty()
                                && FreshNames.valueName(free, editor.outline()).equals(free))
                        .findFirst()
                        .orElseThrow());
        add(input, "bool", "false", test);
        return new Usages.Replacement(
                new Span(name.source(), call.start(), name.source().indexOf(')', name.end()) + 1), input);
    }

    private void add(String name, String type, String initial, String binding) {
        inputs.computeIfAbsent(name, unused -> new Input(FreshNames.id("i"), name, type, initial, null));
        bindings.put(name, binding);
    }
}
