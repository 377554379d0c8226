package org.playchart.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.playchart.cli.CommandsTest.cli;
import static org.playchart.editor.merge.TwoDesigners.game;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.playchart.TestEffort;
import org.playchart.api.Charts;
import org.playchart.chart.Chart;
import org.playchart.chart.Event;
import org.playchart.chart.State;
import org.playchart.chart.StateKind;
import org.playchart.chart.Transition;
import org.playchart.chart.Variable;
import org.playchart.cli.CommandsTest.Outcome;
import org.playchart.editor.EditorDriver;
import org.playchart.editor.FileVersion;
import org.playchart.editor.Samples;
import org.playchart.editor.compare.Change;
import org.playchart.editor.compare.Comparison;
import org.playchart.editor.edit.DeclarationEdits;
import org.playchart.editor.edit.FreeSpace;
import org.playchart.editor.edit.FreshNames;
import org.playchart.editor.edit.NoteEdits;
import org.playchart.editor.edit.PositionEdits;
import org.playchart.editor.edit.RenameEdits;
import org.playchart.editor.edit.StageEdits;
import org.playchart.editor.edit.StateEdits;
import org.playchart.editor.edit.TestEdits;
import org.playchart.editor.edit.VariableEdits;
import org.playchart.editor.git.GitHistory;
import org.playchart.editor.git.GitSetup;
import org.playchart.editor.merge.OpenConflict;
import org.playchart.editor.merge.TwoDesigners;
import org.playchart.editor.model.EditorState;
import org.playchart.editor.model.Lists;
import org.playchart.editor.model.SceneId;
import org.playchart.editor.persistence.FileWatcher;
import org.playchart.editor.persistence.OpenedFile;
import org.playchart.editor.references.Declaration;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.ProjectTest;
import org.playchart.project.format.ProjectFile;
import org.playchart.stage.ActorKind;
import org.playchart.stage.Scene;

/** Merging and comparing on the command line, and with real git. */
class TeamCommandsTest {
    /** Two ordinary edits of Embers, made in the editor. */
    private record Pair(String name, UnaryOperator<EditorState> mine, UnaryOperator<EditorState> theirs) {}

    private static final Project EMBERS = Samples.GAMES.load("embers");
    private static final List<Pair> PAIRS = List.of(
            new Pair(
                    "rename and use",
                    editor -> RenameEdits.declaration(editor, gold(editor), "coins"),
                    entry("Village", "gold += 1")),
            new Pair("two states", state("Inn"), state("Moat")),
            new Pair("two moves", move("Title"), move("Splash")),
            new Pair(
                    "two events",
                    editor -> DeclarationEdits.addEvent(editor, "Swim", List.of()),
                    editor -> DeclarationEdits.addEvent(editor, "Dive", List.of())),
            new Pair("two arrows", arrow("Village", "Throne", "Swim"), arrow("Village", "Throne", "Dive")),
            new Pair("two labels", label(0), label(1)),
            new Pair("two variables", variable("mana"), variable("luck")),
            new Pair("two tests", test("One"), test("Two")),
            new Pair(
                    "two notes",
                    editor -> NoteEdits.add(editor, "Mine", new Point(-400, 0)),
                    editor -> NoteEdits.add(editor, "Theirs", new Point(-400, 0))),
            new Pair("two placements", placement("Tree"), placement("Rock")),
            new Pair(
                    "two texts of a state",
                    entry("Village", "log 1"),
                    editor -> RenameEdits.state(editor, id("Village"), "Town")));

    @TempDir
    Path temporary;

    private Path folder;

    @BeforeEach
    void makeRepository() throws IOException {
        folder = Files.createDirectory(temporary.resolve("our game"));
        git("init", "-q", "-b", "main");
        Map.of(
                        "user.name",
                        "Test",
                        "user.email",
                        "test@example.com",
                        "commit.gpgsign",
                        "false",
                        "core.autocrlf",
                        "false")
                .forEach((key, value) -> git("config", key, value));
    }

