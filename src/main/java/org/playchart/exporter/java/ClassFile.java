package org.playchart.exporter.java;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.exporter.program.Code;
import org.playchart.exporter.program.Definition;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Program;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Shape;
import org.playchart.exporter.program.Symbol;
import org.playchart.exporter.source.Glossary;
import org.playchart.exporter.source.Page;

/** Prints one program as one class. */
final class ClassFile {
    private static final String NONE = """
            /** Fields hold states by their ordinals, or this for none, as storing a reference is slower. */
            private static final int NONE = -1;""";

    private static final String ORDINAL_OF = """
            private static int ordinalOf(Enum<?> member) {
            \treturn member == null ? NONE : member.ordinal();
            }""";

    private static final String REJECTED = """
            /** A strict event was sent where no transition takes it. Nothing has changed. */
            public static final class RejectedException extends IllegalStateException {
            \tprivate static final long serialVersionUID = 1;

            \tRejectedException(String message) {
            \t\tsuper(message);
            \t}
            }""";

    private static final List<String> LIBRARY = List.of(
            "java.io.PrintStream",
            "java.math.BigDecimal",
            "java.nio.charset.StandardCharsets",
            "java.util.ArrayList",
            "java.util.LinkedHashMap",
            "java.util.List",
            "java.util.Map");

    private final Page page = new Page("    ");
    private final Glossary glossary;
    private final Program program;

    ClassFile(Glossary glossary) {
        this.glossary = glossary;
        program = glossary.program();
    }

    String text(String packageName, List<String> imports) {
        String role = glossary.isDriver() ? " implements " + glossary.chart().className() + ".Listener" : "";
        section(program.doc(), "public final class " + glossary.className() + role, () -> {
            program.all(Definition.Choices.class).forEach(this::choices);
            program.all(Definition.Callbacks.class).forEach(this::callbacks);
            if (!glossary.isDriver()) {
                paste(NONE);
            }
            fields(name -> name.role() == Symbol.Role.CONSTANT);
            fields(name -> name.role() == Symbol.Role.FIELD && !name.isOwn());
            fields(name -> name.role() == Symbol.Role.FIELD && name.isOwn());
            outlets();
            program.routines().forEach(this::method);
            JavaExpressions.HELPERS.neededBy(program).forEach(this::paste);
            if (!glossary.isDriver()) {
                paste(ORDINAL_OF);
            }
            program.all(Definition.Bundle.class).forEach(this::bundle);
            if (program.rejects()) {
                paste(REJECTED);
            }
        });
        String body = page.toString();
        return Escapes.inAscii((packageName.isEmpty() ? "" : "package " + packageName + ";\n\n")
                + Stream.concat(
                                LIBRARY.stream()
                                        .filter(type -> body.contains(type.substring(type.lastIndexOf('.') + 1))),
                                imports.stream())
                        .sorted()
                        .map(type -> "import " + type + ";\n")
                        .collect(Collectors.joining())
                + "\n" + body);
    }

    private void choices(Definition.Choices choices) {
        String name = glossary.of(choices.name());
        List<Definition.Option> options = choices.options();
        boolean nested = options.stream().anyMatch(option -> option.parent() != null);
        section(choices.doc(), "public enum " + name, () -> {
            for (int i = 0; i < options.size(); i++) {
                Symbol parent = options.get(i).parent();
                page.starred(Escapes.javadoc(options.get(i).doc()));
                page.line(glossary.of(options.get(i).name()) + "("
                        + Escapes.literal(options.get(i).label())
                        + (parent != null ? ", " + glossary.of(parent) : nested ? ", null" : "")
                        + (i + 1 < options.size() ? ")," : ");"));
            }
            if (options.isEmpty()) {
                page.line(";");
            }
            page.gap();
            if (choices.name().isOwn() || program.has(new Formula.Members(choices.name())::equals)) {
                page.line("private static final " + name + "[] all = values();");
            }
            page.line("private final String label;" + (nested ? "\nprivate final " + name + " parent;" : ""));
            section(
                    "",
                    name + (nested ? "(String label, " + name + " parent)" : "(String label)"),
                    () -> page.line("this.label = label;" + (nested ? "\nthis.parent = parent;" : "")));
            section("The name as the designer wrote it.", "public String label()", () -> page.line("return label;"));
            if (choices.name().isOwn()) {
                section(
                        "",
                        "private static " + name + " at(int ordinal)",
                        () -> page.line("return ordinal < 0 ? null : all[ordinal];"));
            }
            if (choices.nests()) {
                section(
                        "The one around it, or null at the top.",
                        "public " + name + " parent()",
                        () -> page.line(nested ? "return parent;" : "return null;"));
            }
        });
    }

