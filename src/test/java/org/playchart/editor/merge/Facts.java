package org.playchart.editor.merge;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.playchart.chart.Chart;
import org.playchart.chart.ChartLink;
import org.playchart.chart.Generated;
import org.playchart.chart.State;
import org.playchart.chart.Transition;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.model.Lists;
import org.playchart.language.syntax.LabelParts;
import org.playchart.project.Layout;
import org.playchart.project.Project;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Scene;
import org.playchart.stage.tiles.Cell;
import org.playchart.stage.tiles.TileLayer;

/** What a project says, fact by fact, read from its records and so apart from how the merge sees it. */
final class Facts {
    final Map<String, String> all = new TreeMap<>();

    Facts(Project project) {
        project.charts().forEach(chart -> chart(chart, project.layout(chart)));
        project.enums().forEach(type -> all.put("name of enum " + type.id(), type.name()));
        project.tests().forEach(test -> all.put("test " + test.id(), shape(String.join("\n", test.script()))));
        project.translations()
                .forEach(language -> language.lines()
                        .forEach((id, line) -> all.put(
                                language.language() + " " + id,
                                shape(line.text().toString()))));
        StageEdits.stage(project).kinds().forEach(this::kind);
    }

    private void chart(Chart chart, Layout layout) {
        Generated.declaredEvents(chart)
                .forEach(event -> all.put("name of event " + chart.id() + " " + event.id(), event.name()));
        chart.inputs().forEach(input -> all.put("name of input " + chart.id() + " " + input.id(), input.name()));
        layout.notes().forEach(note -> all.put("note " + note.id(), note.text()));
        for (State state : Generated.removedFrom(chart).root().subtree()) {
            String id = chart.id() + " " + state.id();
            all.put("name of state " + id, state.name());
            all.put("kind " + id, state.kind() + " " + state.overlay());
            all.put("entry " + id, shape(state.details().entry()));
            all.put("runs " + id, state.link().map(ChartLink::chart).orElse(""));
            state.children().forEach(child -> all.put("parent " + chart.id() + " " + child.id(), state.id()));
            state.variables().forEach(variable -> {
                all.put("name of variable " + id + " " + variable.id(), variable.name());
                all.put("initial " + id + " " + variable.id(), shape(variable.initial()));
            });
            for (Transition arrow : state.transitions()) {
                LabelParts parts = LabelParts.of(arrow.label());
                String key = chart.id() + " " + arrow.id();
                all.put("source " + key, state.id());
                all.put("target " + key, arrow.targets().toString());
                all.put("guard " + key, shape(parts.guard()));
                all.put("actions " + key, shape(parts.actions()));
            }
        }
    }

    private void kind(ActorKind kind) {
        all.put("name of kind " + kind.id(), kind.name());
        kind.keys()
                .forEach((event, keys) ->
                        keys.forEach(key -> all.put("key " + kind.id() + " " + event + " " + key, "set")));
        for (String state : Lists.plus(List.copyOf(kind.scenes().keySet()), "")) {
            Scene scene = kind.scene(state);
            String id = kind.id() + " " + state;
            // The random edits mark what they add to a list with a number of seven digits.
            Pattern.compile("\\b\\d{7}\\b")
                    .matcher("" + scene.place() + scene.rules() + scene.show())
                    .results()
                    .forEach(mark -> all.put("item " + id + " " + mark.group(), "there"));
            for (TileLayer layer : scene.tiles()) {
                for (int cell = 0; cell < 100; cell++) {
                    String tile = layer.tileAt(new Cell(cell % 10 - 3, cell / 10 - 3));
                    all.compute("cell " + id + " " + cell, (key, old) -> tile.isEmpty() ? null : tile);
                }
            }
        }
    }

    /** A text without its names, which a rename on the other side may change. */
    private static String shape(String text) {
        return text.replaceAll("\"(\\\\.|[^\"\\\\])*\"|[\\p{L}_][\\p{L}\\d_.]*|\\s", "");
    }
}