    @Test
    void gitMergesOrdinaryEditsWithTheDriverAndShowsThemInWords() throws Exception {
        // Each file starts the program once.
        List<Pair> pairs = PAIRS.subList(0, TestEffort.of(2, PAIRS.size()));
        assertThat(cli("y\n", "git-setup", folder.toString()).status()).isZero();
        branch(pairs);
        assertThat(git("merge", "--no-edit", "theirs").status()).isZero();
        for (Pair pair : pairs) {
            assertHoldsBoth(pair, ProjectFile.read(file(pair)));
        }
        Outcome diff = git("diff", "HEAD~1", "--", file(pairs.get(1)).toString());
        assertThat(diff.status()).isZero();
        assertThat(diff.out()).contains("playchart diff two states.playchart.json", "+ Added state Moat inside World");
        assertThat(GitHistory.lastCommit(file(pairs.get(0)))).isEqualTo(ProjectFile.read(file(pairs.get(0))));
    }

    @Test
    void withNoDriverWhatGitLeavesOpensWithBothSidesEvenOnceItIsCommitted() throws Exception {
        List<Pair> pairs = PAIRS.subList(1, PAIRS.size());
        branch(pairs);
        assertThat(git("merge", "theirs").status()).isEqualTo(1);
        for (Pair pair : pairs) {
            assertHoldsBoth(pair, OpenedFile.read(file(pair)).opened().project());
        }
        git("commit", "-qam", "With markers");
        assertThat(OpenedFile.read(file(pairs.get(0))).merged())
                .hasValueSatisfying(notice -> assertThat(notice).doesNotContain("not at hand"));
    }

    @Test
    void inARebaseMineIsStillMyOwnWork() throws Exception {
        Path game = folder.resolve("game.playchart.json");
        for (String says : List.of("Hello", "Theirs", "Mine")) {
            git("checkout", "-qb", says);
            Files.writeString(game, ProjectFile.text(TwoDesigners.game("Hello => " + says)));
            git("add", ".");
            git("commit", "-qm", says);
            if (says.equals("Theirs")) {
                git("checkout", "-q", "Hello");
            }
        }
        Function<Project, List<String>> mine = project ->
                OpenConflict.in(project).stream().map(OpenConflict::mine).toList();
        assertThat(git("rebase", "Theirs").status()).isEqualTo(1);
        assertThat(mine.apply(OpenedFile.read(game).opened().project())).containsExactly("“Mine”");

        git("rebase", "--abort");
        cli("", "git-setup", folder.toString(), "--yes");
        assertThat(git("rebase", "Theirs").status()).isEqualTo(1);
        assertThat(mine.apply(ProjectFile.read(game))).containsExactly("“Mine”");
    }

    @Test
    void aDriverThatCannotRunLeavesMarkersAndDoesNotEndGitDiff() throws Exception {
        new GitSetup(folder, List.of(temporary.resolve("it's 100% gone").toString())).apply();
        branch(PAIRS.subList(1, 2));
        assertThat(git("diff", "theirs").status()).isZero();
        assertThat(git("merge", "theirs").status()).isEqualTo(1);
        assertHoldsBoth(
                PAIRS.get(1), OpenedFile.read(file(PAIRS.get(1))).opened().project());
    }

    @Test
    void theDriverLeavesAConflictInAProjectThatOpens() throws Exception {
        new GitSetup(folder, GitSetup.ownCommand()).apply();
        Pair pair = new Pair("one text", entry("Village", "log 1"), entry("Village", "log 2"));
        branch(List.of(pair));
        Outcome merge = git("merge", "theirs");
        assertThat(merge.status()).isEqualTo(1);
        assertThat(merge.out()).contains("one text.playchart.json: conflict: State Village, entry actions");
        assertThat(ProjectFile.read(file(pair)).conflicts()).hasSize(1);
    }

    @Test
    void openingAFileWithMarkersRunsNoProgramThatItsRepositoryNames() throws Exception {
        Path ran = temporary.resolve("ran");
        Path file = Files.copy(
                Path.of("src/test/resources/org/playchart/project/embers-conflicted.playchart.json"),
                folder.resolve("game.playchart.json"));
        // A commit that git lacks, and would fetch.
        Files.writeString(folder.resolve(".git/HEAD"), "1".repeat(40) + "\n");
        Map.of(
                        "remote.origin.url",
                        temporary.toString(),
                        "remote.origin.promisor",
                        "true",
                        "remote.origin.uploadpack",
                        "touch '" + ran + "' #")
                .forEach((key, value) -> git("config", key, value));

        assertThat(OpenedFile.read(file).merged()).isPresent();
        assertThatThrownBy(() -> GitHistory.lastCommit(file)).hasMessageContaining("not in the last commit");
        assertThat(ran).doesNotExist();
    }