    private void callbacks(Definition.Callbacks callbacks) {
        section(
                callbacks.doc(),
                "public interface " + glossary.of(callbacks.name()),
                () -> callbacks.routines().forEach(routine -> {
                    String signature = expressions(routine)
                            .signature(glossary.of(callbacks.manner(), routine.name()), routine.arguments());
                    page.gap();
                    page.starred(Escapes.javadoc(routine.doc()));
                    page.line(
                            callbacks.manner() == Definition.Manner.COMMANDS
                                    ? signature + ";"
                                    : "default " + signature + " {}");
                }));
    }

    private void bundle(Definition.Bundle bundle) {
        section(
                bundle.doc(),
                "private static final class " + glossary.of(bundle.name()),
                () -> bundle.fields().forEach(field -> field("", glossary.part(field.name()), field)));
    }

    private void fields(Predicate<Symbol> wanted) {
        page.gap();
        program.all(Definition.Storage.class)
                .filter(field -> wanted.test(field.name()))
                .forEach(field -> field(
                        field.name().role() == Symbol.Role.CONSTANT
                                ? "private static final "
                                : field.isFixed() ? "private final " : "private ",
                        glossary.of(field.name()),
                        field));
    }

    private void field(String modifiers, String name, Definition.Storage field) {
        JavaExpressions expressions = expressions(Routine.of(field.name()));
        Formula value = field.value();
        page.starred(Escapes.javadoc(field.doc()));
        if (!modifiers.isEmpty() && expressions.isOrdinal(field.name())) {
            page.line(modifiers + "int " + name + " = NONE;");
            return;
        }
        page.line(modifiers + expressions.of(field.shape()) + " " + name
                + (value == null ? "" : " = " + expressions.of(value)) + ";");
    }

    private void outlets() {
        if (glossary.isDriver()) {
            section(
                    "",
                    "public static void main(String[] arguments)",
                    () -> page.line("if (!new " + glossary.className() + "()." + glossary.of(Program.MAIN)
                            + "()) {\n\tSystem.exit(1);\n}"));
            return;
        }
        page.line("private Listener listener = new Listener() {};");
        if (program.callbacks(Definition.Manner.COMMANDS).isPresent()) {
            page.line("private final Commands commands;");
            section(
                    "",
                    "public " + glossary.className() + "(Commands commands)",
                    () -> page.line("this.commands = commands;"));
        }
        section(
                "Replaces the listener. Set it before the start to hear the first states being entered.",
                "public void setListener(Listener listener)",
                () -> page.line("this.listener = listener == null ? new Listener() {} : listener;"));
    }

    private void method(Routine routine) {
        JavaExpressions expressions = expressions(routine);
        JavaStatements statements = new JavaStatements(page, expressions);
        List<Routine.Argument> all = routine.arguments();
        String name = glossary.of(routine);
        section(
                routine.doc(),
                (routine.exposed() ? "public " : "private ") + expressions.signature(name, all),
                () -> statements.print(routine.body()));
        List<Formula> passed =
                new ArrayList<>(all.stream().map(Routine.Argument::name).toList());
        for (int count = all.size() - 1; count >= 0 && all.get(count).fallback() != null; count--) {
            passed.set(count, Objects.requireNonNull(all.get(count).fallback()));
            Formula.Call call = routine.name().call(passed);
            section(
                    "The same, with the default " + all.get(count).name().words()
                            + (count + 1 < all.size() ? " as well." : "."),
                    "public " + expressions.signature(name, all.subList(0, count)),
                    () -> statements.print(routine.result() == Shape.Basic.NOTHING ? call : Code.give(call)));
        }
    }

    private void section(String doc, String head, Runnable body) {
        page.gap();
        page.starred(Escapes.javadoc(doc));
        page.block(head + " {", body, "}");
    }

    private void paste(String source) {
        page.gap();
        page.line(source);
    }

    private JavaExpressions expressions(Routine routine) {
        return new JavaExpressions(glossary, routine);
    }
}
