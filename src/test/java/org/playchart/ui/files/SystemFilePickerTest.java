package org.playchart.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.playchart.system.OperatingSystem;

class SystemFilePickerTest {
    @Test
    void eachSystemGetsPatternsThatItCanMatch() {
        List<String> endings = List.of(".svg", ".drawio.svg");

        assertThat(SystemFilePicker.patterns(endings, OperatingSystem.MACOS)).containsExactly("*.svg");
        assertThat(SystemFilePicker.patterns(endings, OperatingSystem.WINDOWS))
                .containsExactly("*.svg", "*.drawio.svg");
        assertThat(SystemFilePicker.patterns(endings, OperatingSystem.LINUX)).contains("*.drawio.svg", "*.DRAWIO.SVG");
    }
}
