package org.playchart.stage.menu;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.playchart.compiler.CompiledEvent;
import org.playchart.compiler.CompiledState;
import org.playchart.engine.ChartInstance;
import org.playchart.engine.choice.Choice;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.language.text.Translator;
import org.playchart.stage.Drawable;
import org.playchart.stage.LookType;
import org.playchart.stage.world.CompiledMenu;
import org.playchart.stage.world.CompiledPart;
import org.playchart.stage.world.EvaluationContext;
import org.playchart.stage.world.OpenScene;
import org.playchart.stage.world.World;
import org.playchart.stage.world.WorldState;

/** A menu or a dialogue box at one moment. Its choices are read from the chart, and only its cursor is remembered. */
public final class OpenMenu {
    private final OpenScene scene;
    private final CompiledPart<LookType> look;
    private final EvaluationContext context;
    private final Translator translator;
    private final List<CompiledState> speakers;
    private final List<Choice> choices;
    private final Box box;
    private final MenuLayout layout;
    private final int pageCount;

    /** Of its words, from 0. The choices are on the last. */
    private int page;

    /** The current choice, or -1 if none can be picked. */
    private int row;

    /** The first choice in view. */
    private int top;

    public OpenMenu(OpenScene scene, CompiledPart<LookType> look, Translator translator) {
        this.scene = scene;
        this.look = look;
        this.translator = translator;
        context = scene.actor.quietContext();
        CompiledMenu menu = Objects.requireNonNull(scene.actor.kind.menus.get(look));
        ChartInstance chart = scene.actor.chart();
        speakers =
                chart.activeStates().stream().filter(menu.offers()::containsKey).toList();
        boolean hides = look.text("blocked", context).equals("hide");
        choices = menu.finder().choicesAmong(chart, menu::offers, translator).stream()
                .filter(choice -> !(hides && choice.isBlocked()))
                .toList();
        box = Box.around(Point.ORIGIN, size("width"), size("height"));
        layout = MenuLayout.of(box, size("size"), isFramed(), choices.size());
        pageCount = isFramed() ? speech(Translator.NONE).pageCount() : 1;
        restoreCursor();
    }

    /** Those that are shown and not frozen, from the back to the front. */
    public static List<OpenMenu> allIn(World world) {
        return world.definition.kinds().stream()
                .filter(kind -> !kind.menus.isEmpty())
                .flatMap(kind -> world.actors.of(kind).stream())
                .flatMap(actor -> actor.scenes.stream())
                .filter(OpenScene::isRunning)
                .sorted(OpenScene.BACK_TO_FRONT)
                .flatMap(scene -> scene.compiled.looks().stream()
                        .filter(look -> look.form().offersChoices() && look.applies(scene.actor.quietContext()))
                        .map(look -> new OpenMenu(scene, look, Translator.NONE)))
                .toList();
    }

    public Drawable.Menu shape(int panel, int highlight) {
        return new Drawable.Menu(
                box.width(),
                box.height(),
                isFramed(),
                isFramed() ? speech(translator).page(page, pageCount) : "",
                hasNextPage()
                        ? List.of(new Drawable.MenuRow(
                                String.valueOf(pageCount - 1 - page), layout.nextPage(), Drawable.RowRole.MORE_BELOW))
                        : rows(),
                size("size"),
                look.choice("font", Drawable.Typeface.class, context),
                panel,
                highlight);
    }

    private List<Drawable.MenuRow> rows() {
        List<Drawable.MenuRow> rows = new ArrayList<>();
        if (layout.strip() > 0) {
            rows.add(new Drawable.MenuRow(
                    top > 0 ? String.valueOf(top) : "", layout.above(), Drawable.RowRole.MORE_ABOVE));
            rows.add(new Drawable.MenuRow(
                    top < lastTop() ? String.valueOf(lastTop() - top) : "",
                    layout.below(),
                    Drawable.RowRole.MORE_BELOW));
        }
        for (int index = top; index < top + layout.visible(); index++) {
            rows.add(new Drawable.MenuRow(
                    choices.get(index).caption(),
                    layout.row(index - top),
                    index == row
                            ? Drawable.RowRole.CURRENT
                            : isPickable(index) ? Drawable.RowRole.CHOICE : Drawable.RowRole.BLOCKED));
        }
        return rows;
    }

    boolean takesKeys() {
        return row >= 0 || hasNextPage();
    }

