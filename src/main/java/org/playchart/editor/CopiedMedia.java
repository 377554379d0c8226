package org.playchart.editor;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.playchart.language.Quotes;
import org.playchart.language.syntax.Effect;
import org.playchart.language.syntax.Expr;
import org.playchart.language.syntax.RuleSyntax;
import org.playchart.project.Project;
import org.playchart.project.media.MediaFiles;
import org.playchart.stage.ActorKind;
import org.playchart.stage.BuiltInSound;
import org.playchart.stage.LookType;
import org.playchart.stage.Music;
import org.playchart.stage.Scene;
import org.playchart.stage.tiles.Tile;

/** The images and sounds that copied scenes name, which go with them into another project. */
public record CopiedMedia(Map<String, byte[]> files) {
    public static final CopiedMedia NONE = new CopiedMedia(Map.of());

    public static CopiedMedia of(Project clipping, MediaFiles media) {
        List<Scene> scenes = clipping.stage().stream()
                .flatMap(stage -> stage.kinds().stream())
                .flatMap(ActorKind::allScenes)
                .toList();
        Map<String, byte[]> files = new TreeMap<>(of(scenes, media).files);
        clipping.stage().stream()
                .flatMap(stage -> stage.tiles().stream())
                .flatMap(tile -> Stream.ofNullable(tile.picture()))
                .map(Tile.Picture::file)
                .distinct()
                .forEach(name -> media.find(name).ifPresent(content -> files.put(name, content)));
        return new CopiedMedia(files);
    }

    /** A file that cannot be read is left out, and stays a problem where it is pasted. */
    public static CopiedMedia of(Collection<Scene> scenes, MediaFiles media) {
        Map<String, byte[]> files = new TreeMap<>();
        scenes.stream()
                .flatMap(scene -> Stream.concat(
                        scene.show().stream()
                                .filter(look -> look.type() == LookType.IMAGE)
                                .map(look -> look.text("file")),
                        scene.rules().stream()
                                .flatMap(rule -> sounds(rule).stream())
                                .map(Expr.Name::name)))
                .distinct()
                .forEach(name -> media.find(name).ifPresent(content -> files.put(name, content)));
        scenes.stream()
                .map(scene -> scene.music().file())
                .distinct()
                .forEach(name -> media.find(name).ifPresent(content -> files.put(name, content)));
        return new CopiedMedia(files);
    }

    /** Reads what {@link #bytes} wrote, and drops a truncated last file. */
    public static CopiedMedia read(ByteBuffer bytes) {
        Map<String, byte[]> files = new TreeMap<>();
        for (Optional<byte[]> name = field(bytes); name.isPresent(); name = field(bytes)) {
            String text = new String(name.get(), StandardCharsets.UTF_8);
            field(bytes).ifPresent(content -> files.put(text, content));
        }
        return new CopiedMedia(files);
    }

    /** For the clipboard: each name and each content, after its length. */
    public ByteBuffer bytes() {
        List<byte[]> fields = files.entrySet().stream()
                .flatMap(file -> Stream.of(file.getKey().getBytes(StandardCharsets.UTF_8), file.getValue()))
                .toList();
        ByteBuffer bytes = ByteBuffer.allocate(
                fields.stream().mapToInt(field -> 4 + field.length).sum());
        fields.forEach(field -> bytes.putInt(field.length).put(field));
        return bytes.flip();
    }

    /** Adds the files to the open project, and returns the clipping with the names that they got. */
    public Project bringInto(EditorSession session, Project clipping) {
        Map<String, String> names = bringInto(session);
        return clipping.stage()
                .map(stage -> clipping.withStage(stage.withKinds(stage.kinds().stream()
                                .map(kind -> renamed(kind, names))
                                .toList())
                        .withTiles(stage.tiles().stream()
                                .map(tile -> renamed(tile, names))
                                .toList())))
                .orElse(clipping);
    }

    public Scene bringInto(EditorSession session, Scene scene) {
        return renamed(scene, bringInto(session));
    }

    private Map<String, String> bringInto(EditorSession session) {
        Map<String, String> names = new HashMap<>();
        files.forEach((name, content) -> names.put(name, MediaImport.store(session, name, content)));
        return names;
    }

    private static Tile renamed(Tile tile, Map<String, String> names) {
        Tile.Picture old = tile.picture();
        return old == null
                ? tile
                : tile.withPicture(new Tile.Picture(
                        names.getOrDefault(old.file(), old.file()), old.columns(), old.rows(), old.frame()));
    }

    private static ActorKind renamed(ActorKind kind, Map<String, String> names) {
        ActorKind renamed = kind.withScene("", renamed(kind.base(), names));
        for (Map.Entry<String, Scene> scene : kind.scenes().entrySet()) {
            renamed = renamed.withScene(scene.getKey(), renamed(scene.getValue(), names));
        }
        return renamed;
    }

    private static Scene renamed(Scene scene, Map<String, String> names) {
        Music music = scene.music();
        return scene.withMusic(music.withFile(names.getOrDefault(music.file(), music.file())))
                .withShow(scene.show().stream()
                        .map(look -> look.type() == LookType.IMAGE
                                ? look.with("file", names.getOrDefault(look.text("file"), look.text("file")))
                                : look)
                        .toList())
                .withRules(
                        scene.rules().stream().map(rule -> renamed(rule, names)).toList());
    }

    private static String renamed(String rule, Map<String, String> names) {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (Expr.Name sound : sounds(rule)) {
            String name = names.getOrDefault(sound.name(), sound.name());
            if (!name.equals(sound.name())) {
                text.append(rule, copied, sound.span().start()).append(Quotes.quote(name));
                copied = sound.span().end();
            }
        }
        return text.append(rule, copied, rule.length()).toString();
    }

    private static List<Expr.Name> sounds(String rule) {
        return RuleSyntax.read(rule)
                .tree()
                .effects(Effect.Sound.class)
                .map(Effect.Sound::name)
                .filter(sound -> BuiltInSound.isFile(sound.name()))
                .toList();
    }

    private static Optional<byte[]> field(ByteBuffer bytes) {
        int length = bytes.remaining() < 4 ? -1 : bytes.getInt();
        if (length < 0 || length > bytes.remaining()) {
            return Optional.empty();
        }
        byte[] field = new byte[length];
        bytes.get(field);
        return Optional.of(field);
    }
}
