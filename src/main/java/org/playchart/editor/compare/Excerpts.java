package org.playchart.editor.compare;

import java.util.List;

/** Two versions of a long quoted text, cut down to the words around where they differ. */
record Excerpts(String before, String after) {
    private static final int SHORT_TEXT = 80;
    private static final int CONTEXT_WORDS = 4;

    static Excerpts of(String before, String after) {
        if (Math.max(before.length(), after.length()) <= SHORT_TEXT || !before.startsWith("“")) {
            return new Excerpts(before, after);
        }
        List<String> old = List.of(before.split(" ", -1));
        List<String> now = List.of(after.split(" ", -1));
        int most = Math.min(old.size(), now.size());
        int start = 0;
        int end = 0;
        while (start < most && old.get(start).equals(now.get(start))) {
            start++;
        }
        while (start + end < most && old.get(old.size() - 1 - end).equals(now.get(now.size() - 1 - end))) {
            end++;
        }
        return new Excerpts(cut(old, start, end), cut(now, start, end));
    }

    /** Enough of one quoted text to know it by. */
    static String opening(String text) {
        List<String> words = List.of(text.split(" ", -1));
        return text.length() <= SHORT_TEXT ? text : cut(words, 0, words.size() - CONTEXT_WORDS);
    }

    /** The numbers say how many words the two share at their start and their end. */
    private static String cut(List<String> words, int start, int end) {
        int head = start > 2 * CONTEXT_WORDS ? start - CONTEXT_WORDS : 0;
        int tail = end > 2 * CONTEXT_WORDS ? end - CONTEXT_WORDS : 0;
        return (head > 0 ? "“… " : "")
                + String.join(" ", words.subList(head, words.size() - tail))
                + (tail > 0 ? " …”" : "");
    }
}
