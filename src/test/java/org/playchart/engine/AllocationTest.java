package org.playchart.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.playchart.Race;
import org.playchart.machine.Machine;
import org.playchart.machine.Signal;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.ProjectFile;

class AllocationTest {
    private static final int EVENTS = 1000;
    private static final String CHART = """
            {'playchart': 1, 'charts': [{'name': 'Chart', 'variables': [{'name': 'x', 'type': 'int'}],
             'events': [{'name': 'GO'}, {'name': 'HIT', 'parameters': [{'name': 'by', 'type': 'int'}]}],
             'commands': [{'name': 'shake', 'parameters': [{'name': 'by', 'type': 'int'}]}],
             'states': [
              {'name': 'Play', 'kind': 'parallel', 'transitions': [{'label': 'GO [x >= 0]', 'to': ['Away']}], 'states': [
                {'name': 'Back', 'kind': 'deepHistory'},
                {'name': 'Hero', 'entry': 'raise HIT(roll(1, 6)); send HIT(2); cancel HIT',
                 'transitions': [{'label': 'HIT(by) / x += by; shake(by)'}, {'label': 'every(5ms) / x += 1'}]},
                {'name': 'Mode', 'states': [{'name': 'Paused', 'freezes': 'Mode'}]}]},
              {'name': 'Away', 'transitions': [{'label': 'done', 'to': ['Back']}], 'states': [
                {'name': 'Pick', 'kind': 'choice', 'transitions': [{'label': 'else', 'to': ['End']}]},
                {'name': 'End', 'kind': 'final'}]}]}]}""";

    /** Any object takes at least 16 bytes, so less than one for each event means that none is made for it. */
    @Test
    void withNoListenerAnEventAllocatesNothing() throws FileProblem {
        Project project = ProjectFile.parse(CHART.replace('\'', '"').getBytes(StandardCharsets.UTF_8), "chart");
        Machine machine = project.compile(project.mainChart());
        Instance chart = new Instance(machine, Listener.NONE);
        Signal go = machine.event("GO");
        chart.start(1);
        play(chart, go);

        long before = Race.allocated();
        play(chart, go);
        long bytes = Race.allocated() - before;

        assertThat(chart.value(chart.variables().get(0)).number()).isGreaterThan(2 * EVENTS * 4);
        assertThat(bytes).isLessThan(EVENTS);
    }

    private static void play(Instance chart, Signal go) {
        for (int event = 0; event < EVENTS; event++) {
            chart.send(go);
            chart.advance(5);
        }
    }
}
