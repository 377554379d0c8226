package org.playchart.exporter.csharp;

import java.util.List;
import org.playchart.exporter.source.Page;
import org.playchart.exporter.source.Prose;

/** A page of C#. */
final class Sheet {
    final Page page = new Page("    ");

    void doc(String doc) {
        List<String> lines = Prose.wrapped(
                doc, text -> text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"));
        if (lines.size() == 1) {
            page.line("/// <summary>" + lines.get(0) + "</summary>");
        } else if (!lines.isEmpty()) {
            page.line("/// <summary>");
            page.marked("///", lines);
            page.line("/// </summary>");
        }
    }

    void line(String doc, String line) {
        page.gap();
        doc(doc);
        page.line(line);
    }

    void section(String doc, String head, Runnable body) {
        page.gap();
        doc(doc);
        page.block(head + "\n{", body, "}");
    }

    /** The name is empty for no namespace. */
    void inNamespace(String name, Runnable body) {
        if (name.isEmpty()) {
            body.run();
        } else {
            section("", "namespace " + name, body);
        }
    }
}
