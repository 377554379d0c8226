package org.playchart.editor.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.playchart.geometry.Point;
import org.playchart.project.Course;

/** Bending arrows and placing their labels. Points are measured from the arrow's anchor. */
public final class CourseEdits {
    private CourseEdits() {}

    public static Draft addBend(Draft draft, String id, int index, Point at) {
        List<Point> bends = new ArrayList<>(draft.layout().course(id).bends());
        bends.add(index, at);
        return withBends(draft, id, bends);
    }

    public static Draft moveBend(Draft draft, String id, int index, Point to) {
        return withBends(draft, id, Lists.replaced(draft.layout().course(id).bends(), index, to));
    }

    public static Draft removeBend(Draft draft, String id, int index) {
        return withBends(draft, id, Lists.withoutIndex(draft.layout().course(id).bends(), index));
    }

    public static Draft placeLabel(Draft draft, String id, Point at) {
        return with(draft, id, new Course(draft.layout().course(id).bends(), Optional.of(at)));
    }

    /** Leaves these arrows and their labels to be placed automatically again. */
    public static Draft free(Draft draft, List<String> ids) {
        return draft.with(draft.layout()
                .withCourses(ids.stream().collect(Collectors.toMap(id -> id, id -> Course.FREE))));
    }

    private static Draft withBends(Draft draft, String id, List<Point> bends) {
        return with(draft, id, new Course(bends, draft.layout().course(id).label()));
    }

    private static Draft with(Draft draft, String id, Course course) {
        return draft.with(draft.layout().withCourses(Map.of(id, course)));
    }
}
