package org.playchart.editor.association;

import java.nio.file.Path;
import java.util.Optional;
import org.playchart.project.FileProblem;
import org.playchart.system.OperatingSystem;

/** Makes a double-click on a project or a recording open it in a portable package, for this user alone. */
public interface FileAssociation {
    /** Empty unless this program was started from a portable package. */
    static Optional<FileAssociation> ofThisProgram() {
        return Optional.ofNullable(System.getProperty("playchart.command"))
                .map(command -> Path.of(command).getParent())
                .map(Path::getParent)
                .flatMap(home -> switch (OperatingSystem.CURRENT) {
                    case WINDOWS ->
                        Optional.of(new WindowsAssociation(
                                home.resolve("Playchart.exe").toString()));
                    case LINUX -> LinuxAssociation.of(home);
                    case MACOS -> Optional.empty();
                });
    }

    /** The file that a double-click starts. */
    String program();

    /** Where the system keeps what {@link #add} writes. */
    String place();

    /** Whether a double-click already starts this very package. */
    boolean isAdded();

    void add() throws FileProblem;

    void remove() throws FileProblem;
}