    /** One of {@link CompiledMenu#KEYS}. */
    void press(String key) {
        if (hasNextPage()) {
            page += key.equals("Enter") ? 1 : 0;
            saveCursor();
        } else if (key.equals("Enter")) {
            pick();
        } else {
            move(key.equals("Up") ? -1 : 1);
        }
    }

    boolean offers(CompiledEvent event) {
        return choices.stream().anyMatch(choice -> choice.event().equals(event) && !choice.isBlocked());
    }

    /** To the next choice that can be picked, and round at the ends. There must be one. */
    private void move(int step) {
        do {
            row = Math.floorMod(row + step, choices.size());
        } while (!isPickable(row));
        scrollToRow();
        saveCursor();
    }

    /** Sends the current choice. */
    private void pick() {
        saveCursor();
        Choice choice = choices.get(row);
        scene.actor.world.listeners.sending(() -> "the menu");
        scene.actor.chart().send(choice.event(), choice.arguments());
        scene.actor.world.effects.drain();
    }

    /** Makes the choice under the pointer the current one, and returns whether there is one that can be picked. */
    boolean point(Point pointer) {
        for (int index = top; index < top + layout.visible(); index++) {
            if (!hasNextPage() && isPickable(index) && layout.row(index - top).contains(local(pointer))) {
                row = index;
                saveCursor();
                return true;
            }
        }
        return false;
    }

    /** Picks a choice or turns a page, and returns whether the click was meant for it. */
    boolean click(Point pointer) {
        Point at = local(pointer);
        if (hasNextPage()) {
            if (box.contains(at)) {
                press("Enter");
            }
            return box.contains(at);
        }
        int pages = layout.strip() == 0
                ? 0
                : layout.above().contains(at) ? -1 : layout.below().contains(at) ? 1 : 0;
        if (point(pointer)) {
            pick();
        } else if (pages != 0) {
            top = Math.max(0, Math.min(lastTop(), top + pages * layout.visible()));
            row = IntStream.range(top, top + layout.visible())
                    .filter(this::isPickable)
                    .findFirst()
                    .orElse(row);
            saveCursor();
        }
        return pages != 0 || (!choices.isEmpty() && layout.area().contains(at));
    }

    /** A shop keeps its place after a purchase, and the next line of a talk starts at its first choice. */
    private void restoreCursor() {
        WorldState.MenuCursor saved = scene.memory.menuCursor;
        boolean same = saved.state().equals(speaker());
        page = same ? Math.max(0, Math.min(saved.page(), pageCount - 1)) : 0;
        int wanted = same ? Math.max(0, Math.min(saved.row(), choices.size() - 1)) : 0;
        row = IntStream.range(0, choices.size())
                .map(offset -> wanted + offset < choices.size() ? wanted + offset : choices.size() - 1 - offset)
                .filter(this::isPickable)
                .findFirst()
                .orElse(-1);
        top = same ? Math.max(0, Math.min(saved.top(), lastTop())) : 0;
        if (row >= 0 && !(same && row == saved.row())) {
            scrollToRow();
        }
    }

    private void saveCursor() {
        scene.memory.menuCursor = new WorldState.MenuCursor(speaker(), page, row, top);
    }

    private boolean hasNextPage() {
        return page < pageCount - 1;
    }

    private String speaker() {
        return speakers.isEmpty() ? "" : speakers.get(speakers.size() - 1).id();
    }

    private void scrollToRow() {
        top = Math.min(row, Math.max(top, row - layout.visible() + 1));
    }

    private int lastTop() {
        return choices.size() - layout.visible();
    }

    private Speech speech(Translator language) {
        String words = speakers.stream()
                .flatMap(state -> Stream.ofNullable(state.says()))
                .map(says -> says.translated(scene.actor.chart().view(), language))
                .filter(text -> !text.isBlank())
                .collect(Collectors.joining("\n"));
        return new Speech(words, layout.roomForWords(box, size("size")), size("size"));
    }

    private Point local(Point pointer) {
        return pointer.minus(scene.actor.at())
                .minus(scene.actor.world.camera.shift(scene.actor))
                .minus(new Point(look.number("x", context), look.number("y", context)));
    }

    private boolean isPickable(int index) {
        return !choices.get(index).isBlocked();
    }

    private boolean isFramed() {
        return look.form() == LookType.DIALOGUE;
    }

    private double size(String name) {
        return Math.max(0, look.number(name, context));
    }
}
