package org.playchart.stage.tiles;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** One change to a layer's cells. Only the rows that change are copied. */
final class LayerEdit {
    private static final String SYMBOLS =
            "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!$%&()*+,/:;?@[]^_{}~";
    private static final String BLANK = String.valueOf(TileLayer.EMPTY);

    private final TileLayer before;
    private final Map<Character, String> legend;
    private final List<String> rows;
    private final Set<Character> overwritten = new HashSet<>();
    private int left;
    private int top;

    LayerEdit(TileLayer before) {
        this.before = before;
        legend = new TreeMap<>(before.legend());
        rows = new ArrayList<>(before.rows());
        left = before.origin().column();
        top = before.origin().row();
    }

    TileLayer paint(Collection<Cell> cells, Tile tile) {
        if (cells.isEmpty()) {
            return before;
        }
        char symbol = symbolFor(tile);
        legend.put(symbol, tile.id());
        grow(cells);
        set(cells, symbol);
        return finish();
    }

    TileLayer erase(Collection<Cell> cells) {
        List<Cell> painted = cells.stream()
                .filter(cell -> !TileLayer.isBlank(before.symbolAt(cell.column(), cell.row())))
                .toList();
        set(painted, TileLayer.EMPTY);
        return painted.isEmpty() ? before : finish();
    }

    TileLayer erase(String tile) {
        before.legend().forEach((symbol, id) -> {
            if (id.equals(tile)) {
                overwritten.add(symbol);
                rows.replaceAll(row -> row.indexOf(symbol) < 0 ? row : trimmed(row.replace(symbol, TileLayer.EMPTY)));
            }
        });
        return finish();
    }

    /** The one that it has, or else a free one that suggests it. */
    private char symbolFor(Tile tile) {
        for (Map.Entry<Character, String> entry : legend.entrySet()) {
            if (entry.getValue().equals(tile.id())) {
                return entry.getKey();
            }
        }
        String byCollision = switch (tile.collision()) {
            case SOLID -> "#";
            case ONE_WAY -> "-";
            case NONE -> "";
        };
        for (char symbol : (byCollision + tile.name().toLowerCase(Locale.ROOT) + SYMBOLS).toCharArray()) {
            if ((byCollision + SYMBOLS).indexOf(symbol) >= 0 && isFree(symbol)) {
                return symbol;
            }
        }
        char letter = 'À';
        while (!Character.isLetter(letter) || !isFree(letter)) {
            // From the end of Latin on to the ideographs, past the scripts that join or run from right to left.
            letter = letter == 'ɏ' ? '一' : (char) (letter + 1);
        }
        return letter;
    }

    private boolean isFree(char symbol) {
        return !legend.containsKey(symbol) && !isUsed(symbol);
    }

    private boolean isUsed(char symbol) {
        return rows.stream().anyMatch(row -> row.indexOf(symbol) >= 0);
    }

    private void grow(Collection<Cell> cells) {
        int newLeft = left;
        int newTop = top;
        int bottom = top + rows.size();
        for (Cell cell : cells) {
            newLeft = Math.min(newLeft, cell.column());
            newTop = Math.min(newTop, cell.row());
            bottom = Math.max(bottom, cell.row() + 1);
        }
        if (newLeft < left) {
            String margin = BLANK.repeat(left - newLeft);
            rows.replaceAll(row -> row.isEmpty() ? row : margin + row);
        }
        rows.addAll(0, Collections.nCopies(top - newTop, ""));
        rows.addAll(Collections.nCopies(bottom - newTop - rows.size(), ""));
        left = newLeft;
        top = newTop;
    }

    private void set(Collection<Cell> cells, char symbol) {
        Map<Integer, StringBuilder> changed = new HashMap<>();
        for (Cell cell : cells) {
            StringBuilder row = changed.computeIfAbsent(cell.row() - top, line -> new StringBuilder(rows.get(line)));
            int index = cell.column() - left;
            row.append(BLANK.repeat(Math.max(0, index + 1 - row.length())));
            overwritten.add(row.charAt(index));
            row.setCharAt(index, symbol);
        }
        changed.forEach((line, row) -> rows.set(line, trimmed(row.toString())));
    }

    /** Drops the empty margins, though not past the scene's origin, and what the legend no longer needs. */
    private TileLayer finish() {
        while (!rows.isEmpty() && trimmed(rows.get(rows.size() - 1)).isEmpty()) {
            rows.remove(rows.size() - 1);
        }
        while (top < 0 && !rows.isEmpty() && trimmed(rows.get(0)).isEmpty()) {
            rows.remove(0);
            top++;
        }
        int margin = Math.max(0, -left);
        for (String row : rows) {
            for (int index = 0; index < Math.min(margin, row.length()); index++) {
                margin = TileLayer.isBlank(row.charAt(index)) ? margin : index;
            }
        }
        int cut = margin;
        rows.replaceAll(row -> row.substring(Math.min(cut, row.length())));
        overwritten.stream().filter(symbol -> !isUsed(symbol)).forEach(legend::remove);
        Cell origin = rows.isEmpty() ? new Cell(0, 0) : new Cell(left + cut, top);
        return new TileLayer(before.name(), before.size(), before.layer(), origin, legend, rows);
    }

    private static String trimmed(String row) {
        int end = row.length();
        while (end > 0 && TileLayer.isBlank(row.charAt(end - 1))) {
            end--;
        }
        return row.substring(0, end);
    }
}
