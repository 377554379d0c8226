package org.playchart.editor.git;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.project.FileProblem;

/**
 * The versions that a text with git's conflict markers holds. Each also has what git merged by itself.
 *
 * @param base only where git wrote it into every conflict, as its styles diff3 and zdiff3 do
 */
record MarkedText(Optional<String> base, String mine, String theirs) {
    private static final Pattern MARKER = Pattern.compile("(<{7,}+|\\|{7,}+|={7,}+|>{7,}+)(?:\\s.*)?", Pattern.DOTALL);

    /** Nothing if it has no markers. */
    static Optional<MarkedText> of(String text, String name) throws FileProblem {
        List<String> lines = text.replace("\uFEFF", "").lines().toList();
        Map<Character, StringBuilder> versions =
                Map.of('<', new StringBuilder(), '|', new StringBuilder(), '=', new StringBuilder());
        char section = '>';
        int size = 0;
        int start = 0;
        int unbased = 0;
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            Matcher marker = MARKER.matcher(line);
            // Longer markers are those of an earlier merge, inside the base.
            char next = marker.matches() && (section == '>' || marker.group(1).length() == size) ? line.charAt(0) : 0;
            if (next != 0) {
                if (!List.of("><", "<|", "<=", "|=", "=>").contains("" + section + next)) {
                    throw damaged(name, index);
                }
                unbased += section == '<' && next == '=' ? 1 : 0;
                size = marker.group(1).length();
                start = next == '<' ? index : start;
                section = next;
            }
            // Every version keeps every line, if only as an empty one, so that a message names the right one.
            for (Map.Entry<Character, StringBuilder> version : versions.entrySet()) {
                version.getValue()
                        .append(next == 0 && (section == '>' || section == version.getKey()) ? line : "")
                        .append('\n');
            }
        }
        if (section != '>') {
            throw damaged(name, start);
        }
        Function<Character, String> version = key -> String.valueOf(versions.get(key));
        return size == 0
                ? Optional.empty()
                : Optional.of(new MarkedText(
                        unbased == 0 ? Optional.of(version.apply('|')) : Optional.empty(),
                        version.apply('<'),
                        version.apply('=')));
    }

    private static FileProblem damaged(String name, int index) {
        return new FileProblem(
                name,
                index + 1,
                1,
                "This is one of git's conflict markers, but those that belong with it are missing or out of order. To get them back, run git checkout --merge on the file");
    }

    /** Whether nobody has edited this since git made it from the given versions, as far as their lines tell. */
    boolean isMergeOf(MarkedText versions) {
        Set<String> here = lines(mine + theirs);
        Set<String> old = lines(versions.base.orElse(""));
        Set<String> own = lines(versions.mine);
        Set<String> other = lines(versions.theirs);
        return here.stream().allMatch(line -> own.contains(line) || other.contains(line))
                && Stream.concat(own.stream(), other.stream())
                        .allMatch(line -> here.contains(line)
                                || (old.contains(line) && own.contains(line) != other.contains(line)));
    }

    private static Set<String> lines(String text) {
        return text.replace("\uFEFF", "")
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.toSet());
    }
}
