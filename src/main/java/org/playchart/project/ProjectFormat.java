package org.playchart.project;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.playchart.chart.Chart;
import org.playchart.chart.Enumeration;
import tools.jackson.databind.JsonNode;

/** The top level of the file. */
final class ProjectFormat {
    private ProjectFormat() {}

    static Project read(Field file) {
        checkVersion(file);
        file.object("a project", "playchart", "enums", "charts", "stage", "layout", "tests", "exports", "dismissed");
        ChartReader charts = new ChartReader();
        List<Chart> read = file.get("charts").list(charts::chart);
        if (read.isEmpty()) {
            throw file.get("charts").misfit("A project needs at least one chart, under \"charts\"");
        }
        Map<String, Layout> layouts = file.get("layout").map(LayoutFormat::read);
        return new Project(
                file.get("enums").list(ProjectFormat::enumeration),
                read,
                Optional.of(file.get("stage")).filter(Field::isPresent).map(StageReader::stage),
                layouts,
                file.get("tests").list(ProjectFormat::test),
                file.get("exports").list(ProjectFormat::destination),
                file.get("dismissed").list(Field::text));
    }

    static JsonNode write(Project project) {
        Entries layouts = new Entries();
        new TreeMap<>(project.layouts()).forEach((chart, layout) -> layouts.object(chart, LayoutFormat.write(layout)));
        return new Entries()
                .number("playchart", ProjectFile.VERSION)
                .list(
                        "enums",
                        project.enums(),
                        type -> new Entries().required("name", type.name()).texts("values", type.values()))
                .list("charts", project.charts(), ChartWriter::chart)
                .object("stage", project.stage().map(StageWriter::stage).orElseGet(Entries::new))
                .object("layout", layouts)
                .list(
                        "tests",
                        project.tests(),
                        test -> new Entries().required("name", test.name()).texts("script", test.script()))
                .list("exports", project.exports(), ProjectFormat::entries)
                .texts("dismissed", project.dismissed())
                .node();
    }

    private static Entries entries(Destination destination) {
        return new Entries()
                .required("to", destination.target())
                .required("folder", destination.folder())
                .text("package", destination.packageName())
                .flag("adapter", destination.adapter())
                .flag("onSave", destination.onSave());
    }

    private static Destination destination(Field field) {
        field.object("an export", "to", "folder", "package", "adapter", "onSave");
        return new Destination(
                field.get("to").text(),
                field.get("folder").text(),
                field.get("package").text(""),
                field.get("adapter").flag(),
                field.get("onSave").flag());
    }

    private static void checkVersion(Field file) {
        Field version = file.get("playchart");
        if (!version.isPresent()) {
            throw file.misfit(
                    "This is not a Playchart project, which begins with { \"playchart\": " + ProjectFile.VERSION);
        }
        if (version.number() > ProjectFile.VERSION) {
            throw version.misfit("This project was saved by a newer Playchart (format " + version.expression()
                    + "; this one reads format " + ProjectFile.VERSION + "). Update Playchart to open it");
        }
        if (version.number() != ProjectFile.VERSION) {
            throw version.misfit("There is no format " + version.expression());
        }
    }

    private static Enumeration enumeration(Field field) {
        field.object("an enum", "name", "values");
        return new Enumeration(field.get("name").text(), field.get("values").list(Field::text));
    }

    private static ProjectTest test(Field field) {
        field.object("a test", "name", "script");
        return new ProjectTest(field.get("name").text(), field.get("script").list(Field::text));
    }
}
