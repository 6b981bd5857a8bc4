/* What the tiles mean to a hen. She is a box over her feet, and touching is not overlapping. */
#pragma once
#include "pecking/sim/events.h"

/* The cells that a box overlaps, ends included. */
typedef struct {
    int32_t left, top, right, bottom;
} Cells;

/* A hen's box, or with a `lift` that of a tower whose leader stands so much higher. */
Cells terrain_cells(Point feet, int32_t lift);

bool terrain_is_clear(const Level *level, Point feet, int32_t lift);
Hazard terrain_hazard(const Level *level, Point feet, int32_t lift);
/* She is clear of walls and of hazards. */
bool terrain_has_room(const Level *level, Point feet, int32_t lift);

/* A toe on a solid tile or a one-way platform is enough. */
bool terrain_has_floor(const Level *level, Point feet);
bool terrain_has_solid_floor(const Level *level, Point feet);
/* She has a floor, and nothing hurts her there. */
bool terrain_is_safe_ground(const Level *level, Point feet);

/* Whether a careful walker takes this short step: not into a wall or hazard, nor over an edge. */
bool terrain_allows_step(const Level *level, Point from, int32_t to_x, int32_t lift);

/* Each gives the coordinate at which the move ends: short of the full distance if she hits. */
int32_t terrain_move_across(const Level *level, Point feet, int32_t distance);
int32_t terrain_move_up(const Level *level, Point feet, int32_t distance);
int32_t terrain_move_down(const Level *level, Point feet, int32_t distance);

/* One tick of flight toward a place, sliding along walls and through one-way platforms. */
Point terrain_flutter(const Level *level, Point from, Point to);
/* Whether fluttering gets there. */
bool terrain_in_reach(const Level *level, Point from, Point to);
