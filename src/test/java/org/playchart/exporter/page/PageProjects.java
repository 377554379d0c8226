package org.playchart.exporter.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.playchart.editor.persistence.ChartDiagrams;
import org.playchart.engine.Snapshot;
import org.playchart.exporter.ExportSource;
import org.playchart.play.Script;
import org.playchart.play.ScriptPlayer;
import org.playchart.play.save.SaveFormat;
import org.playchart.play.save.SavedGame;
import org.playchart.play.timeline.Breakpoints;
import org.playchart.play.timeline.Timeline;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.disk.InputFiles;
import org.playchart.project.disk.OutputFiles;
import org.playchart.project.format.ProjectFile;
import org.playchart.project.media.MediaFiles;

/** What the tests of pages share. */
final class PageProjects {
    private PageProjects() {}

    /** JSON with single quotes. */
    static Project parse(String json) throws FileProblem {
        return ProjectFile.parse(json.replace('\'', '"').getBytes(StandardCharsets.UTF_8), "game");
    }

    /** Where a saved run ends on the editor's timeline. It must end there on the command line too. */
    static SavedGame replayed(Project project, String text) throws FileProblem {
        Script script = Script.parse(text, "run", project);
        Timeline timeline = new Timeline(project.compile(), script.setup(), new Breakpoints());
        timeline.append(script, "the tester");
        timeline.seek(timeline.end());
        ScriptPlayer player = new ScriptPlayer(project, script, step -> {});
        assertThat(player.play()).isEmpty();
        assertThat(SaveFormat.text(player.run().save()))
                .isEqualTo(SaveFormat.text(timeline.run().save()));
        return timeline.run().save();
    }

    /** Saves the page's run, and checks that it replays to the very game that the page has now. Gives its lines after the comment. */
    static String assertRunReplays(Tab tab, Project project) throws Exception {
        String run = tab.saveRun();
        assertThat(SaveFormat.text(replayed(project, run))).isEqualTo(SaveFormat.text(tab.save()));
        assertThat(run).startsWith(Script.ORIGIN);
        return run.substring(run.indexOf('\n') + 1);
    }

    static List<String> active(SavedGame game) {
        return game.chart().active().stream().map(Snapshot.Leaf::name).toList();
    }

    static Path write(Path file, Project project, String title, MediaFiles media, boolean withChart) throws Exception {
        PlayablePage page = PlayablePage.of(
                project, title, media, withChart ? Optional.of(new ChartDiagrams(project)) : Optional.empty());
        new OutputFiles(
                        InputFiles.NONE,
                        page.outputs(new ExportSource(project, title, Optional.empty(), other -> false), file))
                .force();
        return file;
    }
}
