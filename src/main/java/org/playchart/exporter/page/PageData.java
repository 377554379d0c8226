package org.playchart.exporter.page;

import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.playchart.chart.Chart;
import org.playchart.chart.Deletion;
import org.playchart.chart.State;
import org.playchart.diagram.Diagram;
import org.playchart.diagram.paint.Palette;
import org.playchart.exporter.ExportSource;
import org.playchart.exporter.picture.ExportedPicture;
import org.playchart.exporter.picture.SvgSurface;
import org.playchart.geometry.Box;
import org.playchart.json.JsonObject;
import org.playchart.json.JsonText;
import org.playchart.play.Script;
import org.playchart.project.CompiledProject;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFormat;
import org.playchart.project.media.MediaFiles;
import org.playchart.project.media.MediaMetadata;
import org.playchart.project.translation.GameTexts;

/** What a page holds of its project, as JSON for its scripts. */
record PageData(Project project, MediaFiles media, Map<Chart, Diagram> diagrams) {
    String json(String title) throws FileProblem {
        CompiledProject compiled = project.compile();
        JsonObject files = new JsonObject();
        long size = 0;
        for (String name : new TreeSet<>(project.files().keySet())) {
            media.check(name);
            byte[] content = MediaMetadata.removed(media.read(name));
            size += content.length;
            PlayablePage.requireWithinLimit(size);
            files.put(name, PageParts.packed(content));
        }
        JsonObject translations = new JsonObject();
        GameTexts texts = GameTexts.of(compiled);
        project.translations()
                .forEach(translation -> translations.put(
                        translation.language(), texts.status(translation).table()));
        JsonObject data = new JsonObject()
                .put("title", title)
                .put("origin", Script.origin(title))
                .put("project", JsonText.compact(ProjectFormat.write(played())))
                .put("files", files)
                .put("translations", translations)
                .put("keys", compiled.stage().map(GameKeys::of).orElse(List.of()))
                .put(
                        "charts",
                        diagrams.entrySet().stream()
                                .map(entry -> drawn(entry.getKey(), entry.getValue()))
                                .toList());
        project.stage().ifPresent(stage -> data.numbers("field", stage.width(), stage.height()));
        return JsonText.compact(data);
    }

    /** Only what playing needs: no notes, tests, layout or exports. */
    private Project played() {
        Project bare = Project.of(project.mainChart())
                .withEnums(project.enums().stream()
                        .map(type -> type.withDeleted(withoutNames(type.deleted())))
                        .toList())
                .withCharts(project.charts().stream()
                        .map(chart -> chart.withRoot(withoutNotes(chart.root()))
                                .withFormer(chart.former()
                                        .withDeleted(withoutNames(chart.former().deleted()))))
                        .toList());
        return project.stage().map(bare::withStage).orElse(bare);
    }

    /** A name would tell what was cut from the game, and old saves need only the id. */
    private static List<Deletion> withoutNames(List<Deletion> deleted) {
        return deleted.stream()
                .map(old -> new Deletion(old.id(), old.id(), old.replacement(), old.inside()))
                .toList();
    }

    private static State withoutNotes(State state) {
        return state.withDetails(state.details().withNote(""))
                .withChildren(
                        state.children().stream().map(PageData::withoutNotes).toList());
    }

    private static JsonObject drawn(Chart chart, Diagram diagram) {
        JsonObject boxes = new JsonObject();
        for (State state : ExportSource.states(chart)) {
            Box box = diagram.box(state.id());
            boxes.numbers(state.id(), box.x(), box.y(), box.width(), box.height());
        }
        return new JsonObject()
                .put("id", chart.id())
                .put("name", chart.name())
                .put("svg", SvgSurface.of(ExportedPicture.of(diagram, Palette.DARK), chart.name()))
                .put("boxes", boxes);
    }
}
