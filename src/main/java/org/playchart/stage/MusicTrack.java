package org.playchart.stage;

/**
 * A tune that a run has begun and not yet ended. A platform starts a track when it is first listed, loops it, and drops
 * it when it is no longer listed.
 *
 * @param volume a gain of up to 1. At 0 the tune waits where it is
 */
public record MusicTrack(String file, double volume) {}
