package org.playchart.web.build;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;
import org.playchart.project.FileProblem;
import org.playchart.project.disk.Disk;
import org.playchart.web.WebPlayer;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles the player, unless no class that it holds has changed. TeaVM's own plugin would at every start of the editor. */
public final class PlayerBuild {
    private static final String RUNTIME = "org/teavm/backend/wasm/wasm-gc-runtime.min.js";
    private static final ClassLoader LOADER = PlayerBuild.class.getClassLoader();

    private PlayerBuild() {}

    /** The arguments are a folder to work in, and the one that gets {@code player.wasm.gz} and {@code runtime.js}. */
    public static void main(String[] arguments) throws IOException, FileProblem, TeaVMToolException {
        Path work = Files.createDirectories(Path.of(arguments[0]));
        Path output = Files.createDirectories(Path.of(arguments[1]));
        Path player = output.resolve("player.wasm.gz");
        Path checksums = work.resolve("checksums.txt");
        if (Files.exists(player) && Files.exists(checksums) && isCurrent(Files.readAllLines(checksums))) {
            return;
        }
        List<String> lines = new ArrayList<>();
        for (String name : compile(work)) {
            lines.add(checksumLine(name));
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream stream = new GZIPOutputStream(packed)) {
            stream.write(Files.readAllBytes(work.resolve("player.wasm")));
        }
        Disk.write(player, packed.toByteArray());
        Disk.write(output.resolve("runtime.js"), resource(RUNTIME));
        Disk.write(checksums, String.join("\n", lines));
    }

    /** Returns the names of the classes that the result depends on. */
    private static List<String> compile(Path work) throws TeaVMToolException {
        TeaVMTool tool = new TeaVMTool();
        tool.setLog(new ConsoleTeaVMToolLog(false));
        tool.setClassLoader(LOADER);
        tool.setMainClass(WebPlayer.class.getName());
        tool.getTransformers().add(LibraryPatcher.class.getName());
        tool.setTargetType(TeaVMTargetType.WEBASSEMBLY_GC);
        // With less, it builds three times as fast, but a tick takes half as long again.
        tool.setOptimizationLevel(TeaVMOptimizationLevel.FULL);
        tool.setObfuscated(true);
        tool.setTargetDirectory(work.toFile());
        tool.setTargetFileName("player.wasm");
        tool.generate();
        if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
            TeaVMProblemRenderer.describeProblems(
                    tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), tool.getLog());
            throw new IllegalStateException("The code that plays a game uses something that a browser lacks");
        }
        return Stream.concat(
                        Stream.of(PlayerBuild.class, LibraryPatcher.class, TeaVMTool.class)
                                .map(Class::getName),
                        tool.getClasses().stream().filter(name -> !name.startsWith("java.")))
                .toList();
    }

    private static boolean isCurrent(List<String> lines) throws IOException {
        for (String line : lines) {
            if (!line.equals(checksumLine(line.substring(line.indexOf(' ') + 1)))) {
                return false;
            }
        }
        return true;
    }

    private static String checksumLine(String className) throws IOException {
        CRC32 sum = new CRC32();
        sum.update(resource(className.replace('.', '/') + ".class"));
        return sum.getValue() + " " + className;
    }

    /** Empty for a class that has been deleted, or that TeaVM generated. */
    private static byte[] resource(String name) throws IOException {
        try (InputStream stream = LOADER.getResourceAsStream(name)) {
            return stream == null ? new byte[0] : stream.readAllBytes();
        }
    }
}
