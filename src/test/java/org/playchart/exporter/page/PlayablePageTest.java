package org.playchart.exporter.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.playchart.Sketch;
import org.playchart.Translations;
import org.playchart.editor.Samples;
import org.playchart.exporter.ExportRefusal;
import org.playchart.exporter.picture.PngComment;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.media.MediaFiles;
import org.playchart.project.media.PngImage;
import org.playchart.sound.Synthesiser;
import org.playchart.sound.Waveform;
import org.playchart.stage.BuiltInSound;
import tools.jackson.databind.JsonNode;

/** What a page holds, shows and sounds. */
class PlayablePageTest {
    private static final String HOSTILE =
            "</script><!--<script>window.hacked=1</script><img src=x onerror=hacked=1>]]>&amp;$1";

    @TempDir
    Path folder;

    @Test
    void asteroidsIsSmallAndTheSameEachTime() throws Exception {
        Project project = Samples.GAMES.load("asteroids");

        assertThat(html(project, true).getBytes(StandardCharsets.UTF_8)).hasSizeLessThan(2_500_000);
        assertThat(html(project, false)).isEqualTo(html(project, false));
    }

    @Test
    void notesAndLayoutComeOnlyWithTheChartAndStickyNotesAndTestsNever() throws Exception {
        Project project = PageProjects.parse("""
                {'playchart': 2, 'charts': [{'name': 'Main', 'note': 'rootnote', 'deleted': [{'id': 's1', 'name': 'cutstate', 'replacement': 'On'}], 'states': [{'name': 'On', 'note': 'statenote', 'says': 'Hello'}]}],
                 'layout': {'Main': {'states': {'On': [54321, 0, 200, 100]}, 'notes': {'n': {'text': 'stickynote', 'at': [54321, 200]}}}},
                 'tests': [{'name': 'testname', 'script': ['wait 12345ms']}],
                 'exports': [{'to': 'lua', 'folder': '../privatefolder'}],
                 'translations': {'fr': {'gone': {'source': 'cuttext', 'text': 'cuttext'}}}}
                """);
        String[] never = {"stickynote", "testname", "12345ms", "privatefolder", "cuttext", "cutstate"};

        assertThat(html(project, false))
                .contains("Hello")
                .doesNotContain(never)
                .doesNotContain("rootnote", "statenote", "54321");
        assertThat(html(project, true)).contains("statenote", "54321").doesNotContain(never);
    }

    @Test
    void imagesAndSoundsLoseTheirMetadataAndNothingElse() throws Exception {
        byte[] image = Files.readAllBytes(Path.of("samples/art/coin.png"));
        byte[] wav = Files.readAllBytes(Path.of("src/test/resources/org/playchart/project/media/mono-8000.wav"));
        byte[] ogg = Files.readAllBytes(Path.of("src/test/resources/org/playchart/project/media/stereo-11025.ogg"));
        MediaFiles media = MediaFiles.NONE
                .with("a.png", PngComment.added(image, "secret"))
                .with("a.wav", (latin(wav) + "LIST\6\0\0\0secret").getBytes(StandardCharsets.ISO_8859_1))
                .with("a.ogg", (latin(ogg) + "TAGsecret").getBytes(StandardCharsets.ISO_8859_1));
        Project project = PageProjects.parse("""
                {'playchart': 2, 'charts': [{'name': 'Main', 'states': [{'name': 'On'}]}],
                 'stage': {'size': [600, 400], 'kinds': [{'name': 'Game', 'chart': 'Main', 'show': [{'type': 'image', 'file': 'a.png'}],
                   'rules': ['press(A) / sound \\'a.wav\\'; sound \\'a.ogg\\'']}]}}
                """);
        JsonNode files = Browser.JSON
                .readTree(new PageData(project, media, Map.of()).json("Game"))
                .get("files");
        MediaFiles shared = MediaFiles.NONE;
        for (String name : media.held().keySet()) {
            byte[] content =
                    new GZIPInputStream(new ByteArrayInputStream(files.get(name).binaryValue())).readAllBytes();
            assertThat(latin(content)).doesNotContain("secret", "Xiph");
            shared = shared.with(name, content);
        }

        assertThat(latin(ogg)).contains("Xiph");
        assertThat(PngImage.read("", shared.read("a.png")).row(4))
                .isEqualTo(PngImage.read("", image).row(4));
        for (String name : List.of("a.wav", "a.ogg")) {
            assertThat(samples(shared.sound(name))).isNotEmpty().isEqualTo(samples(media.sound(name)));
        }
    }

