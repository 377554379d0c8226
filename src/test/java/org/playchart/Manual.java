package org.playchart;
import static org.assertj.core.api.Assertions.assertThat;
import java.nio.file.Path;
import java.io.IOException;
import java.util.List;
import java.nio.file.Files;
import java.util.regex.Pattern;

/** The pages under {@code docs}, as a source of examples to run. */
public final class Manual {
    private Manual() {}

    /** A page's fenced blocks in one language, which may be none. */
    public static List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("(?s)```(\\w*)\n(.*?)```").matcher(Files.readString(Path.of("docs", page))).results().filter(block -> block.group(1).equals(language)).map(block -> block.group(2)).toList();
    }

    public static String block(String page, String language) throws IOException {
        List<String> blocks = blocks(page, language);
        assertThat(blocks).as("%s blocks in %s", language, page).hasSize(1);
        return blocks.get(0);
    }
}
