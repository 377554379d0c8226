package org.playchart.ui.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's own pages, as they are packed. */
class LinksTest {
    static List<Address> pages() throws IOException {
        Path docs = Path.of("docs");
        try (Stream<Path> files = Files.walk(docs)) {
            return files.filter(file -> file.toString().endsWith(".md"))
                    .map(file -> Address.CONTENTS.follow(
                            docs.toUri().relativize(file.toUri()).toString()))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void eachLinkLeadsToAFileAndAHeadingThatExist(Address page) {
        for (Address target : links(page).toList()) {
            if (!target.uri().isAbsolute()) {
                assertThat(Path.of(target.uri().getPath())).exists();
            }
            if (target.isPage() && target.anchor().isPresent()) {
                assertThat(all(target, Heading.class).map(Markdown::words).map(Address::anchorOf))
                        .contains(target.anchor().get());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void aPageHoldsOnlyWhatTheWindowCanShow(Address page) {
        assertThat(all(page, Image.class).map(image -> page.follow(image.getDestination())))
                .allMatch(picture -> picture.packed().isPresent(), "is packed");
        assertThat(all(page, HtmlBlock.class).map(HtmlBlock::getLiteral)).isEmpty();
        assertThat(all(page, HtmlInline.class).map(HtmlInline::getLiteral)).isEmpty();
    }

    @Test
    void eachPageIsWithinTwoClicksOfTheContents() throws IOException {
        Stream<Address> near = links(Address.CONTENTS)
                .filter(Address::isPage)
                .flatMap(page -> Stream.concat(Stream.of(page), links(page)));

        assertThat(Stream.concat(Stream.of(Address.CONTENTS), near)).containsAll(pages());
    }

    private static Stream<Address> links(Address page) {
        return all(page, Link.class).map(link -> page.follow(link.getDestination()));
    }

    private static <T> Stream<T> all(Address page, Class<T> kind) {
        return below(Markdown.parse(page.text())).filter(kind::isInstance).map(kind::cast);
    }

    private static Stream<Node> below(Node node) {
        return Stream.concat(Stream.of(node), Markdown.children(node).flatMap(LinksTest::below));
    }
}
