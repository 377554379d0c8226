package org.playchart.stage.tiles;

import java.util.Arrays;

/** A queue of numbers that does not box them. */
final class NodeQueue {
    private int[] nodes = new int[64];
    private int head;
    private int tail;

    NodeQueue(int first) {
        nodes[tail++] = first;
    }

    int size() {
        return tail - head;
    }

    void add(int node) {
        if (tail == nodes.length) {
            tail = size();
            nodes = Arrays.copyOfRange(nodes, head, head + 2 * tail + 64);
            head = 0;
        }
        nodes[tail++] = node;
    }

    int remove() {
        return nodes[head++];
    }
}
