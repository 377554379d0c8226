package org.playchart.editor.compare;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.playchart.editor.character.ClipEdits;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.references.NameReference;
import org.playchart.editor.references.NameResolver;
import org.playchart.editor.references.PathFollower;
import org.playchart.editor.references.Usages;
import org.playchart.language.Names;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Stage;

/**
 * Makes the texts of one version call things as another version does. Two versions that are respelled alike differ in
 * a text only where someone has edited it, and a new use follows the other side's rename.
 */
public final class Respelling {
    private final ProjectTree target;
    private final NameResolver resolver;

    public Respelling(ProjectTree target) {
        this.target = target;
        resolver = new NameResolver(target.project());
    }

    /** Its things keep their own names, so the result is only for comparing. */
    public Project of(Referents version) {
        return of(version, version);
    }

    /** A name that means nothing in the version is looked up in the one that it came from. */
    public Project of(Referents version, Referents origin) {
        PathFollower states =
                new PathFollower(version.resolver(), resolver, (state, chart) -> chart.stateWithId(state.id()));
        Project project = version.resolver().project();
        Project respelled = Usages.rewritten(project, (reference, site) -> {
            Optional<Usages.Replacement> path = states.respelled(reference, site);
            if (reference.role() == NameReference.NameRole.STATE) {
                return path;
            }
            Optional<String> name = version.of(reference, site, thing -> isRenamed(thing, reference, origin))
                    .or(() -> origin.of(reference, site, thing -> false))
                    .filter(thing -> isRenamed(thing, reference, origin))
                    .map(thing -> spelled(thing, origin));
            return path.map(owned -> new Usages.Replacement(
                            owned.span(),
                            owned.text()
                                            .substring(
                                                    0,
                                                    owned.text().length()
                                                            - reference.name().length())
                                    + name.orElse(reference.name())))
                    .or(() -> name.map(text -> new Usages.Replacement(reference.span(), text)));
        });
        Map<String, String> charts = new HashMap<>();
        project.charts()
                .forEach(chart -> resolver.project()
                        .chartWithId(chart.id())
                        .ifPresent(now -> charts.putIfAbsent(chart.name(), now.name())));
        return withClipsRenamed(Usages.withChartsRenamed(respelled, charts));
    }

    private Project withClipsRenamed(Project project) {
        Project respelled = project;
        for (ActorKind kind : project.stage().map(Stage::kinds).orElse(List.of())) {
            Map<String, String> names = new HashMap<>();
            kind.clips()
                    .forEach(clip -> names.put(
                            clip.name(),
                            target.text(
                                    Nodes.within(ProjectTree.KINDS, kind.id(), "clips", clip.id()), ProjectTree.NAME)));
            names.entrySet()
                    .removeIf(
                            name -> name.getValue().isEmpty() || name.getValue().equals(name.getKey()));
            if (!names.isEmpty()) {
                respelled = new ClipEdits(kind.name())
                        .withUsesRenamed(EditorState.of(respelled), names)
                        .project();
            }
        }
        return respelled;
    }

    /** What is gone has its first name again, so that renaming it is no edit of the texts that went with it. */
    private String name(List<String> thing, Referents origin) {
        return (target.has(thing) ? target : origin.tree()).text(thing, ProjectTree.NAME);
    }

    private boolean isRenamed(List<String> thing, NameReference reference, Referents origin) {
        String name = name(thing, origin);
        // The old name of a tile may still stand for others.
        return !name.isEmpty()
                && !name.equals(reference.name())
                && !(Nodes.step(thing, 1).equals("tiles")
                        && resolver.project().stage().stream()
                                .flatMap(Stage::tileWords)
                                .anyMatch(reference.name()::equals));
    }

    private String spelled(List<String> thing, Referents origin) {
        String name = name(thing, origin);
        return List.of("events", "commands").contains(Nodes.step(thing, 1)) ? Names.spelled(name) : name;
    }
}
