package org.playchart.chart;

/** A value that an event or a command carries; {@code fallback} is its default, or empty. */
public record Parameter(String name, String type, String fallback) {}
