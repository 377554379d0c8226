package org.playchart.editor;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The notices in the window's message bar: at most one for each topic. */
public final class Messages {
    public enum Topic {
        REFUSAL,
        DISK,
        RECOVERY,
        BACKUP,
        EXPORT,
        TRANSLATION,
        REPLACEMENT,
        ART,
        ASSOCIATION,
        ERROR
    }

    /** A button on a message, which also dismisses it. */
    public record Answer(String title, Runnable action) {}

    public record Message(Topic topic, String text, List<Answer> answers) {}

    private final Map<Topic, Message> shown = new EnumMap<>(Topic.class);
    private final List<Runnable> watchers = new ArrayList<>();

    public void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    public List<Message> shown() {
        return List.copyOf(shown.values());
    }

    public void show(Topic topic, String text, Answer... answers) {
        shown.put(topic, new Message(topic, text, List.of(answers)));
        watchers.forEach(Runnable::run);
    }

    public void answer(Message message, Answer answer) {
        dismiss(message.topic());
        answer.action().run();
    }

    public void dismiss(Topic topic) {
        if (shown.remove(topic) != null) {
            watchers.forEach(Runnable::run);
        }
    }
}
