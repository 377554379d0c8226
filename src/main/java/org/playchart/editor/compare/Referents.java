package org.playchart.editor.compare;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.playchart.chart.Place;
import org.playchart.editor.references.Declaration;
import org.playchart.editor.references.NameReference;
import org.playchart.editor.references.NameResolver;
import org.playchart.editor.references.TextSite;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;

/** Finds the things of a {@link ProjectTree} that the names in its texts mean. */
public final class Referents {
    private final ProjectTree tree;
    private final NameResolver resolver;

    public Referents(ProjectTree tree) {
        this(tree, tree.project());
    }

    public Referents(Project project) {
        this(ProjectTree.of(project), project);
    }

    private Referents(ProjectTree tree, Project project) {
        this.tree = tree;
        resolver = new NameResolver(project);
    }

    public ProjectTree tree() {
        return tree;
    }

    public NameResolver resolver() {
        return resolver;
    }

    /** The thing's path. A test is played only to tell a wanted variable from others of its name. */
    public Optional<List<String>> of(NameReference reference, TextSite site, Predicate<List<String>> wanted) {
        return switch (reference.role()) {
            case KEYWORD, FUNCTION, KEY, LOCAL -> Optional.empty();
            case STATE ->
                resolver.state(reference, site)
                        .map(state -> ProjectTree.state(
                                state.place().chart(), state.place().state()));
            default ->
                resolver.meant(reference, site, candidate -> wanted.test(path(candidate)))
                        .map(this::path)
                        .or(() -> onStage(reference, site));
        };
    }

    /** A place has only its kind's name. */
    public String kindId(Place.OnStage place) {
        return resolver.project()
                .stage()
                .flatMap(stage -> stage.kind(place.kind()))
                .map(ActorKind::id)
                .orElse("");
    }

    private Optional<List<String>> onStage(NameReference reference, TextSite site) {
        NameReference.NameRole role = reference.role();
        Optional<List<String>> kind = resolver.project()
                .stage()
                .filter(unused -> role == NameReference.NameRole.KIND || role == NameReference.NameRole.OWNER)
                .flatMap(stage -> stage.kind(reference.name()))
                .map(found -> Nodes.within(ProjectTree.KINDS, found.id()))
                .or(() -> role == NameReference.NameRole.KIND ? tile(reference.name()) : Optional.empty());
        return kind.or(() -> resolver.kind(reference, site)
                .filter(unused -> role == NameReference.NameRole.PROP
                        || role == NameReference.NameRole.VALUE
                        || role == NameReference.NameRole.KIND)
                .flatMap(owner -> owner.props().stream()
                        .filter(prop -> prop.name().equals(reference.name()))
                        .findFirst()
                        .map(prop -> Nodes.within(ProjectTree.KINDS, owner.id(), "props", prop.id()))));
    }

    private List<String> path(Declaration declaration) {
        List<String> chart = List.of(ProjectTree.CHARTS, declaration.chart());
        List<String> thing = switch (declaration.category()) {
            case EVENT -> item(Nodes.within(chart, "events"), declaration.index());
            case INPUT -> item(Nodes.within(chart, "inputs"), declaration.index());
            case COMMAND -> item(Nodes.within(chart, "commands"), declaration.index());
            case ENUM -> item(List.of("enums"), declaration.index());
            case VARIABLE ->
                Nodes.within(
                        chart,
                        ProjectTree.VARIABLES,
                        Nodes.list(tree.field(
                                        ProjectTree.state(declaration.chart(), declaration.state()),
                                        ProjectTree.orderOf(ProjectTree.VARIABLES)))
                                .get(declaration.index())
                                .toString());
        };
        return declaration.member() == Declaration.ITSELF
                ? thing
                : item(
                        Nodes.within(
                                thing, declaration.category() == Declaration.Category.ENUM ? "values" : "parameters"),
                        declaration.member());
    }

    private List<String> item(List<String> list, int index) {
        return Nodes.within(
                list, Nodes.list(tree.field(list, ProjectTree.ORDER)).get(index).toString());
    }

    /** The first tile of a name stands for all of them, as they are renamed together. A tag names no one thing. */
    private Optional<List<String>> tile(String word) {
        return resolver.project()
                .stage()
                .filter(stage -> stage.tiles().stream()
                                .noneMatch(tile -> tile.tags().contains(word))
                        && stage.kinds().stream().noneMatch(kind -> kind.tags().contains(word)))
                .flatMap(stage -> stage.tiles().stream()
                        .filter(tile -> tile.name().equals(word))
                        .findFirst())
                .map(tile -> ProjectTree.tile(tile.id()));
    }
}
