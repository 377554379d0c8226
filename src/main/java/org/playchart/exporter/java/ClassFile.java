package org.playchart.exporter.java;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.playchart.exporter.program.Code;
import org.playchart.exporter.program.Definition;
import org.playchart.exporter.program.Formula;
import org.playchart.exporter.program.Program;
import org.playchart.exporter.program.Routine;
import org.playchart.exporter.program.Shape;
import org.playchart.exporter.program.Symbol;

/** Prints one program as one class. */
final class ClassFile {
    private final Page page = new Page();
    private final Set<String> imports = new TreeSet<>(List.of("java.util.ArrayList", "java.util.List"));
    private final Program program;
    private final Spelling spelling;

    ClassFile(Program program, Spelling spelling) {
        this.program = program;
        this.spelling = spelling;
    }

    String text(String packageName, List<String> moreImports) {
        page.javadoc(program.doc());
        String roles = program.roles().isEmpty()
                ? ""
                : program.roles().stream().map(spelling::of).collect(Collectors.joining(", ", " implements ", ""));
        page.braced("public final class " + spelling.className() + roles, () -> {
            program.all(Definition.Choices.class).forEach(this::choices);
            program.all(Definition.Callbacks.class).forEach(this::callbacks);
            fields(name -> name.role() == Symbol.Role.CONSTANT);
            fields(name -> name.role() == Symbol.Role.FIELD && !name.isOwn());
            fields(name -> name.role() == Symbol.Role.FIELD && name.isOwn());
            constructor();
            program.routines().forEach(this::method);
            Builtins.print(program, page);
            program.all(Definition.Bundle.class).forEach(this::bundle);
        });
        imports.addAll(moreImports);
        return (packageName.isEmpty() ? "" : "package " + packageName + ";\n\n")
                + imports.stream().map(type -> "import " + type + ";\n").collect(Collectors.joining()) + "\n" + page;
    }

    private void choices(Definition.Choices choices) {
        String name = spelling.of(choices.name());
        List<Definition.Option> options = choices.options();
        boolean nested = options.stream().anyMatch(option -> option.parent() != null);
        section(choices.doc(), "public enum " + name, () -> {
            for (int i = 0; i < options.size(); i++) {
                Symbol parent = options.get(i).parent();
                page.javadoc(options.get(i).doc());
                page.line(spelling.of(options.get(i).name()) + "("
                        + Escapes.literal(options.get(i).label())
                        + (parent != null ? ", " + spelling.of(parent) : nested ? ", null" : "")
                        + (i + 1 < options.size() ? ")," : ");"));
            }
            if (options.isEmpty()) {
                page.line(";");
            }
            page.gap();
            if (program.has(new Formula.Members(choices.name())::equals)) {
                page.line("private static final " + name + "[] all = values();");
            }
            page.line("private final String label;");
            if (nested) {
                page.line("private final " + name + " parent;");
            }
            section("", name + (nested ? "(String label, " + name + " parent)" : "(String label)"), () -> {
                page.line("this.label = label;");
                if (nested) {
                    page.line("this.parent = parent;");
                }
            });
            section("The name as the designer wrote it.", "public String label()", () -> page.line("return label;"));
            if (nested) {
                section(
                        "The one around it, or null at the top.",
                        "public " + name + " parent()",
                        () -> page.line("return parent;"));
            }
        });
    }

    private void callbacks(Definition.Callbacks callbacks) {
        section(
                callbacks.doc(),
                "public interface " + spelling.of(callbacks.name()),
                () -> callbacks.routines().forEach(routine -> {
                    String signature = expressions(routine).signature(routine, routine.arguments());
                    page.gap();
                    page.javadoc(routine.doc());
                    page.line(callbacks.optional() ? "default " + signature + " {}" : signature + ";");
                }));
    }

    private void bundle(Definition.Bundle bundle) {
        section(
                bundle.doc(),
                "private static final class " + spelling.of(bundle.name()),
                () -> bundle.fields().forEach(field -> field("", field)));
    }

    private void fields(Predicate<Symbol> wanted) {
        page.gap();
        program.all(Definition.Storage.class)
                .filter(field -> wanted.test(field.name()))
                .forEach(field -> {
                    boolean fixed = program.given().contains(field.name())
                            || (field.value() != null
                                    && !(field.shape() instanceof Shape.Named || field.shape() instanceof Shape.Basic));
                    field(
                            field.name().role() == Symbol.Role.CONSTANT
                                    ? "private static final "
                                    : fixed ? "private final " : "private ",
                            field);
                });
    }

    private void field(String modifiers, Definition.Storage field) {
        Formula value = field.value();
        page.javadoc(field.doc());
        page.line(modifiers + spelling.of(field.shape()) + " " + spelling.of(field.name())
                + (value == null
                        ? ""
                        : " = " + expressions(Routine.of(field.name())).of(value)) + ";");
    }

    private void constructor() {
        List<Definition.Storage> given = program.all(Definition.Storage.class)
                .filter(field -> program.given().contains(field.name()))
                .toList();
        if (!given.isEmpty()) {
            section(
                    "",
                    "public " + spelling.className()
                            + given.stream()
                                    .map(field -> spelling.of(field.shape()) + " " + spelling.of(field.name()))
                                    .collect(Collectors.joining(", ", "(", ")")),
                    () -> given.forEach(field -> page.line("this.%1$s = %1$s;".formatted(spelling.of(field.name())))));
        }
    }

    private void method(Routine routine) {
        Expressions expressions = expressions(routine);
        Statements statements = new Statements(page, spelling, expressions);
        List<Routine.Argument> all = routine.arguments();
        if (routine.name().equals(Program.MAIN)) {
            section(
                    "",
                    "public static void main(String[] arguments)",
                    () -> page.line("new " + spelling.className() + "()." + spelling.of(Program.MAIN) + "();"));
        }
        section(
                routine.doc(),
                (routine.exposed() ? "public " : "private ") + expressions.signature(routine, all),
                () -> statements.print(routine.body()));
        List<Formula> passed =
                new ArrayList<>(all.stream().map(Routine.Argument::name).toList());
        for (int count = all.size() - 1; count >= 0 && all.get(count).fallback() != null; count--) {
            passed.set(count, Objects.requireNonNull(all.get(count).fallback()));
            Formula.Call call = routine.name().call(passed);
            section(
                    "The same, with the default " + all.get(count).name().words()
                            + (count + 1 < all.size() ? " as well." : "."),
                    "public " + expressions.signature(routine, all.subList(0, count)),
                    () -> statements.print(routine.result() == Shape.Basic.NOTHING ? call : Code.give(call)));
        }
    }

    private void section(String doc, String head, Runnable body) {
        page.gap();
        page.javadoc(doc);
        page.braced(head, body);
    }

    private Expressions expressions(Routine routine) {
        return new Expressions(spelling, imports, routine);
    }
}
