package org.playchart.ui.game;

import java.util.HashMap;
import org.playchart.project.FileProblem;
import java.util.function.Supplier;
import java.util.Optional;
import org.playchart.project.Media;
import org.playchart.project.MediaFormat;
import java.util.Map;
import java.io.ByteArrayInputStream;
import javafx.scene.image.Image;
/** A project's images, each read once. */
public final class Images {
private final Supplier<Media> media;
private final Map<String, Optional<Image>> read = new HashMap<>();
private Media source = Media.NONE;

public Images(Supplier<Media> media) { this.media = media; }

/** The files may have changed. */
public void forget() { read.clear(); }

Optional<Image> get(String name) {
Media now = media.get();
if (!now.equals(source)) { source = now; forget(); }
return read.computeIfAbsent(name, this::load);
}

private Optional<Image> load(String name) {
try {
byte[] content = source.read(name);
MediaFormat.size(name, content);
return Optional.of(new Image(new ByteArrayInputStream(content))).filter(image -> !image.isError());
} catch (FileProblem reportedByTheChecker) { return Optional.empty(); }
}
}
