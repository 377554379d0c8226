package org.playchart.editor.playback;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.playchart.play.Opening;
import org.playchart.play.Script;
import org.playchart.play.ScriptParser;
import org.playchart.play.timeline.Tail;
import org.playchart.play.timeline.Timeline;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;

/** Feeds the playback with the script that another program is writing. Each {@code chart} line begins a new run. */
final class Following {
    private final Playback playback;
    private final Path file;
    private final Tail tail;
    private final Consumer<String> refusals;
    private @Nullable ScriptParser parser;
    private @Nullable Opening begun;
    private String chart = "";
    private int lineCount;

    Following(Playback playback, Path file, Consumer<String> refusals) {
        this.playback = playback;
        this.file = file;
        this.refusals = refusals;
        tail = new Tail(file);
    }

    Path file() {
        return file;
    }

    /** A line with a mistake ends the following, and leaves the run as far as it came. */
    void look() {
        try {
            Tail.News news = tail.look();
            if (news.afresh()) {
                parser = null;
                lineCount = 0;
            }
            try {
                for (String line : news.lines()) {
                    read(line);
                }
            } finally {
                deliver();
            }
        } catch (FileProblem problem) {
            playback.follow(null);
            playback.take()
                    .ifPresentOrElse(
                            take -> playback.steer(
                                    same -> same.goTo(same.timeline().end(), () -> {})),
                            playback::announce);
            refusals.accept("The game is no longer followed. " + problem.getMessage());
        }
    }

    private void read(String line) throws FileProblem {
        String bare = line.replace("\uFEFF", "").strip();
        boolean first = parser == null && !bare.isEmpty() && !bare.startsWith("#");
        if (first || bare.toLowerCase(Locale.ROOT).startsWith("chart ")) {
            Project subject = Script.subject(bare, playback.projects.get());
            Recordings.requireSound(subject, file.toString());
            chart = subject.mainChart().id();
            parser = new ScriptParser(
                    file.toString(),
                    lineCount,
                    subject.charts().stream().map(subject::compile).toList());
            begun = null;
        }
        lineCount++;
        if (parser != null) {
            parser.read(line);
        }
    }

    /** The chart is lit as soon as it is named, and starts again if a seed or its inputs follow. */
    private void deliver() throws FileProblem {
        ScriptParser reading = parser;
        if (reading == null) {
            return;
        }
        if (!reading.opening().equals(begun)) {
            begun = reading.opening();
            playback.begin(chart, begun, Playback.Status.PLAYING);
            playback.showChart(chart);
            playback.announce();
        }
        Optional<Timeline> timeline = playback.timeline();
        if (reading.isSettled() && timeline.isPresent()) {
            timeline.get().append(reading.take(), "the game");
        }
    }
}