    private static String latin(byte[] content) {
        return new String(content, StandardCharsets.ISO_8859_1);
    }

    private static List<Double> samples(Waveform sound) {
        List<Double> samples = new ArrayList<>();
        double[] frame = new double[2];
        for (Waveform.Frames frames = sound.resampled(); frames.next(frame); ) {
            samples.add(frame[0]);
        }
        return samples;
    }

    @Test
    void anErrorOrAMissingFileIsRefused() {
        assertThatThrownBy(() -> html(new Sketch("A\n  on GO [livs > 0] -> A").project(), false))
                .isInstanceOf(ExportRefusal.class);
        assertThatThrownBy(() -> html(Samples.GAMES.load("platformer"), false))
                .isInstanceOf(FileProblem.class)
                .hasMessageContaining(".png");
    }

    @Test
    void namesAndTextsStayText() throws Exception {
        Project project = Translations.marked(
                PageProjects.parse("""
                {'playchart': 2, 'charts': [{'name': '@', 'states': [{'id': '__proto__', 'name': 'A', 'says': '@', 'note': '@'}]}]}
                """.replace("@", HOSTILE).replace("'name': '" + HOSTILE, "'name': '<b>{{script}}")));
        try (Tab tab = new Tab(folder)) {
            tab.open(tab.write(project, HOSTILE + "{{script}}", MediaFiles.NONE, true));

            assertThat(tab.texts("#toolbar h1")).containsExactly(HOSTILE + "{{script}}");
            assertThat(tab.texts("#words p")).contains(HOSTILE);
            assertThat(tab.texts("#chart-view text")).anyMatch(text -> text.startsWith("</script>"));
            assertThat(tab.texts(".lit.leaf")).hasSize(1);
            assertThat(tab.eval("[window.hacked ?? 0, document.scripts.length, document.images.length]"))
                    .hasToString("[0,4,0]");
        }
    }

    @Test
    void theChartIsLitAndScrolledToTheCurrentState() throws Exception {
        Project project = PageProjects.parse("""
                {'playchart': 2, 'charts': [{'name': 'Main', 'events': [{'name': 'GO'}], 'states': [
                   {'name': 'Near', 'transitions': [{'label': 'GO', 'to': ['Far']}]}, {'name': 'Far'}]}],
                 'layout': {'Main': {'states': {'Near': [0, 0, 120, 60], 'Far': [3000, 2000, 120, 60]}}}}
                """);
        String litInView = """
                [...document.querySelectorAll('.lit.leaf')].filter((light) => {
                  const box = light.getBoundingClientRect();
                  return box.x > innerWidth / 2 && box.right < innerWidth && box.y > 0 && box.bottom < innerHeight;
                }).map((light) => light.dataset.state).join()""";
        try (Tab tab = new Tab(folder)) {
            tab.open(tab.write(project, "Game", MediaFiles.NONE, true));
            assertThat(tab.eval(litInView).asString()).isEqualTo("Near");

            tab.press("Enter");
            Browser.await(
                    "Far is lit and in view",
                    () -> tab.eval(litInView).asString().equals("Far"));
        }
    }

