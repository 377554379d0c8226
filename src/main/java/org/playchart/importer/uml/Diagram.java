package org.playchart.importer.uml;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.playchart.chart.Chart;
import org.playchart.importer.draft.Shape;
import org.playchart.importer.draft.Sketch;
import org.playchart.importer.draft.Wording;
import org.playchart.project.FileProblem;

/** Reads the statements of a state diagram. */
public final class Diagram {
    private static final String NAME =
            "(\\[\\*]|\"[^\"]+\"|(?:[^\\s\\-:\"{}<>\\[\\]]|-(?![->\\[])(?!(?:up|down|left|right|[udlr]|do|le|ri)-*>))*+\\[H\\*?]|(?:[^\\s\\-:\"{}<>\\[\\]]++|-(?=\\w)(?!(?:up|down|left|right|[udlr]|do|le|ri)(?:\\[[^]]*])?-*>))++)";
    private static final String STYLE = "(?::::[\\w-]+)?(?:\\s*<<[^<>]*>>)?";
    private static final Pattern ARROW = Pattern.compile(
            NAME + STYLE + "\\s*(<?)-++((?:\\[[^]]*]|[a-z]+|-)*+)(>?)\\s*" + NAME + STYLE + "\\s*(?::(.*)|;)?");
    private static final Pattern STATE = Pattern.compile("(?i)state\\s+" + NAME + "(?:\\s+as\\s+" + NAME
            + ")?(?::::[\\w-]+)?((?:\\s*<<[^<>]*>>|\\s*#[^\\s{]*+)*+)\\s*(?:(\\{)\\s*(}?)|:(.*))?");
    private static final Pattern DESCRIPTION = Pattern.compile(NAME + "(?::::[\\w-]+)?\\s*(?::(.*))?");
    private static final Pattern NOTE = Pattern.compile(
            "(?i)note\\s+(?:\"(.*)\"\\s+as\\s+(\\S+)|as\\s+(\\S+)|(?:\\w+\\s+)?on\\s+link|\\w+(?:\\s+of\\s+" + NAME
                    + ")?)\\s*(?:#\\w+\\s*)?(?::(.*))?");
    private static final Pattern NOTE_LINK = Pattern.compile("[^\\s.]++\\s*+\\.{2,}+\\s*+\\S++");
private static final Pattern STYLING = Pattern.compile(
            "(?i)(direction|classDef|class|style|click|hide|show|scale|skinparam|skin|left to right|top to bottom|set|!theme|!pragma)\\s+[^\\s:-].*|</?style>");
    private static final Pattern HEADING = Pattern.compile(
            "(?i)(?:(?:title|header|footer)\\s+(?![-:])|accTitle\\s*:).*|(?:caption\\s+(?![-:])|accDescr\\s*:)(.*)");
    private static final Pattern CLASS = Pattern.compile("class\\s+(.*\\S)\\s+(\\w+);?");
    private static final Pattern BLOCK =
            Pattern.compile("(?i)(title|legend|header|footer)(\\s+(left|right|top|bottom|center))*|accDescr\\s*\\{");
    private static final Map<String, Pattern> OTHER_DIAGRAMS = new TreeMap<>(Map.of(
            "an activity diagram",
                    Pattern.compile("(?i)\\(\\*.*|.*->\\s*\\(\\*\\)|start|stop|:.*;|(if|while)\\s*[(\"].*"),
            "a Graphviz graph", Pattern.compile("(strict\\s+)?(di)?graph\\b.*\\{"),
            "a class diagram", Pattern.compile("(abstract\\s+)?(class|interface|enum)\\s+[^\\s:-].*"),
            "a sequence diagram", Pattern.compile("(participant|actor|activate|autonumber)(\\s+[^\\s:-].*)?"),
            "a component or use case diagram",
                    Pattern.compile("(component|usecase|package|node|database|rectangle)\\s+[^\\s:-].*")));

    private final Dialect dialect;
    private final Sketch sketch;
    private final Scopes scopes;
    private final Deque<Dialect.Line> lines;
    private final Set<String> notes = new HashSet<>();

    private Diagram(Dialect dialect, String text, Sketch sketch) throws FileProblem {
        this.dialect = dialect;
        this.sketch = sketch;
        scopes = new Scopes(sketch, dialect == Dialect.MERMAID);
        lines = new ArrayDeque<>(dialect.lines(text, sketch));
    }

    public static Chart read(Dialect dialect, String text, Sketch sketch) throws FileProblem {
        Diagram diagram = new Diagram(dialect, text, sketch);
        while (!diagram.lines.isEmpty()) {
            Dialect.Line line = diagram.lines.remove();
            diagram.statement(dialect.withoutComment(line.text()), line.number());
        }
        diagram.scopes.finish();
        return sketch.chart();
    }

