package org.playchart.exporter.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.playchart.project.media.MediaFiles;

/** The bar's buttons for full screen and mute, pressed with the mouse. */
class PageToolbarTest {
    private static final String BEEPER = """
            {'playchart': 2,
             'charts': [{'name': 'Main',
               'states': [{'name': 'On'}]}],
             'stage': {'size': [300, 200], 'kinds': [{'name': 'Game', 'chart': 'Main',
               'show': [{'type': 'circle', 'radius': 9}], 'rules': ['press(Space) / sound pop']}]}}
            """;

    /** Notes what is joined to the loudspeakers, and counts the sounds. */
    private static final String LISTENER = """
            window.outputs = []; window.sounds = 0;
            const { connect } = AudioNode.prototype, { start } = AudioBufferSourceNode.prototype;
            AudioNode.prototype.connect = function (to) { if (to instanceof AudioDestinationNode) outputs.push(this); return connect.call(this, to); };
            AudioBufferSourceNode.prototype.start = function () { sounds++; start.call(this); };
            """;

    @TempDir
    Path folder;

    @Test
    void muteSilencesAllSoundAndIsKeptForTheNextVisit() throws Exception {
        try (Tab tab = new Tab(folder).before(LISTENER)) {
            Path page = tab.write(PageProjects.parse(BEEPER), "Game", MediaFiles.NONE, false);
            tab.open(page);
            assertThat(volume(tab)).isEqualTo("1 false");
            click(tab, "#mute");
            assertThat(volume(tab)).isEqualTo("0 true");

            // Space must reach the game, and not press the button again.
            fire(tab);
            assertThat(tab.eval("sounds").asInt()).isEqualTo(1);
            assertThat(volume(tab)).isEqualTo("0 true");

            tab.open(page);
            assertThat(volume(tab)).isEqualTo("0 true");
            tab.tap(tab.find("#answers button", "Continue"));
            click(tab, "#mute");
            assertThat(volume(tab)).isEqualTo("1 false");
        }
    }

    @Test
    void inFullScreenTheStageFillsTheScreenAndTakesKeys() throws Exception {
        try (Tab tab = new Tab(folder).sized(900, 600, false).before(LISTENER)) {
            tab.play(PageProjects.parse(BEEPER));
            double height = stageHeight(tab);
            assertThat(height).isLessThan(600);

            click(tab, "#full-screen");
            Browser.await("the stage fills the screen", () -> stageHeight(tab) == 600);
            assertThat(tab.eval("document.fullscreenElement.contains(document.activeElement)")
                            .asBoolean())
                    .isTrue();
            fire(tab);
            assertThat(tab.eval("sounds").asInt()).isEqualTo(1);

            tab.eval("document.exitFullscreen()");
            Browser.await("the stage is as it was", () -> stageHeight(tab) == height);
        }
    }

    private static void click(Tab tab, String button) {
        tab.tap(tab.find(button, ""));
        tab.eval("new Promise((done) => setTimeout(done))");
    }

    private static void fire(Tab tab) {
        tab.press("Space");
        tab.tick(2);
    }

    /** The level of all that goes out, and whether the button is pressed. */
    private static String volume(Tab tab) {
        return tab.eval("`${outputs.map((node) => node.gain.value)} ${document.getElementById('mute').ariaPressed}`")
                .asString();
    }

    private static double stageHeight(Tab tab) {
        return tab.eval("document.getElementById('stage').getBoundingClientRect().height")
                .asDouble();
    }
}
