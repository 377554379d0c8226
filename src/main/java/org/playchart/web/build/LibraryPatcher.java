package org.playchart.web.build;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldHolder;
import org.teavm.model.InvokeDynamicInstruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Applies {@link LibraryPatches} to the classes that TeaVM reads, and has records compare their doubles as Java does. */
public final class LibraryPatcher implements ClassHolderTransformer {
    private static final MethodDescriptor EQUALS = new MethodDescriptor("equals", Object.class, boolean.class);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (Method patch : LibraryPatches.class.getDeclaredMethods()) {
            Replaces target = patch.getAnnotation(Replaces.class);
            if (target != null && nameInPlayer(target.value()).equals(type.getName())) {
                replace(type, patch, target.instance(), context.getHierarchy());
            }
        }
        MethodHolder equals = type.getMethod(EQUALS);
        if (Record.class.getName().equals(type.getParent()) && equals != null && isGenerated(equals)) {
            compareFields(type, equals, context.getHierarchy());
        }
    }

    /** TeaVM's {@code org.teavm.classlib.java.util.TList} becomes {@code java.util.List}. */
    private static String nameInPlayer(Class<?> type) {
        return type.getName().replaceFirst("^org\\.teavm\\.classlib\\.(.*\\.)T", "$1");
    }

    private static void replace(ClassHolder type, Method patch, boolean instance, ClassHierarchy hierarchy) {
        ValueType[] signature = Stream.concat(
                        Arrays.stream(patch.getParameterTypes()), Stream.of(patch.getReturnType()))
                .map(ValueType::parse)
                .toArray(ValueType[]::new);
        MethodHolder method =
                new MethodHolder(patch.getName(), Arrays.copyOfRange(signature, instance ? 1 : 0, signature.length));
        Optional.ofNullable(type.getMethod(method.getDescriptor())).ifPresent(type::removeMethod);
        type.addMethod(method);
        method.setLevel(AccessLevel.PUBLIC);
        if (!instance) {
            method.getModifiers().add(ElementModifier.STATIC);
        }
        ProgramEmitter code = ProgramEmitter.create(method, hierarchy);
        // Variable 0 is this, even in a static method.
        ValueEmitter[] arguments = IntStream.range(0, patch.getParameterCount())
                .mapToObj(index -> code.var(instance ? index : index + 1, signature[index]))
                .toArray(ValueEmitter[]::new);
        code.invoke(new MethodReference(LibraryPatches.class.getName(), patch.getName(), signature), arguments)
                .returnValue();
    }

    private static boolean isGenerated(MethodHolder method) {
        return StreamSupport.stream(method.getProgram().getBasicBlocks().spliterator(), false)
                .flatMap(block -> StreamSupport.stream(block.spliterator(), false))
                .anyMatch(instruction -> instruction instanceof InvokeDynamicInstruction call
                        && call.getBootstrapMethod().getClassName().equals("java.lang.runtime.ObjectMethods"));
    }

    /** TeaVM takes -0 to equal 0. */
    private static void compareFields(ClassHolder type, MethodHolder equals, ClassHierarchy hierarchy) {
        List<FieldHolder> fields = type.getFields().stream()
                .filter(field -> !field.hasModifier(ElementModifier.STATIC))
                .toList();
        if (fields.stream().noneMatch(field -> field.getType().equals(ValueType.DOUBLE))) {
            return;
        }
        ProgramEmitter code = ProgramEmitter.create(equals, hierarchy);
        ValueType own = ValueType.object(type.getName());
        ValueEmitter other = code.var(1, Object.class);
        code.when(other.instanceOf(own).isFalse()).thenDo(() -> code.constant(0).returnValue());
        ValueEmitter that = other.cast(own);
        for (FieldHolder field : fields) {
            ValueEmitter mine = comparable(code, code.var(0, own), field);
            ValueEmitter theirs = comparable(code, that, field);
            code.when(
                            field.getType() instanceof ValueType.Primitive
                                    ? mine.isNotEqualTo(theirs)
                                    : code.invoke(
                                                    new MethodReference(
                                                            Objects.class,
                                                            "equals",
                                                            Object.class,
                                                            Object.class,
                                                            boolean.class),
                                                    mine,
                                                    theirs)
                                            .isFalse())
                    .thenDo(() -> code.constant(0).returnValue());
        }
        code.constant(1).returnValue();
    }

    private static ValueEmitter comparable(ProgramEmitter code, ValueEmitter owner, FieldHolder field) {
        ValueEmitter value = owner.getField(field.getName(), field.getType());
        if (field.getType().equals(ValueType.DOUBLE)) {
            return code.invoke(Double.class, "doubleToLongBits", long.class, value);
        }
        // Typed anew, as TeaVM would otherwise read the record's own class while that is being transformed.
        return code.var(
                value.getVariable(),
                field.getType() instanceof ValueType.Primitive
                        ? field.getType().equals(ValueType.BOOLEAN) ? ValueType.INTEGER : field.getType()
                        : ValueType.parse(Object.class));
    }
}
