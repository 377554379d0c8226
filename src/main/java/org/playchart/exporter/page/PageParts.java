package org.playchart.exporter.page;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.playchart.json.JsonObject;
import org.playchart.json.JsonText;

/** What is the same in every page: the player, its scripts, its fonts and their licences. */
final class PageParts {
    private static final List<String> SCRIPTS = List.of(
            "dom.js",
            "canvas.js",
            "sound.js",
            "keys.js",
            "touch.js",
            "gamepad.js",
            "screen.js",
            "chart.js",
            "progress.js",
            "toolbar.js",
            "page.js",
            "main.js");

    /** The scripts are modules for the reader and the linter, and share one scope in a page. */
    private static final Pattern MODULE_SYNTAX = Pattern.compile("(?m)^import [^;]*;\n|^export ");

    private PageParts() {}

    static String text(String name) {
        // A browser reads every line end as a line feed before it checks a script's hash.
        return new String(read(name), StandardCharsets.UTF_8).replace("\r\n", "\n");
    }

    static String script() {
        return text("runtime.js")
                + SCRIPTS.stream()
                        .map(name -> MODULE_SYNTAX.matcher(text(name)).replaceAll(""))
                        .collect(Collectors.joining("\n", "\n(() => {\n'use strict';\n", "})();\n"));
    }

    /** The player and the fonts, as JSON. A chart's other faces are made from these by the browser. */
    static String binaries() {
        return JsonText.compact(new JsonObject()
                .put("player", Base64.getEncoder().encodeToString(read("player.wasm.gz")))
                .put("fonts", List.of(font("Regular", 400), font("Bold", 700))));
    }

    static String licences() {
        return String.join(
                "\n\n",
                "Playchart's player",
                text("/META-INF/LICENSE"),
                "The Inter font",
                text("/META-INF/installer/licenses/Inter.txt"),
                "Parts of TeaVM and of Jackson",
                text("/META-INF/installer/licenses/TeaVM.txt"),
                text("/META-INF/installer/licenses/Jackson.txt"),
                text("/META-INF/installer/licenses/Apache-2.0.txt"));
    }

    /** Gzip in Base64. */
    static String packed(byte[] content) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream stream = new GZIPOutputStream(packed)) {
            stream.write(content);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    /** As a Content-Security-Policy names a script. */
    static String hash(String script) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(script.getBytes(StandardCharsets.UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static JsonObject font(String face, int weight) {
        return new JsonObject()
                .put("weight", weight)
                .put("content", packed(read("/com/formdev/flatlaf/fonts/inter/Inter-" + face + ".otf")));
    }

    private static byte[] read(String name) {
        try (InputStream stream = Objects.requireNonNull(PageParts.class.getResourceAsStream(name), name)) {
            return stream.readAllBytes();
        } catch (IOException damage) {
            throw new UncheckedIOException(damage);
        }
    }
}
