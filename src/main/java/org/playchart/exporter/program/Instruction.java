package org.playchart.exporter.program;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A statement. */
public sealed interface Instruction extends Piece
        permits Formula.Call,
                Formula.Operation,
                Instruction.Block,
                Instruction.Remark,
                Instruction.Let,
                Instruction.Assign,
                Instruction.If,
                Instruction.Switch,
                Instruction.While,
                Instruction.Each,
                Instruction.Return,
                Instruction.Tell,
                Instruction.Listen,
                Instruction.Fail,
                Instruction.Finally,
                Instruction.Catch {
    /** Whether what follows it is never reached. */
    default boolean ends() {
        return false;
    }

    record Block(List<Instruction> parts) implements Instruction {
        @Override
        public boolean ends() {
            return !parts.isEmpty() && parts.get(parts.size() - 1).ends();
        }

        public boolean isEmpty() {
            return parts.isEmpty();
        }
    }
    /** A comment, which may hold any text. */
    record Remark(String text) implements Instruction {}

    record Let(Symbol name, Shape shape, Formula value) implements Instruction {
        @Override
        public List<Piece> parts() {
            return List.of(value);
        }
    }

    record Assign(Formula target, Formula value) implements Instruction {
        @Override
        public List<Piece> parts() {
            return List.of(target, value);
        }
    }

    record If(Formula condition, Block then, Block otherwise) implements Instruction {
        @Override
        public List<Piece> parts() {
            return List.of(condition, then, otherwise);
        }

        @Override
        public boolean ends() {
            return then.ends() && otherwise.ends();
        }
    }
    /** Runs one branch. The subject is a member of an enum or an index, is never absent, and is cheap to read again. */
    record Switch(Formula subject, List<Branch> branches, Block otherwise) implements Instruction {
        @Override
        public List<Piece> parts() {
            return Stream.<Piece>concat(
                            Stream.of(subject, otherwise), branches.stream().map(Branch::body))
                    .toList();
        }

        @Override
        public boolean ends() {
            return otherwise.ends()
                    && branches.stream().allMatch(branch -> branch.body().ends());
        }
    }

    record Branch(Formula label, Block body) {}

    record While(Formula condition, Block body) implements Instruction {
        @Override
        public List<Piece> parts() {
            return List.of(condition, body);
        }
    }

    record Each(Symbol name, Shape shape, Formula items, Block body) implements Instruction {
        @Override
        public List<Piece> parts() {
            return List.of(items, body);
        }
    }

    record Return(@Nullable Formula value) implements Instruction {
        @Override
        public List<Formula> parts() {
            return Stream.ofNullable(value).toList();
        }

        @Override
        public boolean ends() {
            return true;
        }
    }

    /** A command or a notice, for the game. */
    record Tell(Definition.Manner manner, Symbol function, List<Formula> parts) implements Instruction {}

    /** Has this program hear those of another's notices for which it has an exposed function of the same name. */
    record Listen(Formula other) implements Instruction {
        @Override
        public List<Piece> parts() {
            return List.of(other);
        }
    }

    enum Failure {
        WRONG_MOMENT,
        WRONG_ARGUMENT,
        REJECTED
    }

    /** Where a language cannot throw, it only ends this function, so nothing may follow a call that can fail. */
    record Fail(Failure failure, Formula message) implements Instruction {
        @Override
        public List<Piece> parts() {
            return List.of(message);
        }

        @Override
        public boolean ends() {
            return true;
        }
    }
    /** Runs the cleanup even if the game's code throws. The body neither returns nor fails. */
    record Finally(Block body, Block cleanup) implements Instruction {
        @Override
        public List<Piece> parts() {
            return List.of(body, cleanup);
        }
    }
    /** Stores the message, if the body fails because the other program rejects an event. */
    record Catch(Block body, Formula other, Symbol message) implements Instruction {
        @Override
        public List<Piece> parts() {
            return List.of(body, message);
        }
    }
}
