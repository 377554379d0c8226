package org.playchart.exporter.interchange;
import org.playchart.machine.Machine;
import static org.assertj.core.api.Assertions.assertThat;
import org.junit.jupiter.params.ParameterizedTest;
import org.playchart.RandomCharts;
import org.playchart.importer.Remark;
import java.util.Set;
import org.playchart.importer.Importers;
import org.playchart.Sketch;
import org.playchart.project.Project;
import java.util.List;
import java.util.stream.Stream;
import org.playchart.importer.Opened;
import org.playchart.project.FileProblem;
import org.junit.jupiter.params.provider.MethodSource;

import org.playchart.exporter.document.Format;
/** Out and in again keeps the behaviour. */
class RoundTripTest {
    private static final int CHARTS = Integer.getInteger("playchart.seeds", 40);

    /** What is written in another way that the import understands, or does not bear on the active states. */
    private static final Set<Feature> HARMLESS = Set.of(Feature.INPUTS, Feature.DEFAULTS, Feature.DECLARATIONS, Feature.GUARDS, Feature.HISTORY, Feature.OWN_ARROWS, Feature.FORKS, Feature.NAMES, Feature.ANY);

    static Stream<Format> formats() { return Stream.of(Format.values()).filter(Format::isChart); }

    @ParameterizedTest @MethodSource("formats")
    void anUntouchedFilePlaysAsTheChartDid(Format format) throws Exception {
        for (long seed = 0; seed < CHARTS; seed++) {
            for (Project project : List.of(RandomCharts.project(seed), PlainCharts.withTimers(seed))) {
            String text = format.write(project, project.mainChart()).text();
            assertSamePlay(project, imported(text), text, PlainCharts.steps(seed, false)); }
        }
    }

    @ParameterizedTest @MethodSource("formats")
    void whatTheFormatCarriesComesBackWithoutThePackedChart(Format format) throws Exception {
        int tried = 0;
        for (long seed = 0; tried < CHARTS; seed++) {
            Project project = PlainCharts.withTimers(seed);
            Translation translation = format.translate(project, project.mainChart());
            if (HARMLESS.containsAll(translation.losses().features())) {
                String text = translation.text("Edited");
Project back = imported(text);
Machine machine = back.compile(back.mainChart());
assertSamePlay(project, back, text, PlainCharts.steps(seed, false).stream().filter(step -> PlainCharts.takes(machine, step)).toList());
                tried++;
            }
        }
    }

    @ParameterizedTest @MethodSource("formats")
    void anEditMadeElsewhereCountsAndIsReported(Format format) throws Exception {
        Project project = Project.of(new Sketch("strict GO\nIdle\n  on GO -> Busy\nBusy").machine().chart());
        String text = format.write(project, project.mainChart()).text();

        Opened resaved = Importers.pasted("\uFEFF" + text.replace("\n", "\r\n")).orElseThrow();
        assertThat(resaved.project().mainChart()).isEqualTo(project.mainChart());
        assertThat(resaved.remarks()).isEmpty();

        Opened edited = Importers.pasted(text.replace("Busy", "Asleep")).orElseThrow();
        assertThat(PlainCharts.trace(edited.project(), List.of("GO"))).contains(List.of("Idle", "Asleep"));
        assertThat(edited.remarks()).extracting(Remark::message).anyMatch(message -> message.contains("changed after Playchart wrote it"));
    }

    private static Project imported(String text) throws FileProblem { return Importers.pasted(text).orElseThrow().project(); }

private static void assertSamePlay(Project project, Project back, String text, List<String> steps) {
assertThat(PlainCharts.trace(back, steps)).as("%s%n%s", steps, text).isEqualTo(PlainCharts.trace(project, steps)); }
}
