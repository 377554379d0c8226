package org.playchart.stage.world;

import org.playchart.language.evaluation.Term;

/** A scene's music. With an empty {@code file}, it only scales the volume of the music around it. */
public record CompiledMusic(String file, Term<EvaluationContext> volume) {}
