package org.playchart.editor.persistence;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.playchart.editor.EditorSession;
import org.playchart.editor.Messages;
import org.playchart.editor.Workbench;
import org.playchart.project.FileProblem;
import org.playchart.project.disk.Disk;

/** Backs up unsaved work after every edit, and offers to recover it after a crash. */
public final class CrashRecovery {
    private final Workbench bench;
    private final Path folder;
    private final Path own;
    private final Executor writer;
    private @Nullable BackupFolder backup;
    private volatile Optional<BackupFolder.RecoveredWork> latest = Optional.empty();
    private boolean closed;
    private boolean failed;

    /** Copies are written on {@code writer}, where no slow work should hold them up. */
    public CrashRecovery(Workbench bench, Path home, Executor writer) {
        this.writer = writer;
        this.bench = bench;
        folder = home.resolve("unsaved");
        own = folder.resolve(UUID.randomUUID().toString());
        bench.session().watch(this::follow);
    }

    /** {@code mayLeave} is asked before the open project is replaced. An unanswered offer returns at the next start. */
    public void offer(BooleanSupplier mayLeave) {
        List<Path> left = Arrays.stream(
                        Objects.requireNonNullElse(folder.toFile().listFiles(File::isDirectory), new File[0]))
                .sorted(Comparator.comparing(File::lastModified).reversed())
                .map(File::toPath)
                .filter(path -> !path.equals(own))
                .toList();
        offer(left, mayLeave);
    }

    /** The window was closed on purpose, so its unsaved work is not wanted. */
    public synchronized void close() {
        closed = true;
        BackupFolder last = backup;
        if (last != null) {
            attempt(last::discard);
        }
    }

    private void offer(List<Path> left, BooleanSupplier mayLeave) {
        if (left.isEmpty()) {
            return;
        }
        Runnable next = () -> offer(left.subList(1, left.size()), mayLeave);
        try {
            BackupFolder found = BackupFolder.claim(left.get(0)).orElse(null);
            Optional<BackupFolder.RecoveredWork> work = found == null ? Optional.empty() : found.read();
            if (found != null && work.isPresent()) {
                ask(found, work.get(), mayLeave, next);
                return;
            }
            if (found != null) {
                found.discard();
            }
        } catch (IOException | FileProblem unreadable) {
            bench.messages()
                    .show(
                            Messages.Topic.BACKUP,
                            "Unsaved work in " + left.get(0) + " cannot be recovered. " + unreadable.getMessage());
        }
        next.run();
    }

    private void ask(BackupFolder found, BackupFolder.RecoveredWork work, BooleanSupplier mayLeave, Runnable next) {
        Runnable finish = () -> {
            attempt(found::discard);
            next.run();
        };
        bench.messages()
                .show(
                        Messages.Topic.RECOVERY,
                        "Playchart ended before your changes to " + work.title() + " were saved.",
                        new Messages.Answer("Recover them", () -> {
                            if (!mayLeave.getAsBoolean()) {
                                ask(found, work, mayLeave, next);
                                return;
                            }
                            bench.open(work.project(), work.title(), work.origin(), work.media());
                            bench.session().markRecovered();
                            writeBackup(latest);
                            (failed ? next : finish).run();
                        }),
                        new Messages.Answer("Discard them", finish));
    }

    private void follow() {
        EditorSession session = bench.session();
        Optional<BackupFolder.RecoveredWork> work = Optional.of(new BackupFolder.RecoveredWork(
                        session.current().project(), session.title(), session.origin(), session.media()))
                .filter(unused -> session.isModified());
        if (!work.equals(latest)) {
            latest = work;
            writer.execute(() -> writeBackup(work));
        }
    }

    /** Skips work that a later edit has superseded. */
    private synchronized void writeBackup(Optional<BackupFolder.RecoveredWork> work) {
        if (!closed && work.equals(latest)) {
            attempt(() -> {
                if (backup == null) {
                    backup = BackupFolder.claim(own).orElseThrow(() -> new IOException("Another window has it"));
                }
                if (work.isPresent()) {
                    backup.write(work.get());
                } else {
                    backup.clear();
                }
            });
        }
    }

    private interface FileWork {
        void run() throws IOException, FileProblem;
    }

    private void attempt(FileWork work) {
        try {
            work.run();
        } catch (IOException cause) {
            warn(Disk.problem(folder, cause));
        } catch (FileProblem problem) {
            warn(problem);
        }
    }

    private synchronized void warn(FileProblem problem) {
        if (!failed) {
            failed = true;
            bench.executors()
                    .foreground()
                    .execute(() -> bench.messages()
                            .show(
                                    Messages.Topic.BACKUP,
                                    "Unsaved work cannot be backed up, so save often. " + problem.getMessage()));
        }
    }
}
