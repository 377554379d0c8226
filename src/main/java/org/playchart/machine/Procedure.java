package org.playchart.machine;

import java.util.List;
import org.playchart.language.Formal;

/** A command with its parameters typed. */
public record Procedure(String name, List<Formal> formals) {}
