/* What terrain.c's passes call. A CellPainter is given every cell in or near the view, also outside
 * the level, and decides for itself whether it has anything to draw there. */
#pragma once
#include "pecking/view/palette.h"
#include "view/scenery/terrain.h"

/* Added to the level's salt, so that each use of a cell has its own dice. */
enum { SALT_SOIL = 100, SALT_STRIP, SALT_PROP, SALT_PLANT, SALT_HANGING, SALT_BURIED };

typedef void CellPainter(const Terrain *terrain, int32_t column, int32_t row, float seconds);

/* soil.c */
void paint_soil(const Terrain *terrain, CellRange cells);
CellPainter paint_cave_wall, paint_soil_facing, paint_cave_facing, paint_grass, paint_plank;
bool grows_grass(const Land *land, int32_t column, int32_t row);

/* pits.c */
void paint_pits(const Terrain *terrain, CellRange cells);

/* dressing.c */
CellPainter paint_prop, paint_plant, paint_hanging, paint_buried, paint_cave_mark;

/* tiles.c */
enum { POST_MAX_CELLS = 9 };
CellPainter paint_support, paint_spikes, paint_corn, paint_water_behind, paint_water_before;
