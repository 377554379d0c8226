package org.playchart.exporter.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.editor.Samples;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.play.Script;
import org.playchart.play.save.SaveFormat;
import org.playchart.play.save.SavedGame;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.media.MediaFiles;
import tools.jackson.databind.JsonNode;

/**
 * A visitor with a storage of their own, and one tab. The page's clock stands still except in {@link #tick}, so that
 * real keys and touches arrive at exact moments on any machine. Closing it checks that no page failed or made a request.
 */
final class Tab implements AutoCloseable {
    private static final String MANUAL_CLOCK = """
            window.realFrame = requestAnimationFrame.bind(window);
            let waiting = [], now = 0;
            window.requestAnimationFrame = (callback) => waiting.push(callback);
            window.tick = (count) => {
              for (let left = count; left > 0 || now === 0; left -= 4) {
                now += Math.min(left, 4) * 1000 / 60 + 1e-6;
                waiting.splice(0).forEach((callback) => callback(now));
              }
            };
            """;

    private final Browser browser = Browser.get();
    private final Path folder;
    private final String context;
    private final List<String> sessions = new ArrayList<>();
    private final Set<String> opened = new HashSet<>();
    private String prelude = MANUAL_CLOCK;
    private Map<String, ?> screen = screen(1000, 700, false);
    private String target = "";
    private String session = "";
    private int pages;

    /** Pages and downloads are written into the folder. */
    Tab(Path folder) throws IOException {
        this.folder = folder;
        context = browser.call("", "Target.createBrowserContext", Map.of())
                .get("browserContextId")
                .asString();
        browser.call(
                "",
                "Browser.setDownloadBehavior",
                Map.of("behavior", "allow", "browserContextId", context, "downloadPath", folder.toString()));
    }

    Tab sized(int width, int height, boolean phone) {
        screen = screen(width, height, phone);
        return this;
    }

    Tab inRealTime() {
        prelude = "window.tick = () => {}; window.realFrame = requestAnimationFrame.bind(window);";
        return this;
    }

    /** A script that runs before each page's own. */
    Tab before(String script) {
        prelude += script;
        return this;
    }

    /** The page draws a seed from 1 to 99,999. */
    Tab seeded(double seed) {
        return before("Math.random = () => " + (seed - 0.5) / 99_999 + ";");
    }

    Path write(Project project, String title, MediaFiles media, boolean withChart) throws Exception {
        return PageProjects.write(
                folder.resolve("page" + ++pages + PlayablePage.EXTENSION), project, title, media, withChart);
    }

    Tab play(Project project) throws Exception {
        return open(write(project, "Game", MediaFiles.NONE, false));
    }

    Tab playSample(String name, boolean withChart) throws Exception {
        Project project = Samples.GAMES.load(name);
        return open(write(project, name, Samples.GAMES.media(project), withChart));
    }

    /** Closes the tab, if there is one, and waits until the game runs in a new one. */
    Tab open(Path page) {
        visit(page.toUri().toString());
        eval("playchart.save().then(() => new Promise(realFrame)).then(() => tick(0))");
        return this;
    }

    /** Opens the page in a second tab, plays there, and closes that again. */
    void inAnotherTab(Path page, Runnable playing) {
        String firstTarget = target;
        String firstSession = session;
        target = "";
        open(page);
        playing.run();
        closeTarget();
        target = firstTarget;
        session = firstSession;
    }

