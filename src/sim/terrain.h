/* What tiles and platforms mean to a hen or a form. Each is a box over its feet, and touching is
 * not overlapping. A platform is a floor from above and nothing from any other side. */
#pragma once
#include "sim/tiles.h"

typedef struct {
    int32_t half_width, height;
    /* A hazard that bears it up: water by its surface, or spikes by the bottom of their cell. */
    Hazard stands_on;
} Hull;

/* A hen's box, or with a `lift` that of a tower whose leader stands so much higher. */
static inline Hull hull_lifted(int32_t lift) {
    return (Hull){HEN_HALF_WIDTH, HEN_HEIGHT + lift, HAZARD_NONE};
}
#define HEN_HULL hull_lifted(0)

static inline Cells terrain_cells(Point feet, Hull hull) {
    return (Cells){
        .left = cell_of(feet.x - hull.half_width),
        .top = cell_of(feet.y - hull.height),
        .right = cell_of(feet.x + hull.half_width - 1),
        .bottom = cell_of(feet.y - 1),
    };
}

/* The row of cells that its feet are on. */
static inline Cells terrain_cells_below(Point feet, Hull hull) {
    return cells_in_row(terrain_cells(feet, hull), cell_of(feet.y));
}

static inline bool terrain_is_clear(const World *world, Point feet, Hull hull) {
    return !tiles_include(world, terrain_cells(feet, hull), WALLS);
}

/* The places between two corners, both included. */
typedef struct {
    Point top_left, bottom_right;
} Bounds;

static inline Bounds bounds_with(Bounds bounds, Point at) {
    return (Bounds){{least(bounds.top_left.x, at.x), least(bounds.top_left.y, at.y)},
                    {most(bounds.bottom_right.x, at.x), most(bounds.bottom_right.y, at.y)}};
}

/* Whether a hen is clear of walls wherever her feet are in a box. */
static inline bool terrain_is_open(const World *world, Bounds feet) {
    Cells first = terrain_cells(feet.top_left, HEN_HULL);
    Cells last = terrain_cells(feet.bottom_right, HEN_HULL);
    return !tiles_include(world, (Cells){first.left, first.top, last.right, last.bottom}, WALLS);
}

/* Only a hen's width counts, in the middle of any form. */
Hazard terrain_hazard(const World *world, Point feet, int32_t lift);
/* She is clear of walls and of hazards. */
bool terrain_has_room(const World *world, Point feet, int32_t lift);

/* A toe on a wall, a one-way tile or a platform is enough. */
bool terrain_has_floor(const World *world, Point feet, Hull hull);
/* She has a floor, and nothing hurts her there. */
bool terrain_is_safe_ground(const World *world, Point feet);
/* And it will not crumble. */
bool terrain_is_lasting_ground(const World *world, Point feet);
/* It is under her middle, and nothing about it will ever change. */
bool terrain_is_firm_ground(const World *world, Point feet);
/* Whether she would land safely if she dropped straight down, by at most `depth`. */
enum { ANY_DEPTH = 2 * LEVEL_MAX_HEIGHT * TILE };
bool terrain_is_safe_drop(const World *world, Point feet, int32_t depth);

/* The platform that feet here move with: not one that has only a toe, beside other ground. */
DeviceId terrain_platform_under(const World *world, Point feet, Hull hull);
/* The top of a platform that has just risen past these feet, or else their own y. */
int32_t terrain_scoop(const World *world, Point feet, Hull hull);

/* Whether a careful walker takes this short step: not into a wall or hazard, nor over an edge. */
bool terrain_allows_step(const World *world, Point from, int32_t to_x, int32_t lift);

/* Each gives the coordinate at which the move ends: short of the full distance if it hits. */
int32_t terrain_move_across(const World *world, Point feet, Hull hull, int32_t distance);
int32_t terrain_move_up(const World *world, Point feet, Hull hull, int32_t distance);
int32_t terrain_move_down(const World *world, Point feet, Hull hull, int32_t distance);

/* Moves feet with the platform under them, as far as walls allow. False if it presses them into a
 * ceiling with no way out to either side; they have then moved only across. */
bool terrain_carry(const World *world, Point *feet, Hull hull, DeviceId platform);

/* One tick of a hen's flight toward a place, sliding along walls and through one-way floors. */
Point terrain_flutter(const World *world, Point from, Point to, int32_t speed);
/* Whether fluttering gets there. */
bool terrain_in_reach(const World *world, Point from, Point to);