    private void statement(String text, int line) throws FileProblem {
        for (Map.Entry<String, Pattern> other : OTHER_DIAGRAMS.entrySet()) {
            if (dialect == Dialect.PLANTUML && other.getValue().matcher(text).matches()) {
                throw sketch.problem(line, "This looks like " + other.getKey() + ", not a state diagram");
            }
        }
        Matcher arrow = ARROW.matcher(text);
        Matcher state = STATE.matcher(text);
        Matcher note = NOTE.matcher(text);
        Matcher styled = CLASS.matcher(text);
        Matcher heading = HEADING.matcher(text);
        Matcher description = DESCRIPTION.matcher(text);
        if (text.equals("}")) {
            scopes.close(line);
        } else if (text.matches("-{2,}|\\|{2,}")) {
            scopes.divide(line);
        } else if (text.equals("{")) {
            scopes.openLast(line);
        } else if (arrow.matches() && arrow.group(2).isEmpty() != arrow.group(4).isEmpty()) {
            arrow(arrow, line);
        } else if (state.matches()) {
            state(state, line);
        } else if (note.matches()) {
            note(note, line);
        } else if (heading.matches()) {
            sketch.note(sketch.root, plain(heading.group(1)));
        } else if (styled.matches()) {
            Stream.of(styled.group(1).split(",", -1))
                    .forEach(name -> scopes.style(name.strip(), styled.group(2), line));
        } else if (STYLING.matcher(text).matches()) {
            upTo(text.equalsIgnoreCase("<style>") ? "</style>" : text.endsWith("{") ? "}" : "");
        } else if (BLOCK.matcher(text).matches() && (dialect == Dialect.PLANTUML || text.endsWith("{"))) {
            String words = upTo(text.endsWith("{") ? "}" : "(?i)end\\s*\\w+");
            sketch.note(sketch.root, text.matches("(?i)(legend|accDescr).*") ? words : "");
        } else if (description.matches() && !text.startsWith("!") && !text.startsWith("[*]")) {
            Labels.describe(scopes.describe(description.group(1), line), plain(description.group(2)), line, sketch);
        } else if (!text.isEmpty() && !NOTE_LINK.matcher(text).matches()) {
            sketch.remark(
                    line,
                    Wording.excerpt(text)
                            + (text.startsWith("!") ? " was not followed" : " is not understood, and was left out"),
                    scopes.current());
        }
    }

    private void arrow(Matcher arrow, int line) throws FileProblem {
        boolean backward = !arrow.group(2).isEmpty();
        String from = arrow.group(backward ? 5 : 1);
        String to = arrow.group(backward ? 1 : 5);
        if (!arrow.group(3).contains("hidden") && !notes.contains(from) && !notes.contains(to)) {
            scopes.connect(from, to, Labels.link(plain(arrow.group(6)), line));
        }
    }

    private void state(Matcher state, int line) throws FileProblem {
        boolean swapped = state.group(2) != null
                && (state.group(1).startsWith("\"") || !state.group(2).startsWith("\""));
        Shape shape = scopes.mention(state.group(swapped ? 2 : 1), line, Scopes.Claim.FIRM);
        if (state.group(2) != null) {
            shape.name =
                    Wording.onOneLine(dialect.plain(Scopes.unquoted(state.group(swapped ? 1 : 2))));
        }
        Pattern.compile("<<([^<>]*+)>>")
                .matcher(state.group(3))
                .results()
                .forEach(sort -> scopes.stereotype(shape, sort.group(1).strip().toLowerCase(Locale.ROOT), line));
        Pattern.compile("(?<!#)#\\p{XDigit}{6}\\b")
                .matcher(state.group(3))
                .results()
                .findFirst()
                .ifPresent(colour -> shape.colour = colour.group());
        Labels.describe(shape, plain(state.group(6)), line, sketch);
        if (state.group(4) != null && state.group(5).isEmpty()) {
            scopes.open(shape);
        }
    }

    private void note(Matcher note, int line) throws FileProblem {
        Stream.of(note.group(2), note.group(3)).filter(Objects::nonNull).forEach(notes::add);
        String target = note.group(4);
        Shape about = target != null && !target.equals("[*]")
                ? scopes.mention(target, line, Scopes.Claim.NONE)
                : note.group(2) != null || note.group(3) != null || target != null ? scopes.current() : scopes.last();
        sketch.note(
                about,
                note.group(1) != null
                        ? plain(note.group(1))
                        : note.group(5) != null ? plain(note.group(5)) : upTo("(?i).*end\\s*note"));
    }

    /** Takes the lines up to one that matches, and gives those before it. With no pattern, none. */
    private String upTo(String end) {
        StringBuilder text = new StringBuilder();
        while (!end.isEmpty() && !lines.isEmpty()) {
            String line = lines.remove().text();
            if (line.matches(end)) {
                break;
            }
            text.append(line).append('\n');
        }
        return dialect.plain(text.toString());
    }

    private String plain(@Nullable String text) {
        return text == null ? "" : dialect.plain(text);
    }
}
