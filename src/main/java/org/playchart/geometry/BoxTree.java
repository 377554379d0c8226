package org.playchart.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the items whose boxes touch an area. Each level halves the range of one of a box's four sides, so that long
 * lines do not slow the search for small things. A copy shares all the nodes that it has not changed.
 */
public final class BoxTree<T> {
    private static final int LEAF_SIZE = 8;
    private static final int MAX_DEPTH = 56;

    private record BoxedItem<T>(Box box, T item) {}

    private final Box world;

    /** Marks the nodes that this tree may change in place. */
    private final Object mark = new Object();

    private Node<T> root;

    /** Items outside the given world are found too, only more slowly. */
    public BoxTree(Box world) {
        this.world = world;
        double[] range = {
            world.x(), world.y(), world.x(), world.y(), world.right(), world.bottom(), world.right(), world.bottom()
        };
        root = new Node<>(mark, range, 0);
    }

    public static <T> BoxTree<T> of(List<T> items, Function<T, Box> boxOf) {
        BoxTree<T> tree =
                new BoxTree<>(items.stream().map(boxOf).reduce(Box::union).orElse(new Box(0, 0, 0, 0)));
        items.forEach(item -> tree.add(boxOf.apply(item), item));
        return tree;
    }

    /** A tree with the same items, for a world that holds the area. This one must not be changed afterwards. */
    public BoxTree<T> copy(Box area) {
        if (world.contains(area)) {
            BoxTree<T> copy = new BoxTree<>(world);
            copy.root = root;
            return copy;
        }
        BoxTree<T> copy = new BoxTree<>(area.grown((area.width() + area.height()) / 4));
        root.forEach(entry -> copy.add(entry.box, entry.item));
        return copy;
    }

    public void add(Box box, T item) {
        root = root.plus(new BoxedItem<>(box, item), mark);
    }

    /** Takes out an item that was added with this box. */
    public void remove(Box box, T item) {
        root = root.minus(new BoxedItem<>(box, item), mark);
    }

    /** The box round all the items, if there are any. */
    public Optional<Box> bounds() {
        return root.left > root.right
                ? Optional.empty()
                : Optional.of(new Box(root.left, root.top, root.right - root.left, root.bottom - root.top));
    }

    /** Adds up a cost over the items that touch the area, and may stop once it has reached the limit. */
    public double sum(Box area, double limit, ToDoubleFunction<T> cost) {
        return root.sum(area, limit, cost);
    }

    /** The items that touch the area; not many more than the limit. */
    public List<T> find(Box area, int limit) {
        List<T> found = new ArrayList<>();
        sum(area, limit, item -> {
            found.add(item);
            return 1;
        });
        return found;
    }

    public Stream<T> overlapping(Box area) {
        return find(area, Integer.MAX_VALUE).stream();
    }

    private static final class Node<T> {
        private final Object mark;

        /** The least and the greatest left, top, right and bottom that are expected here. */
        private final double[] range;

        private final int depth;
        private final List<BoxedItem<T>> entries = new ArrayList<>();
        /** Both halves, or for a leaf neither. */
        private @Nullable Node<T> lower;

        private @Nullable Node<T> upper;
        private double left = Double.POSITIVE_INFINITY;
        private double top = Double.POSITIVE_INFINITY;
        private double right = Double.NEGATIVE_INFINITY;
        private double bottom = Double.NEGATIVE_INFINITY;

        Node(Object mark, double[] range, int depth) {
            this.mark = mark;
            this.range = range;
            this.depth = depth;
        }

        Node<T> plus(BoxedItem<T> entry, Object tree) {
            Node<T> node = changeableBy(tree);
            node.cover(entry.box.x(), entry.box.y(), entry.box.right(), entry.box.bottom());
            if (lower != null && upper != null) {
                if (isInLower(entry.box)) {
                    node.lower = lower.plus(entry, tree);
                } else {
                    node.upper = upper.plus(entry, tree);
                }
                return node;
            }
            node.entries.add(entry);
            if (node.entries.size() > LEAF_SIZE && depth < MAX_DEPTH) {
                node.lower = narrowed(depth % 4 + 4, tree);
                node.upper = narrowed(depth % 4, tree);
                node.entries.forEach(each -> node.plus(each, tree));
                node.entries.clear();
            }
            return node;
        }

        Node<T> minus(BoxedItem<T> entry, Object tree) {
            Node<T> node = changeableBy(tree);
            if (lower == null || upper == null) {
                node.entries.remove(entry);
            } else if (isInLower(entry.box)) {
                node.lower = lower.minus(entry, tree);
            } else {
                node.upper = upper.minus(entry, tree);
            }
            node.left = Double.POSITIVE_INFINITY;
            node.top = Double.POSITIVE_INFINITY;
            node.right = Double.NEGATIVE_INFINITY;
            node.bottom = Double.NEGATIVE_INFINITY;
            node.entries.forEach(each -> node.cover(each.box.x(), each.box.y(), each.box.right(), each.box.bottom()));
            node.cover(node.lower);
            node.cover(node.upper);
            return node;
        }

        double sum(Box area, double limit, ToDoubleFunction<T> cost) {
            if (left > area.right() || right < area.x() || top > area.bottom() || bottom < area.y()) {
                return 0;
            }
            if (lower != null && upper != null) {
                double first = lower.sum(area, limit, cost);
                return first >= limit ? first : first + upper.sum(area, limit - first, cost);
            }
            double sum = 0;
            for (int i = 0; i < entries.size(); i++) {
                BoxedItem<T> entry = entries.get(i);
                if (entry.box.overlaps(area)) {
                    sum += cost.applyAsDouble(entry.item);
                }
            }
            return sum;
        }

        void forEach(Consumer<BoxedItem<T>> action) {
            entries.forEach(action);
            if (lower != null && upper != null) {
                lower.forEach(action);
                upper.forEach(action);
            }
        }

        private Node<T> changeableBy(Object tree) {
            if (mark.equals(tree)) {
                return this;
            }
            Node<T> copy = new Node<>(tree, range, depth);
            copy.entries.addAll(entries);
            copy.lower = lower;
            copy.upper = upper;
            copy.cover(this);
            return copy;
        }

        private void cover(@Nullable Node<T> other) {
            if (other != null) {
                cover(other.left, other.top, other.right, other.bottom);
            }
        }

        private void cover(double x, double y, double farX, double farY) {
            left = Math.min(left, x);
            top = Math.min(top, y);
            right = Math.max(right, farX);
            bottom = Math.max(bottom, farY);
        }

        private double middle() {
            return (range[depth % 4] + range[depth % 4 + 4]) / 2;
        }

        private Node<T> narrowed(int bound, Object tree) {
            double[] narrowed = range.clone();
            narrowed[bound] = middle();
            return new Node<>(tree, narrowed, depth + 1);
        }

        private boolean isInLower(Box box) {
            double side = switch (depth % 4) {
                case 0 -> box.x();
                case 1 -> box.y();
                case 2 -> box.right();
                default -> box.bottom();
            };
            return side < middle();
        }
    }
}
