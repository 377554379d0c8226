package org.playchart.stage;

import static org.playchart.stage.Attribute.required;

import java.util.List;
import org.playchart.stage.Attribute.Sort;

/** The shape with which an actor touches others. It is centred on the actor, and does not turn. */
public enum Body implements Form {
    BOX,
    CIRCLE;

    @Override
    public List<Attribute> attributes() {
        return switch (this) {
            case BOX -> List.of(required("width", Sort.NUMBER), required("height", Sort.NUMBER));
            case CIRCLE -> List.of(required("radius", Sort.NUMBER));
        };
    }
}
