package org.playchart.editor.merge;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.compare.Referents;
import org.playchart.editor.compare.Respelling;
import org.playchart.editor.compare.Wording;
import org.playchart.editor.edit.StageEdits;
import org.playchart.json.JsonField;
import org.playchart.language.Names;
import org.playchart.project.Conflict;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;
import org.playchart.project.generated.StageDeclarations;
import org.playchart.stage.Stage;

/**
 * Two designers' versions of a project as one.
 *
 * @param project holds both sides' work, and the conflicts that are left
 * @param remarks sentences on what the merge has decided itself
 */
public record ProjectMerge(Project project, List<String> remarks) {
    /** The tree that one pass gives. */
    private record Draft(Versions versions, ProjectTree tree, MergeLog log) {}

    /** Unless there is a conflict, the result is the same with the sides swapped. */
    public static ProjectMerge of(Optional<Project> base, Project mine, Project theirs) {
        SettledRivals sides = base.map(project -> SettledRivals.reopened(project, mine, theirs))
                .orElse(new SettledRivals(mine, theirs));
        return ofSides(base, sides.mine(), sides.theirs());
    }

    private static ProjectMerge ofSides(Optional<Project> base, Project mine, Project theirs) {
        String own = ProjectFile.text(mine);
        String other = ProjectFile.text(theirs);
        String old = base.map(ProjectFile::text).orElse("");
        if (own.equals(other) || old.equals(other) || old.equals(own)) {
            return new ProjectMerge(old.equals(own) ? theirs : mine, List.of());
        }
        MergeSide first = own.compareTo(other) < 0 ? MergeSide.MINE : MergeSide.THEIRS;
        Versions versions = new Versions(
                base.map(project -> mine.stage().isPresent()
                                        && theirs.stage().isPresent()
                                        && project.stage().isEmpty()
                                ? withFirstStage(project, mine, theirs)
                                : project)
                        .map(ProjectTree::of)
                        .orElseGet(() -> new ProjectTree(new LinkedHashMap<>())),
                ProjectTree.of(mine),
                ProjectTree.of(theirs),
                first);
        ProjectMerge merge;
        try {
            List<String> united = new ArrayList<>();
            merge = merged(Identities.matched(versions, united), united, SettledConflicts.of(base, mine, theirs));
        } catch (JsonField.Invalid impossible) {
            // The format allows each side, but not the two together.
            Conflict.Part whole = new Conflict.Part(
                    List.of(), Deletions.KEPT, ProjectTree.of(theirs).root());
            merge = new ProjectMerge(
                    mine.withConflicts(
                            List.of(new Conflict(Conflict.Cause.EDITS, "The whole project", List.of(whole)))),
                    List.of(impossible.getMessage()));
        }
        // A conflict that was open before is settled if either side has settled it.
        Stream<Conflict> open = Stream.concat(mine.conflicts().stream(), theirs.conflicts().stream())
                .filter(conflict -> base.filter(project -> project.conflicts().contains(conflict))
                                .isEmpty()
                        || (mine.conflicts().contains(conflict)
                                && theirs.conflicts().contains(conflict)));
        return new ProjectMerge(
                merge.project.withConflicts(Stream.concat(open, merge.project.conflicts().stream())
                        .distinct()
                        .toList()),
                merge.remarks);
    }

    /** The editor begins every stage alike, so two that were begun apart still have a base. */
    private static Project withFirstStage(Project base, Project mine, Project theirs) {
        Stage begun = StageEdits.stage(base);
        return Stream.of(mine, theirs)
                        .allMatch(side -> StageEdits.stage(side)
                                .kinds()
                                .get(0)
                                .id()
                                .equals(begun.kinds().get(0).id()))
                ? base.withStage(begun)
                : base;
    }

    /** A first pass finds what things will be called. Then all texts are respelled so, and merged again. */
    private static ProjectMerge merged(Versions versions, List<String> united, SettledConflicts settled) {
        Map<ProjectTree, Referents> names = new HashMap<>();
        Function<ProjectTree, Referents> namesIn = tree -> names.computeIfAbsent(tree, Referents::new);
        Identities.followMoves(versions);
        Map<MergeSide, Map<List<String>, String>> named = new EnumMap<>(MergeSide.class);
        Function<MergeSide, Map<List<String>, String>> newlyNamed = side -> named.computeIfAbsent(
                side, unused -> ThingUse.newlyNamed(namesIn.apply(versions.base()), namesIn.apply(versions.of(side))));

        Draft first = draft(versions.changed(ProjectTree::copy), newlyNamed, settled);
        List<Rivals.NameClash> clashes = new Rivals(first.versions, first.tree).names();
        clashes.forEach(clash -> clash.apply(first.tree, first.log));
        Respelling respelling = new Respelling(first.tree);
        Versions respelled = versions.changed(tree -> ProjectTree.of(
                respelling.of(namesIn.apply(tree), namesIn.apply(versions.hasBase() ? versions.base() : tree))));
        Identities.followMoves(respelled);

        Draft last = draft(respelled, newlyNamed, settled);
        new Rivals(last.versions, last.tree).arrows(last.log);

        last.log.forget(last.tree::isGenerated);
        last.log.join(last.tree);
        clashes.forEach(clash -> clash.apply(last.tree, last.log));
        if (!united.isEmpty()) {
            last.log.remark(wording -> "What both sides added is there once: " + Names.listed(united, "and"));
        }
        List<Project> sides = versions.sides().stream()
                .map(side -> namesIn.apply(side).resolver().project())
                .toList();
        Project project = BoxSeparation.of(
                new PlacementSeparation(last.versions, last.tree, last.log)
                        .of(StageDeclarations.updated(last.tree.project())),
                sides);
        Wording wording = last.versions.wording(last.tree);
        return new ProjectMerge(
                project.withConflicts(
                        last.log.hasConflicts()
                                ? last.log.conflicts(wording)
                                : NewErrors.in(project, last.versions, sides)),
                last.log.remarks(wording));
    }

    /** Changes the versions. */
    private static Draft draft(
            Versions versions, Function<MergeSide, Map<List<String>, String>> newlyNamed, SettledConflicts settled) {
        MergeLog log = new MergeLog();
        BoxEdits boxes = new BoxEdits(versions);
        for (MergeSide side : MergeSide.values()) {
            new Deletions(versions, side, log)
                    .settle(
                            () -> newlyNamed.apply(side.other()),
                            thing -> settled.isAbout(thing) || boxes.wasMoved(side.other(), thing));
        }
        boxes.settle(log);
        ProjectTree tree = new TreeMerge(versions, log).merged().copy();
        settled.reopen(versions, tree, log);
        Nesting nesting = new Nesting(versions, tree, log);
        nesting.breakCycles();
        nesting.keepStarts();
        return new Draft(versions, tree, log);
    }
}
