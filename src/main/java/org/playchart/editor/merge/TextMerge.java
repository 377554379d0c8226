package org.playchart.editor.merge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.editor.compare.ItemMatcher;
import org.playchart.editor.compare.Nodes;
import org.playchart.editor.compare.ProjectTree;
import org.playchart.editor.compare.TreeKeys;
import org.playchart.editor.rooms.PlacementEnding;
import org.playchart.editor.stage.PlacementText;
import org.playchart.language.syntax.Label;
import org.playchart.language.syntax.LabelParts;
import org.playchart.language.syntax.ParseResult;
import org.playchart.language.syntax.PlacementSyntax;
import org.playchart.language.syntax.RuleSyntax;

/** Combines two edits of one text where they are in different parts of it. Each gives nothing where they are not. */
final class TextMerge {
    /** The lines that replace those of the base from {@code start} up to {@code end}. */
    private record Hunk(int start, int end, List<Object> lines) {}

    private TextMerge() {}

    static Optional<String> of(List<String> path, String base, String mine, String theirs) {
        List<String> texts = List.of(base, mine, theirs);
        if (TreeKeys.step(path, 0).equals("label") && ProjectTree.is(ProjectTree.ARROWS, Nodes.above(path, 1))) {
            return byParts(texts, Label::read, Label::parts);
        } else if (TreeKeys.step(path, 1).equals("rules")) {
            return byParts(texts, RuleSyntax::read, RuleSyntax::parts);
        }
        return TreeKeys.step(path, 1).equals("place") ? placement(texts) : Optional.empty();
    }

    /** The trigger, the guard and the actions. */
    private static <T> Optional<String> byParts(
            List<String> texts, Function<String, ParseResult<T>> parser, Function<T, LabelParts> cut) {
        List<ParseResult<T>> parsed = texts.stream().map(parser).toList();
        List<LabelParts> parts =
                parsed.stream().map(result -> cut.apply(result.tree())).toList();
        return part(parts, LabelParts::trigger)
                .flatMap(trigger -> part(parts, LabelParts::guard)
                        .flatMap(guard -> part(parts, LabelParts::actions)
                                .map(actions -> new LabelParts(trigger, guard, actions).text())))
                .filter(merged ->
                        parsed.stream().allMatch(result -> result.mistake().isEmpty())
                                && parser.apply(merged).mistake().isEmpty());
    }

    /** The count, the position, each other value and each part of the ending. */
    private static Optional<String> placement(List<String> texts) {
        List<PlacementText> parts = texts.stream()
                .filter(text -> PlacementSyntax.read(text).mistake().isEmpty())
                .flatMap(text -> PlacementText.of(text).stream())
                .toList();
        if (parts.size() < texts.size()
                || parts.stream().map(PlacementText::kind).distinct().count() > 1
                || part(parts, placed -> placed.value("x") + ", " + placed.value("y"))
                        .isEmpty()) {
            return Optional.empty();
        }
        Optional<PlacementText> merged = part(parts, PlacementText::count)
                .map(parts.get(0)::withCount)
                .flatMap(placed -> ending(texts).map(placed::withEnding));
        for (String name : parts.stream()
                .flatMap(placed -> placed.values().keySet().stream())
                .collect(Collectors.toCollection(TreeSet::new))) {
            merged = merged.flatMap(
                    placed -> part(parts, each -> each.value(name)).map(value -> placed.with(name, value)));
        }
        return merged.map(PlacementText::text);
    }

    private static Optional<String> ending(List<String> texts) {
        List<PlacementEnding> endings = texts.stream().map(PlacementEnding::of).toList();
        List<String> parts = Stream.<Function<PlacementEnding, String>>of(
                        ending -> String.valueOf(ending.attached()),
                        PlacementEnding::onlyIf,
                        PlacementEnding::door,
                        PlacementEnding::staysGone)
                .flatMap(each -> part(endings, each).stream())
                .toList();
        return parts.size() < 4
                ? Optional.empty()
                : Optional.of(new PlacementEnding(
                                Boolean.parseBoolean(parts.get(0)), parts.get(1), parts.get(2), parts.get(3))
                        .text());
    }

    /** The versions are the base, mine and theirs. */
    private static <T> Optional<String> part(List<T> versions, Function<T, String> part) {
        List<String> texts = versions.stream().map(part).map(String::strip).toList();
        return texts.get(1).equals(texts.get(0))
                ? Optional.of(texts.get(2))
                : Optional.of(texts.get(1))
                        .filter(mine ->
                                texts.get(2).equals(mine) || texts.get(2).equals(texts.get(0)));
    }

    /** The steps of a test, where no two edits are of one step, or insert steps at one point. */
    static Optional<List<Object>> lines(List<Object> base, List<Object> mine, List<Object> theirs) {
        List<Hunk> hunks = Stream.concat(hunks(base, mine).stream(), hunks(base, theirs).stream())
                .distinct()
                .sorted(Comparator.comparingInt(Hunk::start).thenComparingInt(Hunk::end))
                .toList();
        List<Object> merged = new ArrayList<>();
        Hunk last = new Hunk(-1, 0, List.of());
        for (Hunk hunk : hunks) {
            if (hunk.start < last.end || hunk.start == last.start) {
                return Optional.empty();
            }
            merged.addAll(base.subList(last.end, hunk.start));
            merged.addAll(hunk.lines);
            last = hunk;
        }
        merged.addAll(base.subList(last.end, base.size()));
        return Optional.of(merged);
    }

    private static List<Hunk> hunks(List<Object> base, List<Object> side) {
        int[] origins = ItemMatcher.inOrder(base, side);
        List<Hunk> hunks = new ArrayList<>();
        int start = 0;
        int from = 0;
        for (int index = 0; index <= side.size(); index++) {
            int origin = index < side.size() ? origins[index] : base.size();
            if (origin != ItemMatcher.NEW) {
                if (origin > start || index > from) {
                    hunks.add(new Hunk(start, origin, side.subList(from, index)));
                }
                start = origin + 1;
                from = index + 1;
            }
        }
        return hunks;
    }
}
