package org.playchart.importer.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.StateDetails;
import org.playchart.chart.StateKind;
import org.playchart.chart.Variable;
import org.playchart.geometry.Box;

/** A state of a chart being imported, with its texts as the source has them. Compared by identity. */
public final class ImportedState {
    /** Actions, their line in the source, and their place among the state's others, if the source numbers them. */
    public record ActionText(int line, String text, double order) {
        public ActionText(int line, String text) {
            this(line, text, Double.MAX_VALUE);
        }
    }

    /** Words that are drawn inside a state, with their box from its top left corner. */
    public record LooseText(String text, Box box) {}

    public String id;
    public final int line;
    public final List<ImportedState> children = new ArrayList<>();
    public final List<ImportedTransition> transitions = new ArrayList<>();
    public final List<ActionText> entry = new ArrayList<>();
    public final List<ActionText> exit = new ArrayList<>();
    /** Where it starts, or a history's default, and the actions on the way. */
    public final List<ImportedState> initial = new ArrayList<>();

    public final List<ActionText> initialActions = new ArrayList<>();
    public String name;
    public StateKind kind = StateKind.PLAIN;
    public final List<Variable> variables = new ArrayList<>();

    /** Its entry and exit actions and its note are ignored, as they are gathered separately. */
    public StateDetails details = StateDetails.NONE;

    /** Where the source draws it, from its parent's top left corner. */
    public @Nullable Box box;

    /** Whether the source draws it with its inside hidden. */
    public boolean collapsed;

    public final List<LooseText> looseTexts = new ArrayList<>();

    @Nullable
    ImportedState freezes;

    boolean overlay;

    /** The root is its own parent. */
    private ImportedState parent = this;

    ImportedState(String id, String name, int line) {
        this.id = id;
        this.name = name;
        this.line = line;
    }

    public ImportedState parent() {
        return parent;
    }

    public boolean isRoot() {
        return parent.equals(this);
    }

    /** Whether the other is this one or lies inside it. */
    public boolean contains(ImportedState other) {
        ImportedState state = other;
        while (!state.equals(this) && !state.isRoot()) {
            state = state.parent;
        }
        return state.equals(this);
    }

    /** Whether the two lie in different regions of one parallel state. A history stands for anything in its parent. */
    public boolean isInOtherRegionThan(ImportedState second) {
        ImportedState one = kind.isHistory() ? parent : this;
        ImportedState other = second.kind.isHistory() ? second.parent : second;
        ImportedState common = one;
        while (!common.contains(other)) {
            common = common.parent;
        }
        return common.kind == StateKind.PARALLEL && !common.equals(one) && !common.equals(other);
    }

    boolean isInOverlay() {
        return overlay || (!isRoot() && parent.isInOverlay());
    }

    public Optional<ImportedState> child(String wanted) {
        return children.stream().filter(child -> child.name.equals(wanted)).findFirst();
    }

    /** It must not contain its new parent. */
    public void moveInto(ImportedState outer) {
        parent.children.remove(this);
        parent = outer;
        outer.children.add(this);
    }

    void replaceWithChildren() {
        int place = parent.children.indexOf(this);
        parent.children.remove(place);
        parent.children.addAll(place, children);
        children.forEach(child -> child.parent = parent);
    }

    /** The names from the top down. */
    String path() {
        return parent.isRoot() ? name : parent.path() + "/" + name;
    }

    /** The states round it, from its parent out to the root. */
    public List<ImportedState> ancestors() {
        List<ImportedState> ancestors = new ArrayList<>();
        for (ImportedState state = this; !state.isRoot(); state = state.parent) {
            ancestors.add(state.parent);
        }
        return ancestors;
    }

    /** Whether exactly one state inside it is active while it is. */
    public boolean isCompound() {
        return kind == StateKind.PLAIN && !children.isEmpty();
    }

    /** Whether it, or a state around it, is collapsed. */
    public boolean hidesItsInside() {
        return collapsed || ancestors().stream().anyMatch(outer -> outer.collapsed);
    }
}
