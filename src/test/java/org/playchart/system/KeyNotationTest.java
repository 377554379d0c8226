package org.playchart.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KeyNotationTest {
    private static final KeyNotation MAC = new KeyNotation(OperatingSystem.named("Mac OS X"));

    /** From the table of standard shortcuts in Apple's Human Interface Guidelines: those that the system itself takes. */
    private static final List<String> TAKEN_ON_A_MAC = List.of(
            "Shortcut+F5",
            "Shortcut+Alt+F5",
            "F8",
            "F11",
            "F12",
            "Shortcut+H",
            "Shortcut+Alt+H",
            "Shortcut+M",
            "Shortcut+Alt+M",
            "Shortcut+Space",
            "Shortcut+Shift+Space",
            "Shortcut+Alt+Space",
            "Shortcut+Tab",
            "Shortcut+Shift+Tab",
            "Shortcut+Shift+Q",
            "Shortcut+Alt+D",
            "Shortcut+Alt+Esc",
            "Shortcut+Alt+8",
            "Shortcut+Alt+Equals",
            "Shortcut+Alt+Minus",
            "Shortcut+Shift+3",
            "Shortcut+Shift+4",
            "Shortcut+Shift+5",
            "Shortcut+Shift+Slash",
            "Shortcut+Back Quote");

    @Test
    void aMacHasItsOwnNamesAndKeys() {
        assertThat(MAC.text("Ctrl+F5, Shift+F5, Ctrl+Shift+F7, Alt+Up, F8, (F11) or F1. Scroll with Ctrl. Alter"))
                .isEqualTo(
                        "Cmd+Shift+R, Shift+F5, Cmd+Shift+F7, Option+Up, Cmd+R, (Cmd+Shift+F) or F1. Scroll with Cmd. Alter");
    }

    @Test
    void otherSystemsReadATextAsItIsWritten() {
        for (String name : List.of("Windows 11", "Linux", "FreeBSD")) {
            KeyNotation notation = new KeyNotation(OperatingSystem.named(name));

            assertThat(notation.text("Ctrl+F5, Alt or F11")).isEqualTo("Ctrl+F5, Alt or F11");
            assertThat(notation.shortcut("Shortcut+F5")).isEqualTo("Shortcut+F5");
        }
    }

    @Test
    void noShortcutOnAMacIsTheSystemsOrAnotherCommands() throws IOException {
        List<String> shortcuts = matches("\\.keys\\(\"([^\"]+)\"\\)")
                .map(found -> found.group(1))
                .distinct()
                .toList();

        assertThat(shortcuts).contains("Shortcut+F5", "F11");
        assertThat(shortcuts.stream().map(MAC::shortcut).map(KeyNotationTest::keys))
                .doesNotHaveDuplicates()
                .doesNotContainAnyElementsOf(
                        TAKEN_ON_A_MAC.stream().map(KeyNotationTest::keys).toList());
    }

    @Test
    void everyTextThatNamesSuchAKeyIsAHint() throws IOException {
        // A text that is a key's name and no more is a shortcut, or a key of a game.
        assertThat(matches(
                                "((?:KeyNotation\\.hint|\\.keys)\\(\\s*)?(\"(?:\\\\.|[^\"\\\\\\n])*+\")|'\\\\?.'|/\\*(?s:.*?)\\*/|//.*")
                        .filter(found -> found.group(1) == null && found.group(2) != null)
                        .map(found -> found.group(2))
                        .filter(text -> !text.matches("\"(Alt|F\\d+|.* PageUp .*)\"")
                                && !MAC.text(text).equals(text)))
                .as("Wrap these in KeyNotation.hint")
                .isEmpty();
    }

    private static Set<String> keys(String shortcut) {
        return Set.of(shortcut.split("\\+", -1));
    }

    private static Stream<MatchResult> matches(String pattern) throws IOException {
        List<MatchResult> found = new ArrayList<>();
        Pattern wanted = Pattern.compile(pattern);
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/org/playchart"))) {
            for (Path file : files.filter(path -> Files.isRegularFile(path) && !path.endsWith("KeyNotation.java"))
                    .toList()) {
                wanted.matcher(Files.readString(file)).results().forEach(found::add);
            }
        }
        return found.stream();
    }
}