    @Test
    void settingUpSaysWhatItChangesAndAsksFirst() throws IOException {
        Path attributes = Files.writeString(folder.resolve(".gitattributes"), "*.png binary\r\n*.ogg binary");
        Outcome declined = cli("", "git-setup", folder.toString());
        assertThat(declined.status()).isEqualTo(1);
        assertThat(declined.out()).contains(".gitattributes", "merge.playchart.driver = ", "Nothing was changed");
        assertThat(git("config", "merge.playchart.driver").out()).isEmpty();
        cli("", "git-setup", folder.toString(), "--yes");
        assertThat(cli("", "git-setup", folder.toString()).out()).startsWith("Git already");
        assertThat(Files.readString(attributes))
                .isEqualTo("*.png binary\r\n*.ogg binary\r\n*.playchart.json merge=playchart diff=playchart\r\n");
        assertThat(cli("", "git-setup", temporary.toString()).err()).contains("not in a git repository");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--diff3", "--zdiff3"})
    void theBaseBetweenTheMarkersTellsADeletionFromAnAddition(String style) throws Exception {
        Project mine = game(", {'name': 'SPARE'} => ");
        Project theirs = game("{'name': 'SPARE'} => $, {'name': 'JUMP'}");
        String marked = git(
                        "merge-file",
                        "-p",
                        style,
                        write("mine", mine),
                        write("base", game("")),
                        write("theirs", theirs))
                .out();
        assertThat(marked).contains("|||||||");
        Path file =
                Files.writeString(temporary.resolve("game.playchart.json"), "\uFEFF" + marked.replace("\n", "\r\n"));
        assertThat(OpenedFile.read(file).opened().project()).isEqualTo(game("'SPARE' => 'JUMP'"));
    }

    @Test
    void aStateThatOneSideMovedAndTheOtherChangedStandsTwiceAndIsOpenedOnce() throws Exception {
        String marked = """
                {"playchart": 2, "charts": [{"name": "Game", "states": [
                {"name": "House", "states": [{"name": "Attic"}]},
                <<<<<<< HEAD
                {"name": "Attic", "says": "Dusty"},
                =======
                >>>>>>> moved
                {"name": "Yard"}]}]}
                """;
        Project opened = OpenedFile.read(Files.writeString(temporary.resolve("game.playchart.json"), marked))
                .opened()
                .project();
        assertThat(OpenConflict.in(opened))
                .extracting(open -> open.mine() + " or " + open.theirs())
                .containsExactlyInAnyOrder("Game or House", "“Dusty” or Leave it out");
        Path torn = Files.writeString(temporary.resolve("torn.playchart.json"), marked.replace("=======\n", ""));
        assertThatThrownBy(() -> OpenedFile.read(torn))
                .hasMessageContaining("line 5")
                .hasMessageContaining("missing or out of order");
    }

    @Test
    void theEditorOpensAndReloadsAFileWithMarkersAsUnsavedAndASaveTakesThemOut() throws Exception {
        Path file = Path.of(write("game.playchart.json", EMBERS));
        EditorDriver driver = new EditorDriver();
        driver.bench.open(EMBERS, "game", Optional.of(FileVersion.of(file)));
        Files.copy(
                Path.of("src/test/resources/org/playchart/project/embers-conflicted.playchart.json"),
                file,
                StandardCopyOption.REPLACE_EXISTING);
        assertThat(cli("", "check", file.toString(), "--strict")).satisfies(outcome -> {
            assertThat(outcome.status()).isEqualTo(1);
            assertThat(outcome.err()).contains("git's conflict markers");
        });
        assertThatThrownBy(() -> Charts.load(file))
                .hasMessageContaining("line 52")
                .hasMessageContaining("git's conflict markers");
        new FileWatcher(driver.bench).poll();
        assertThat(driver.session.isModified()).isTrue();
        driver.session.save(file);
        Chart saved = ProjectFile.read(file).mainChart();
        assertThat(saved.root().subtree()).extracting(State::name).contains("Moat", "Inn");
        assertThat(saved.events()).extracting(Event::name).contains("Swim", "Enter inn");
    }

    @Test
    void unsavedWorkIsMergedWithAChangeOnDisk() throws Exception {
        Path file = Path.of(write("game.playchart.json", game("")));
        EditorDriver driver = new EditorDriver();
        driver.bench.open(game(""), "game", Optional.of(FileVersion.of(file)));
        driver.edit(editor -> editor.with(game("'Hello' => 'Hi'")));
        write("game.playchart.json", game("'Gem' => $, 'Axe'"));
        new FileWatcher(driver.bench).poll();
        driver.bench.messages().shown().get(0).answers().get(0).action().run();
        assertThat(driver.editor().project()).isEqualTo(game("'Hello' => 'Hi' &&& 'Gem' => $, 'Axe'"));
        assertThat(driver.session.isModified()).isTrue();
    }

    @Test
    void aConflictIsPrintedAndKeptAndNoCommandTakesItAsSettled() throws Exception {
        String mine = write("mine.playchart.json", game("'Hello' => 'Hi'"));
        Outcome merge =
                cli("", "merge", write("base", game("")), mine, write("theirs", game("'Hello' => 'Ho'")), "-o", mine);
        assertThat(merge.status()).isEqualTo(1);
        assertThat(merge.out()).contains("State Title, what it says", "Mine:   “Hi”", "Theirs: “Ho”");
        for (String command : List.of(
                "check",
                "test",
                "run --script -",
                "export --to lua -o " + temporary.resolve("out"),
                "export --to html -o " + temporary.resolve("page"))) {
            Outcome outcome =
                    cli("", Lists.plus(List.of(command.split(" ", 5)), mine).toArray(String[]::new));
            assertThat(outcome.status()).as(command).isEqualTo(1);
            assertThat(outcome.out() + outcome.err())
                    .contains("State Title, what it says: A merge left a conflict here");
        }
        assertThatThrownBy(() -> Charts.load(Path.of(mine))).hasMessageContaining("conflict");
    }

    @Test
    void mergeTakesAnEmptyBaseAndReplacesOnlyAVersionOfTheProject() throws Exception {
        String base = Files.writeString(temporary.resolve("empty"), "").toString();
        String mine = write("mine", game("'Gem' => $, 'Axe'"));
        String theirs = write("theirs", game("{'name': 'SPARE'} => $, {'name': 'JUMP'}"));
        Path notes = Files.writeString(temporary.resolve("notes.txt"), "Keep");
        assertThat(cli("", "merge", base, mine, theirs, "-o", notes.toString()).status())
                .isEqualTo(2);
        assertThat(cli("", "merge", base, mine, theirs, "-o", theirs, "--force").status())
                .isEqualTo(2);
        assertThat(cli("", "merge", base, mine, notes.toString(), "-o", mine).status())
                .isEqualTo(2);
        assertThat(notes).hasContent("Keep");
        assertThat(cli("", "merge", base, mine, theirs, "-o", write("other", EMBERS))
                        .status())
                .isEqualTo(2);
        String out = temporary.resolve("new/out").toString();
        assertThat(cli("", "merge", base, mine, theirs, "-o", out).status()).isZero();
        assertThat(cli("", "merge", base, mine, theirs, "-o", out).status()).isZero();
        assertThat(cli("", "diff", theirs, out)).isEqualTo(new Outcome(1, "+ Added enum Item, value Axe\n", ""));
        assertThat(cli("", "diff", out, out)).isEqualTo(new Outcome(0, "", ""));
    }

    /** The result differs from one edit after the other in nothing but new ids, places and the order of additions. */
    private static void assertHoldsBoth(Pair pair, Project merged) {
        Project expected =
                pair.mine.apply(pair.theirs.apply(EditorState.of(EMBERS))).project();
        assertThat(merged.conflicts()).as(pair.name).isEmpty();
        assertThat(changes(merged))
                .as(pair.name)
                .hasSizeGreaterThan(1)
                .containsExactlyInAnyOrderElementsOf(changes(expected));
    }

    private static List<String> changes(Project project) {
        return Comparison.of(EMBERS, project).changes().stream()
                .map(Change::words)
                .filter(words -> !words.startsWith("Resized"))
                .toList();
    }

    /** Commits the base of each pair, their edit on the branch {@code theirs}, and mine on the main one. */
    private void branch(List<Pair> pairs) throws FileProblem {
        commit(pairs, pair -> editor -> editor);
        git("checkout", "-q", "-b", "theirs");
        commit(pairs, Pair::theirs);
        git("checkout", "-q", "main");
        commit(pairs, Pair::mine);
    }

    private void commit(List<Pair> pairs, Function<Pair, UnaryOperator<EditorState>> edit) throws FileProblem {
        for (Pair pair : pairs) {
            ProjectFile.write(edit.apply(pair).apply(EditorState.of(EMBERS)).project(), file(pair));
        }
        git("add", "-A");
        assertThat(git("commit", "-qm", "Edit").status()).isZero();
    }

    private Path file(Pair pair) {
        return folder.resolve(pair.name + ProjectFile.EXTENSION);
    }

    private String write(String name, Project project) throws FileProblem {
        ProjectFile.write(project, temporary.resolve(name));
        return temporary.resolve(name).toString();
    }

    private static String id(String name) {
        return EMBERS.mainChart().root().subtree().stream()
                .filter(state -> state.name().equals(name))
                .findFirst()
                .orElseThrow()
                .id();
    }

    private static Declaration gold(EditorState editor) {
        return editor.outline().states().stream()
                .map(state -> Declaration.variable(
                        editor.chart(),
                        state.id(),
                        state.variables().stream().map(Variable::name).toList().indexOf("gold")))
                .filter(variable -> variable.index() >= 0)
                .findFirst()
                .orElseThrow();
    }

    private static UnaryOperator<EditorState> entry(String state, String text) {
        return editor -> editor.with(editor.outline()
                .changed(id(state), old -> old.withDetails(old.details().withEntry(text))));
    }

    private static UnaryOperator<EditorState> state(String name) {
        return editor -> {
            Box village = editor.box(id("Village"));
            String parent = editor.parentOf(id("Village"));
            EditorState added = StateEdits.add(
                    editor,
                    StateKind.PLAIN,
                    parent,
                    FreeSpace.near(editor, parent, village.grown(10), List.of()).centre());
            return RenameEdits.newState(added, added.selection().states().get(0), name);
        };
    }

    private static UnaryOperator<EditorState> move(String state) {
        return editor -> PositionEdits.shift(editor, List.of(id(state)), new Point(4, 4));
    }

    private static UnaryOperator<EditorState> arrow(String from, String to, String event) {
        return editor -> {
            EditorState declared = DeclarationEdits.addEvent(editor, event, List.of());
            return declared.with(declared.outline()
                    .changed(
                            id(from),
                            state -> state.withTransitions(Lists.plus(
                                    state.transitions(),
                                    new Transition(FreshNames.id("t"), event, List.of(id(to)), false)))));
        };
    }

    private static UnaryOperator<EditorState> label(int index) {
        return editor -> editor.changeTransition(
                editor.state(id("Title")).transitions().get(index).id(),
                arrow -> arrow.withLabel(arrow.label() + " / log " + index));
    }

    private static UnaryOperator<EditorState> variable(String name) {
        return editor -> VariableEdits.add(editor, editor.chart().id(), name, "int");
    }

    private static UnaryOperator<EditorState> test(String name) {
        return editor -> TestEdits.add(editor, new ProjectTest(name, List.of("wait 1s")));
    }

    private static UnaryOperator<EditorState> placement(String kind) {
        return editor -> StageEdits.append(
                StageEdits.addKind(editor, ActorKind.named(kind)),
                new SceneId(StageEdits.game(editor).name(), id("Village")),
                Scene.EMPTY.withPlace(List.of(kind + "(x=1, y=2)")));
    }

    private Outcome git(String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(Stream.of("git"), Stream.of(arguments)).toList())
                .directory(folder.toFile())
                .redirectErrorStream(true);
        // A git hook that runs the tests would otherwise have them work in its repository.
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        try {
            Process git = builder.start();
            String out = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return new Outcome(git.onExit().join().exitValue(), out, "");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
