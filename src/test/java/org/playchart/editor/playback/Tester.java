package org.playchart.editor.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.playchart.diagram.AutoLayout;
import org.playchart.editor.Workbench;
import org.playchart.editor.work.Chores;
import org.playchart.engine.Instance;
import org.playchart.machine.Edge;
import org.playchart.machine.Node;
import org.playchart.machine.Signal;
import org.playchart.play.timeline.Entry;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.ProjectFile;

/** Plays a project in a workbench with no window, and edits it by changing its text. JSON is given with single quotes. */
final class Tester {
    final Workbench bench = Workbench.create(Chores.AT_ONCE);
    final Playback playback = bench.playback();
    final Rewinding rewinding = new Rewinding(playback);
    final Recordings recordings = new Recordings(playback);
    private String text;

    Tester(String json) {
        text = json;
        bench.open(project(), "test", Optional.empty());
        playback.useSeed("1");
    }

    Tester play() {
        playback.play();
        assertThat(playback.errors()).isEmpty();
        return this;
    }

    Tester edit(String old, String changed) {
        assertThat(text).contains(old);
        text = text.replace(old, changed);
        bench.session().edit(draft -> draft.with(AutoLayout.completed(project())));
        return this;
    }

    /** In real time, at sixty frames a second. */
    Tester pass(double seconds) {
        LongStream.range(0, Math.round(seconds * 60)).forEach(frame -> playback.elapse(1.000001 / 60));
        return this;
    }

    /** Lets any long work finish. */
    Tester settle() {
        while (take().task().isPresent()) {
            playback.elapse(0);
        }
        return this;
    }

    Tester rewindTo(long millis) {
        rewinding.toTime(millis);
        return settle();
    }

    Tester send(String event) {
        Signal signal = chart().machine().event(event);
        playback.send(0, signal, signal.defaults());
        return this;
    }

    Tester tap(String key) {
        playback.hands().hold(key);
        playback.hands().release(key);
        return pass(1.0 / 60);
    }

    Take take() {
        return playback.take().orElseThrow();
    }

    Instance chart() {
        return take().timeline().run().chart();
    }

    String active() {
        return chart().activeLeaves().stream().map(Node::name).collect(Collectors.joining(" "));
    }

    String read(String expression) {
        return take().timeline().run().read(0, expression).shown();
    }

    /** The account of the game's last step. */
    List<String> lastStep() {
        List<Entry> past = take().past(0);
        return lines(Story.account(past.get(past.size() - 1)));
    }

    List<String> why(String arrow) {
        Edge edge = chart().machine().edges().stream()
                .filter(each -> each.id().equals(arrow))
                .findFirst()
                .orElseThrow();
        return lines(Story.of(edge, chart(), take().past(0)));
    }

    static List<String> lines(List<Story.Line> lines) {
        return lines.stream().map(line -> line.heading() + ": " + line.text()).toList();
    }

    private Project project() {
        try {
            return ProjectFile.parse(text.replace('\'', '"').getBytes(StandardCharsets.UTF_8), "test");
        } catch (FileProblem problem) {
            throw new AssertionError(problem);
        }
    }
}
