package org.playchart.stage;

/**
 * The music of a scene, as it is typed.
 *
 * @param file the tune to loop; empty to go on with that of the scenes around
 * @param volume an expression, from 0 to 1; empty for 1. With no file, it scales the volume of the music around
 */
public record Music(String file, String volume) {
    public static final Music NONE = new Music("", "");

    public Music withFile(String file) {
        return new Music(file, volume);
    }

    public Music withVolume(String volume) {
        return new Music(file, volume);
    }
}
