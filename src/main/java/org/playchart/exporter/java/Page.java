package org.playchart.exporter.java;

import java.util.ArrayList;
import java.util.List;

/** Source text being written, with its indentation. */
final class Page {
    private static final int WIDTH = 100;
    private final StringBuilder text = new StringBuilder();
    private int depth;

    void line(String line) {
        text.append("    ".repeat(depth)).append(line).append('\n');
    }

    void gap() {
        if (text.length() > 1 && "{\n".indexOf(text.charAt(text.length() - 2)) < 0) {
            text.append('\n');
        }
    }

    void indented(Runnable body) {
        depth++;
        body.run();
        depth--;
    }

    void braced(String head, Runnable body) {
        line(head + " {");
        indented(body);
        line("}");
    }

    void javadoc(String doc) {
        List<String> lines = new ArrayList<>();
        doc.lines().filter(paragraph -> !paragraph.isBlank()).forEach(paragraph -> {
            boolean first = lines.isEmpty();
            if (!first) {
                lines.add("");
            }
            String line = "";
            for (String word : ((first ? "" : "<p>") + Escapes.javadoc(paragraph.strip())).split(" +", -1)) {
                if (!line.isEmpty() && line.length() + word.length() > WIDTH) {
                    lines.add(line);
                    line = "";
                }
                line += " " + word;
            }
            lines.add(line);
        });
        if (lines.size() == 1) {
            line("/**" + lines.get(0) + " */");
        } else if (!lines.isEmpty()) {
            line("/**");
            lines.forEach(each -> line(" *" + each));
            line(" */");
        }
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
