package org.playchart.engine;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import org.playchart.machine.Edge;

/** The transitions of one microstep. It is filled anew for each, and so does less bookkeeping than an {@code ArrayList}. */
final class Chosen extends AbstractList<Edge> {
    private Edge[] edges = new Edge[1];
    private int size;

    @Override
    public Edge get(int index) {
        return edges[Objects.checkIndex(index, size)];
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean add(Edge edge) {
        if (size == edges.length) {
            edges = Arrays.copyOf(edges, 2 * size);
        }
        edges[size++] = edge;
        return true;
    }

    @Override
    public Edge remove(int index) {
        Edge removed = get(index);
        System.arraycopy(edges, index + 1, edges, index, --size - index);
        return removed;
    }

    @Override
    public void clear() {
        size = 0;
    }
}
