package org.playchart.editor.edit;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The ids of the selected states and transitions, in the order they were picked. */
public record Selection(List<String> states, List<String> transitions) {
    public static final Selection NONE = new Selection(List.of(), List.of());

    public Selection {
        states = List.copyOf(states);
        transitions = List.copyOf(transitions);
    }

    public static Selection ofState(String id) {
        return ofStates(List.of(id));
    }

    public static Selection ofStates(List<String> ids) {
        return new Selection(ids, List.of());
    }

    public static Selection ofTransition(String id) {
        return new Selection(List.of(), List.of(id));
    }

    public int size() {
        return states.size() + transitions.size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public Optional<String> onlyState() {
        return size() == 1 ? states.stream().findFirst() : Optional.empty();
    }

    public Optional<String> onlyTransition() {
        return size() == 1 ? transitions.stream().findFirst() : Optional.empty();
    }

    /** With what the other holds added, or taken away where both hold it. */
    public Selection toggled(Selection other) {
        return new Selection(toggled(states, other.states), toggled(transitions, other.transitions));
    }

    private static List<String> toggled(List<String> ids, List<String> others) {
        Set<String> toggled = new LinkedHashSet<>(ids);
        for (String id : others) {
            if (!toggled.remove(id)) {
                toggled.add(id);
            }
        }
        return List.copyOf(toggled);
    }
}