    void visit(String address) {
        if (!target.isEmpty()) {
            closeTarget();
        }
        target = browser.call("", "Target.createTarget", Map.of("url", "about:blank", "browserContextId", context))
                .get("targetId")
                .asString();
        session = browser.call("", "Target.attachToTarget", Map.of("targetId", target, "flatten", true))
                .get("sessionId")
                .asString();
        sessions.add(session);
        Stream.of("Page", "Runtime", "Network", "Log").forEach(domain -> call(domain + ".enable", Map.of()));
        call("Emulation.setDeviceMetricsOverride", screen);
        call("Emulation.setTouchEmulationEnabled", Map.of("enabled", screen.get("mobile"), "maxTouchPoints", 5));
        call("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
        call("Page.addScriptToEvaluateOnNewDocument", Map.of("source", prelude));
        navigate(address);
    }

    /** Allows a request for this address, which a test makes itself. */
    void expectRequest(String address) {
        opened.add(address);
    }

    JsonNode call(String method, Map<String, ?> parameters) {
        return browser.call(session, method, parameters);
    }

    /** Each {@code %s} stands for an argument as JSON. A promise is awaited. */
    JsonNode eval(String expression, Object... arguments) {
        Object[] json =
                Arrays.stream(arguments).map(Browser.JSON::writeValueAsString).toArray();
        JsonNode answer = call(
                "Runtime.evaluate",
                Map.of(
                        "expression",
                        json.length == 0 ? expression : expression.formatted(json),
                        "awaitPromise",
                        true,
                        "returnByValue",
                        true));
        if (answer.has("exceptionDetails")) {
            throw new AssertionError(
                    answer.at("/exceptionDetails/exception/description").asString(answer.toString()));
        }
        return answer.at("/result/value");
    }

    List<String> run(String script) {
        return eval("playchart.run(%s)", script)
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }

    /** The game as it stands, or at the end of a script. */
    SavedGame save(String... script) throws FileProblem {
        return SaveFormat.parse(
                eval("playchart.save(...%s)", (Object) script).asString().getBytes(StandardCharsets.UTF_8),
                "the page's save");
    }

    /** Of each element that is shown. */
    List<String> texts(String selector) {
        return eval(
                        "[...document.querySelectorAll(%s)].filter((each) => each.checkVisibility()).map((each) => each.textContent)",
                        selector)
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }

    void tick(long count) {
        eval("tick(%s)", count);
    }

    /** By the stage's name for it. */
    void key(String name, boolean down) {
        String code = name.matches("Up|Down|Left|Right")
                ? "Arrow" + name
                : name.matches("\\d") ? "Digit" + name : name.length() == 1 ? "Key" + name : name;
        String key = name.equals("Space") ? " " : name.length() == 1 ? name.toLowerCase(Locale.ROOT) : code;
        call(
                "Input.dispatchKeyEvent",
                Map.of(
                        "type",
                        down ? "keyDown" : "keyUp",
                        "key",
                        key,
                        "code",
                        code,
                        "text",
                        down && name.equals("Enter") ? "\r" : ""));
    }

    void press(String name) {
        key(name, true);
        key(name, false);
    }

    /** The middle of the first element whose text begins so, after scrolling to it. */
    Point find(String selector, String text) {
        JsonNode box = eval("""
                { const found = [...document.querySelectorAll(%s)].find((each) => each.checkVisibility() && each.textContent.startsWith(%s));
                  found.scrollIntoView({ block: 'nearest' });
                  found.getBoundingClientRect().toJSON() }""", selector, text);
        return new Box(
                        box.get("x").asDouble(),
                        box.get("y").asDouble(),
                        box.get("width").asDouble(),
                        box.get("height").asDouble())
                .centre();
    }

    /** With a finger on a phone, and else with the mouse. */
    void tap(Point at) {
        if (screen.get("mobile").equals(true)) {
            eval(
                    "window.clicked = new Promise((done) => addEventListener('click', () => setTimeout(done), { once: true, capture: true })); 0");
            touch(at);
            touch();
            eval("clicked");
        } else {
            for (String type : List.of("mousePressed", "mouseReleased")) {
                call(
                        "Input.dispatchMouseEvent",
                        Map.of("type", type, "x", at.x(), "y", at.y(), "button", "left", "clickCount", 1));
            }
        }
    }

    /** Puts these fingers down, or with none lifts all. */
    void touch(Point... fingers) {
        call(
                "Input.dispatchTouchEvent",
                Map.of(
                        "type",
                        fingers.length == 0 ? "touchEnd" : "touchStart",
                        "touchPoints",
                        IntStream.range(0, fingers.length)
                                .mapToObj(id -> Map.of("x", fingers[id].x(), "y", fingers[id].y(), "id", id))
                                .toList()));
    }

    /** Presses the button, and takes the file that the browser downloads. */
    String saveRun() {
        tap(find("#answers button, #save-run:not(body:has(dialog[open]) *)", "Save my run"));
        AtomicReference<Optional<String>> run = new AtomicReference<>();
        Browser.await(
                "the run is downloaded",
                () -> run.updateAndGet(none -> takeDownload()).isPresent());
        return run.get().orElseThrow();
    }

    /** The text of a run that has been downloaded, if one has. */
    Optional<String> takeDownload() {
        try {
            for (File file : folder.toFile().listFiles((parent, name) -> name.endsWith(Script.EXTENSION))) {
                if (file.length() > 0) {
                    String script = Files.readString(file.toPath());
                    Files.delete(file.toPath());
                    return Optional.of(script);
                }
            }
            return Optional.empty();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** As a PNG. */
    byte[] screenshot() {
        return Base64.getDecoder()
                .decode(call("Page.captureScreenshot", Map.of()).get("data").asString());
    }

    @Override
    public void close() {
        browser.call("", "Target.disposeBrowserContext", Map.of("browserContextId", context));
        assertThat(events("Runtime.exceptionThrown")).isEmpty();
        assertThat(events("Log.entryAdded")
                        .filter(entry -> entry.at("/entry/level").asString().equals("error")))
                .isEmpty();
        assertThat(events("Network.requestWillBeSent")
                        .map(request -> request.at("/request/url").asString()))
                .allMatch(address -> opened.contains(address) || address.startsWith("data:"));
        browser.events.removeIf(
                event -> sessions.contains(event.path("sessionId").asString("")));
    }

    private void closeTarget() {
        // As closing a tab does, and with an answer once the page has been told.
        navigate("about:blank");
        browser.call("", "Target.closeTarget", Map.of("targetId", target));
    }

    private void navigate(String address) {
        expectRequest(address);
        String loader =
                call("Page.navigate", Map.of("url", address)).path("loaderId").asString();
        call("Page.setLifecycleEventsEnabled", Map.of("enabled", true));
        Browser.await(
                "the page has loaded",
                () -> events("Page.lifecycleEvent")
                        .anyMatch(event -> event.get("name").asString().equals("load")
                                && event.get("loaderId").asString().equals(loader)));
    }

    private Stream<JsonNode> events(String method) {
        return browser.events.stream()
                .filter(event -> event.get("method").asString().equals(method)
                        && sessions.contains(event.path("sessionId").asString("")))
                .map(event -> event.get("params"));
    }

    private static Map<String, ?> screen(int width, int height, boolean phone) {
        return Map.of("width", width, "height", height, "deviceScaleFactor", phone ? 2 : 1, "mobile", phone);
    }
}