    @Test
    void itOpensInTheBrowsersLanguageAndRemembersAnotherChoice() throws Exception {
        Project project = Translations.marked(
                new Sketch("events GO\nvar int n = 2\nA\n  says {n} doors\n  on GO -> A").project());
        try (Tab tab = new Tab(folder).before("Object.defineProperty(navigator, 'language', { value: 'fr-CA' });")) {
            assertThat(tab.play(project).texts("#words p, #choices span")).contains("«2 doors»", "«Go»");

            tab.eval("language.value = ''; language.dispatchEvent(new Event('change'))");
            assertThat(tab.play(project).texts("#words p, #choices span")).contains("2 doors", "Go");
        }
    }

    @Test
    void anOldBrowserGetsAPlainMessage() throws Exception {
        try (Tab tab = new Tab(folder).before("WebAssembly.validate = () => false;")) {
            tab.visit(tab.write(new Sketch("A").project(), "Game", MediaFiles.NONE, false)
                    .toUri()
                    .toString());

            assertThat(tab.texts("p, button")).singleElement().asString().contains("too old");
        }
    }

    @Test
    void soundsAreTheDesktopsSamplesAndMusicLoopsUntilItsStateEnds() throws Exception {
        Project project = PageProjects.parse("""
                {'playchart': 2, 'charts': [{'name': 'Main', 'events': [{'name': 'GO'}], 'states': [
                   {'name': 'Hall', 'transitions': [{'label': 'GO', 'to': ['Out']}]}, {'name': 'Out'}]}],
                 'stage': {'size': [600, 400], 'kinds': [{'name': 'Game', 'chart': 'Main', 'keys': {'GO': ['G']},
                   'rules': ['press(Space) / sound coin', 'press(W) / sound \\'beep.wav\\''],
                   'while': {'Hall': {'music': {'file': 'tune.ogg', 'volume': 0.5}}}}]}}
                """);
        ByteArrayOutputStream wav = new ByteArrayOutputStream();
        byte[] samples = new byte[1600];
        new Random(1).nextBytes(samples);
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(samples), new AudioFormat(8000, 16, 1, true, false), 800),
                AudioFileFormat.Type.WAVE,
                wav);
        MediaFiles media = MediaFiles.NONE
                .with("beep.wav", wav.toByteArray())
                .with(
                        "tune.ogg",
                        Files.readAllBytes(Path.of("src/test/resources/org/playchart/project/media/stereo-44100.ogg")));
        try (Tab tab = new Tab(folder).before("""
                window.started = [];
                const { start, stop } = AudioBufferSourceNode.prototype;
                AudioBufferSourceNode.prototype.start = function () { started.push(this); start.call(this); };
                AudioBufferSourceNode.prototype.stop = function (when) { this.stopped = true; stop.call(this, when); };
                """)) {
            tab.open(tab.write(project, "Game", media, false)).tick(1);
            Browser.await("the music starts", () -> tab.eval("started.length").asInt() == 1);
            assertThat(tab.eval("started[0].loop && started[0].buffer.duration").asDouble())
                    .isCloseTo(media.sound("tune.ogg").seconds(), Offset.offset(0.005));

            Stream.of("Space", "W", "G").forEach(key -> {
                tab.press(key);
                tab.tick(1);
            });

            assertThat(tab.eval("started.map((source) => source.stopped ?? false)"))
                    .hasToString("[true,false,false]");
            List<Waveform> sounds = List.of(Synthesiser.waveform(BuiltInSound.COIN), media.sound("beep.wav"));
            for (int index = 0; index < sounds.size(); index++) {
                Waveform.Frames frames = sounds.get(index).resampled();
                double[] frame = new double[2];
                assertThat(tab.eval("[...started[%s].buffer.getChannelData(1).slice(0, 2000)]", index + 1)
                                .valueStream())
                        .hasSize(2000)
                        .allMatch(sample -> frames.next(frame) && Math.abs(sample.asDouble() - frame[1]) < 1e-6);
            }
        }
    }

    private String html(Project project, boolean withChart) throws Exception {
        return Files.readString(
                PageProjects.write(folder.resolve("game.html"), project, "Game", MediaFiles.NONE, withChart));
    }
}
