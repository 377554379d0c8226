package org.playchart.exporter.gdscript;

import java.util.function.BiConsumer;
import org.playchart.exporter.program.Definition;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.source.Glossary;
import org.playchart.exporter.source.Page;

/** Prints a node that runs a chart, and repeats its signals so that they can be connected in Godot's editor. */
record NodeFile(Glossary chart) {
    String name() {
        return chart.className() + "Node";
    }

    String text() {
        Page page = new Page("\t");
        page.line("class_name " + name() + "\nextends Node");
        ScriptFile.doc(
                page,
                "Runs a " + chart.className()
                        + " while it is in the scene. Send events and set inputs through its chart.");
        page.gap();
        eachSignal((name, routine) -> {
            ScriptFile.doc(page, routine.doc());
            page.line("signal " + name
                    + new GodotExpressions(chart.outside(), routine, chart.className()).parameters(false));
        });
        page.gap();
        page.line("""
                ## Whether the chart starts by itself, once this node's parent is ready.
                @export var autostart: bool = true
                ## The same seed gives the same luck as in Playchart.
                @export var chart_seed: int = 0

                var chart: %1$s = %1$s.new()


                func _init() -> void:""".formatted(chart.className()));
        page.indented(() -> eachSignal((name, routine) ->
                page.line(GodotStatements.DISCARDED + "chart.%1$s.connect(%1$s.emit)".formatted(name))));
        page.line("""


                func _ready() -> void:
                \tif not get_parent().is_node_ready():
                \t\tawait get_parent().ready
                \tif autostart and chart.active_states().is_empty():
                \t\tchart.start(chart_seed)


                func _process(delta: float) -> void:
                \tif not chart.active_states().is_empty():
                \t\tchart.update(delta)""");
        return page.toString();
    }

    private void eachSignal(BiConsumer<String, Routine> code) {
        chart.program()
                .all(Definition.Callbacks.class)
                .filter(callbacks -> callbacks.manner() != Definition.Manner.OBJECT)
                .forEach(callbacks -> callbacks
                        .routines()
                        .forEach(routine -> code.accept(chart.of(callbacks.manner(), routine.name()), routine)));
    }
}
