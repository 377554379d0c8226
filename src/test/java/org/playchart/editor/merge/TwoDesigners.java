package org.playchart.editor.merge;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.playchart.project.FileProblem;
import org.playchart.project.Project;
import org.playchart.project.format.ProjectFile;

/** A project, and two designers' edits of it, made to its text. JSON is written with single quotes. */
public final class TwoDesigners {
    public static final String GAME = """
            {'playchart': 2,
             'enums': [{'name': 'Item', 'values': ['Key', 'Gem']}],
             'charts': [{'name': 'Game',
              'events': [{'name': 'START'}, {'name': 'HIT'}, {'name': 'WIN'}, {'name': 'SPARE'}],
              'variables': [{'name': 'lives', 'type': 'int', 'initial': '3'}, {'name': 'spare', 'type': 'int'}],
              'states': [
               {'name': 'Title', 'says': 'Hello', 'transitions': [{'id': 'start', 'label': 'START', 'to': ['Hall']}]},
               {'name': 'Hall', 'entry': 'lives = 3', 'transitions': [
                 {'id': 'hit', 'label': 'HIT [lives > 0] / lives -= 1'}, {'id': 'win', 'label': 'WIN', 'to': ['End']}]},
               {'name': 'End', 'transitions': [{'id': 'again', 'label': 'START', 'to': ['Title']}]},
               {'name': 'Attic'}, {'name': 'Cellar'}]}],
             'stage': {'size': [600, 400], 'tiles': [{'name': 'Wall', 'solid': true}, {'name': 'Lava'}], 'kinds': [
              {'name': 'Game', 'chart': 'Game', 'keys': {'START': ['Enter']}, 'while': {
               'End': {'show': [{'type': 'text', 'text': 'Won', 'size': '20'}]},
               'Hall': {'place': ['Coin(x=10, y=10)', 'Coin(x=90, y=90)'], 'rules': ['press(H) / send HIT'],
                'tiles': [{'name': 'Ground', 'legend': {'#': 'Wall'}, 'rows': ['####', '#..#', '####']}]}}},
              {'name': 'Coin', 'props': [{'name': 'worth', 'type': 'int', 'initial': '1'}]}]},
             'layout': {'Game': {'states': {'Title': [0, 0, 120, 50], 'Hall': [300, 0, 240, 100], 'End': [700, 0, 120, 50],
               'Attic': [0, 300, 120, 50], 'Cellar': [300, 300, 120, 50]}, 'notes': {'n': {'text': 'To do', 'at': [900, 500]}}}},
             'tests': [{'name': 'Wins', 'script': ['send START', 'send HIT', 'expect lives == 2', 'send WIN']}]}
            """;

    private TwoDesigners() {}

    /** The game with some edits, each written as {@code OLD => NEW}, with {@code &&&} between them. {@code $} stands for OLD. */
    public static Project game(String edits) {
        return edited(GAME, edits);
    }

    public static Project edited(String original, String edits) {
        String text = original;
        for (String edit : edits.isEmpty() ? new String[0] : edits.split("\\s*&&&\\s*", -1)) {
            String[] sides = edit.split(" ?=> ?", 2);
            if (!text.contains(sides[0])) {
                throw new IllegalArgumentException("Not in the project: " + sides[0]);
            }
            text = text.replace(sides[0], sides[1].replace("$", sides[0]));
        }
        try {
            return ProjectFile.parse(text.replace('\'', '"').getBytes(StandardCharsets.UTF_8), edits);
        } catch (FileProblem problem) {
            throw new IllegalArgumentException(problem);
        }
    }

    public static Project merged(String mine, String theirs) {
        return ProjectMerge.of(Optional.of(game("")), game(mine), game(theirs)).project();
    }
}
