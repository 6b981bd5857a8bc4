/* Tiles that break: cracked and stone blocks for good, and crumbling floors for a while. */
#pragma once
#include "sim/tiles.h"

/* Breaks those of the cells that hold one of these tiles. False if there were none. */
bool blocks_smash(World *world, Cells cells, TileSet tiles);

/* A leader stands with her feet on this row of cells. Followers and sleepers are too light. */
void blocks_tread(World *world, Cells floor, Point feet);
/* One tick of the floors that are trembling or gone. */
void blocks_crumble(World *world);
