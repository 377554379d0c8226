package org.playchart.editor.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.playchart.chart.Place;
import org.playchart.editor.StageFocus;
import org.playchart.editor.gesture.DrawableBounds;
import org.playchart.editor.model.PickedItem;
import org.playchart.geometry.Box;
import org.playchart.geometry.Point;
import org.playchart.stage.Drawable;
import org.playchart.stage.SceneItem;
import org.playchart.stage.SceneSection;
import org.playchart.stage.view.ScenePreview;

/** Finds what the scene on the canvas draws, by place or by selection. */
public final class DrawnScene {
    private static final double COVERING = 0.9;

    private final Optional<ScenePreview> preview;
    private final Map<SceneItem, List<ScenePreview.DrawnItem>> byItem = new LinkedHashMap<>();

    public DrawnScene(StageFocus focus) {
        preview = focus.preview();
        pieces().forEach(piece ->
                byItem.computeIfAbsent(piece.item(), item -> new ArrayList<>()).add(piece));
    }

    /** What the scene's looks are measured from. */
    public Point origin() {
        return preview.map(ScenePreview::origin).orElse(Point.ORIGIN);
    }

    public Stream<ScenePreview.DrawnItem> pieces() {
        return preview.stream().flatMap(shown -> shown.items().stream());
    }

    public List<ScenePreview.DrawnItem> pieces(PickedItem pick) {
        return byItem.getOrDefault(pick.item(), List.of()).stream()
                .filter(piece -> pick.isWhole() || piece.index() == pick.member())
                .toList();
    }

    public Optional<Box> bounds(PickedItem pick) {
        return pieces(pick).stream().map(DrawableBounds::of).reduce(Box::union);
    }

    /** Just that actor, if it is one of a row or a grid; otherwise its item. */
    public PickedItem pickOf(ScenePreview.DrawnItem piece) {
        return piece.item().section() == SceneSection.PLACE && count(piece.item()) > 1
                ? new PickedItem(piece.item(), piece.index())
                : PickedItem.whole(piece.item());
    }

    /** A row whose actors are all picked becomes one pick. */
    List<PickedItem> merged(Stream<PickedItem> picks) {
        return picks
                .distinct()
                .collect(Collectors.groupingBy(PickedItem::item, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .flatMap(row -> row.getValue().size() >= count(row.getKey())
                                || row.getValue().stream().anyMatch(PickedItem::isWhole)
                        ? Stream.of(PickedItem.whole(row.getKey()))
                        : row.getValue().stream())
                .toList();
    }

    /** Prefers the smallest item, so that a large one hides nothing. */
    public Optional<ScenePreview.DrawnItem> pieceAt(Point point, double reach) {
        ToDoubleFunction<ScenePreview.DrawnItem> size = piece -> piece.drawables().stream()
                .map(DrawableBounds::of)
                .filter(box -> box.grown(reach / 2).contains(point))
                .mapToDouble(box -> box.width() * box.height())
                .min()
                .orElse(Double.POSITIVE_INFINITY);
        return pieces().filter(piece -> Double.isFinite(size.applyAsDouble(piece)))
                .min(Comparator.comparingDouble(size)
                        .thenComparing(piece -> -piece.item().index()));
    }

    /** The looks and placed actors that reach into a box. A backdrop must lie wholly in it. */
    Stream<PickedItem> picksIn(Box box) {
        return pieces().filter(piece -> piece.item().section() != SceneSection.REACT)
                .filter(piece -> isBackdrop(piece)
                        ? box.contains(DrawableBounds.of(piece))
                        : box.overlaps(DrawableBounds.of(piece).grown(0.01)))
                .map(this::pickOf);
    }

    boolean isBackdrop(ScenePreview.DrawnItem piece) {
        return isBackdrop(DrawableBounds.of(piece));
    }

    private boolean isBackdrop(Box box) {
        return preview.filter(shown -> 2 * box.width() * box.height()
                        >= shown.frame().width() * shown.frame().height())
                .isPresent();
    }

    /** From the back to the front. A dimmed item that covers one of this scene's is nearly opaque, as it would hide that in the game. */
    public List<Drawable> drawables() {
        Map<Drawable, Drawable> undimmed = new HashMap<>();
        preview.ifPresent(shown ->
                shown.dimmedSources().keySet().forEach(other -> undimmed.put(other.faded(ScenePreview.DIMMED), other)));
        List<Box> behind = new ArrayList<>();
        List<Drawable> drawables = new ArrayList<>();
        for (Drawable drawable : preview.map(shown -> shown.frame().drawables()).orElse(List.of())) {
            Drawable other = undimmed.get(drawable);
            Box box = DrawableBounds.of(drawable);
            boolean small = !isBackdrop(box) && !(drawable.shape() instanceof Drawable.Tiles);
            drawables.add(
                    other != null && small && behind.stream().anyMatch(box::overlaps)
                            ? other.faded(COVERING)
                            : drawable);
            if (other == null && small && !(drawable.shape() instanceof Drawable.Line)) {
                behind.add(box);
            }
        }
        return drawables;
    }

    /** The source of the dimmed item at a point, which belongs to another scene. */
    public Optional<Place> dimmedItemAt(Point point) {
        return preview.stream()
                .flatMap(shown -> shown.dimmedSources().entrySet().stream())
                .filter(dimmed -> DrawableBounds.of(dimmed.getKey()).contains(point))
                .min(Comparator.comparingDouble(
                        dimmed -> DrawableBounds.of(dimmed.getKey()).width()))
                .map(Map.Entry::getValue);
    }

    private int count(SceneItem item) {
        return byItem.getOrDefault(item, List.of()).size();
    }
}
