package org.playchart.stage.world;

import org.playchart.chart.Place;
import org.playchart.stage.tiles.TileMap;

/** A layer of tiles of a compiled scene. */
public record CompiledLayer(TileMap map, Place.OnStage where) {}
