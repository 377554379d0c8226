package org.playchart.project.format;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.playchart.chart.Chart;
import org.playchart.chart.Enumeration;
import org.playchart.json.JsonField;
import org.playchart.json.JsonObject;
import org.playchart.project.ExportDestination;
import org.playchart.project.Layout;
import org.playchart.project.Project;
import org.playchart.project.ProjectTest;

/** The top level of the file. */
public final class ProjectFormat {
    private ProjectFormat() {}

    public static Project read(JsonField file) {
        ProjectUpgrades.upgrade(file, version(file));
        file.object(
                "a project",
                "playchart",
                "enums",
                "charts",
                "stage",
                "layout",
                "tests",
                "exports",
                "dismissed",
                "translations",
                "conflicts");
        List<Chart> charts = UniqueIdReader.list(file.get("charts"), ChartReader::chart);
        if (charts.isEmpty()) {
            throw file.get("charts").invalid("A project needs at least one chart, under \"charts\"");
        }
        Map<String, Layout> layouts = file.get("layout").map(LayoutFormat::read);
        return new Project(
                UniqueIdReader.list(file.get("enums"), ProjectFormat::enumeration),
                charts,
                Optional.of(file.get("stage")).filter(JsonField::isPresent).map(StageReader::stage),
                layouts,
                UniqueIdReader.list(file.get("tests"), ProjectFormat::test),
                file.get("exports").list(ProjectFormat::destination),
                file.get("dismissed").list(JsonField::text),
                TranslationFormat.read(file.get("translations")),
                file.get("conflicts").list(ConflictFormat::read));
    }

    public static JsonObject write(Project project) {
        JsonObject layouts = new JsonObject();
        new TreeMap<>(project.layouts()).forEach((chart, layout) -> layouts.object(chart, LayoutFormat.write(layout)));
        return new JsonObject()
                .put("playchart", ProjectFile.VERSION)
                .list("conflicts", project.conflicts(), ConflictFormat::write)
                .list(
                        "enums",
                        project.enums(),
                        type -> new JsonObject()
                                .named(type.id(), type.name())
                                .list("values", type.members(), ProjectFormat::member)
                                .list("deleted", type.deleted(), DeletionFormat::write))
                .list("charts", project.charts(), ChartWriter::chart)
                .object("stage", project.stage().map(StageWriter::stage).orElseGet(JsonObject::new))
                .object("layout", layouts)
                .list(
                        "tests",
                        project.tests(),
                        test -> new JsonObject().named(test.id(), test.name()).texts("script", test.script()))
                .list("exports", project.exports(), ProjectFormat::destination)
                .texts("dismissed", project.dismissed())
                .object("translations", TranslationFormat.write(project.translations()));
    }

    private static JsonObject destination(ExportDestination destination) {
        return new JsonObject()
                .put("to", destination.target())
                .put("folder", destination.folder())
                .text("package", destination.packageName())
                .flag("adapter", destination.adapter())
                .flag("onSave", destination.onSave());
    }

    private static ExportDestination destination(JsonField field) {
        field.object("an export", "to", "folder", "package", "adapter", "onSave");
        return new ExportDestination(
                field.get("to").text(),
                field.get("folder").text(),
                field.get("package").text(""),
                field.get("adapter").flag(),
                field.get("onSave").flag());
    }

    private static int version(JsonField file) {
        JsonField version = file.get("playchart");
        if (!version.isPresent()) {
            throw file.invalid(
                    "This is not a Playchart project, which begins with { \"playchart\": " + ProjectFile.VERSION);
        }
        if (version.number() > ProjectFile.VERSION) {
            throw version.invalid("This project was saved by a newer Playchart (format " + version.expression()
                    + "; this one reads format " + ProjectFile.VERSION + "). Update Playchart to open it");
        }
        if (version.number() < 1 || version.number() % 1 != 0) {
            throw version.invalid("There is no format " + version.expression());
        }
        return (int) version.number();
    }

    private static Enumeration enumeration(JsonField field, UniqueIdReader ids) {
        field.object("an enum", "id", "name", "values", "deleted");
        return new Enumeration(
                ids.of(field),
                field.get("name").text(),
                UniqueIdReader.list(field.get("values"), ProjectFormat::member),
                DeletionFormat.read(field.get("deleted")));
    }

    /** A value whose id is its name is that name alone. */
    private static Enumeration.Member member(JsonField field, UniqueIdReader ids) {
        if (!field.is(Map.class)) {
            return new Enumeration.Member(ids.claim(field, field.text()), field.text());
        }
        field.object("an enum's value", "id", "name");
        return new Enumeration.Member(ids.of(field), field.get("name").text());
    }

    private static Object member(Enumeration.Member member) {
        return member.id().equals(member.name()) ? member.name() : new JsonObject().named(member.id(), member.name());
    }

    private static ProjectTest test(JsonField field, UniqueIdReader ids) {
        field.object("a test", "id", "name", "script");
        return new ProjectTest(
                ids.of(field), field.get("name").text(), field.get("script").list(JsonField::text));
    }
}
