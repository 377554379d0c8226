package org.playchart.play.testing;

import java.io.StringWriter;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.playchart.language.Numbers;

/** A test run in the XML of Ant's JUnit task, which CI servers read. */
public final class JUnitXml {
    /** What XML 1.0 cannot hold, even as a reference. */
    private static final Pattern FORBIDDEN =
            Pattern.compile("[^\\t\\n\\r\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    private JUnitXml() {}

    public static String of(TestRun run, String suite) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeCharacters("\n");
            open(
                    xml,
                    "testsuite",
                    "name",
                    suite,
                    "tests",
                    String.valueOf(run.outcomes().size()),
                    "failures",
                    String.valueOf(run.failures()),
                    "errors",
                    "0",
                    "skipped",
                    "0",
                    "time",
                    Numbers.format(
                            run.outcomes().stream()
                                    .mapToDouble(TestRun.Outcome::seconds)
                                    .sum(),
                            3));
            for (TestRun.Outcome outcome : run.outcomes()) {
                xml.writeCharacters("\n  ");
                write(xml, outcome, suite);
            }
            xml.writeCharacters("\n");
            xml.writeEndDocument();
        } catch (XMLStreamException impossible) {
            throw new IllegalStateException("Writing to memory failed", impossible);
        }
        return text + "\n";
    }

    private static void write(XMLStreamWriter xml, TestRun.Outcome outcome, String suite) throws XMLStreamException {
        open(
                xml,
                "testcase",
                "name",
                outcome.test().name(),
                "classname",
                suite,
                "time",
                Numbers.format(outcome.seconds(), 3));
        if (!outcome.passed()) {
            open(xml, "failure", "message", outcome.failure(), "type", "failure");
            xml.writeCharacters(legal(outcome.failure()));
            xml.writeEndElement();
        }
        if (!outcome.faults().isEmpty()) {
            open(xml, "system-err");
            xml.writeCharacters(legal(String.join("\n", outcome.faults())));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static void open(XMLStreamWriter xml, String element, String... attributes) throws XMLStreamException {
        xml.writeStartElement(element);
        for (int i = 0; i < attributes.length; i += 2) {
            xml.writeAttribute(attributes[i], legal(attributes[i + 1]));
        }
    }

    private static String legal(String text) {
        return FORBIDDEN.matcher(text).replaceAll("\uFFFD");
    }
}
