#include "view/actors/room.h"
#include "pecking/sim/tuning.h"
#include "view/actors/motion.h"

static const float half_width = (float)HEN_HALF_WIDTH / PIXEL;
static const float height = (float)HEN_HEIGHT / PIXEL;
/* A hen who touches a tile is not in it. */
static const float hair = 0.05F;

static float edge_of(int32_t cell) {
    return (float)cell * TILE_UNITS;
}

static bool is_solid(const Level *level, int32_t column, int32_t row) {
    return level_tile(level, column, row) == TILE_SOLID;
}

static bool is_floor(const Level *level, int32_t column, int32_t row) {
    return is_solid(level, column, row) || level_tile(level, column, row) == TILE_ONE_WAY;
}

static bool is_safe_floor(const Level *level, int32_t column, int32_t row) {
    Tile above = level_tile(level, column, row - 1);
    return is_floor(level, column, row) && above != TILE_SPIKES && above != TILE_WATER;
}

static float walk(const Level *level, Vec2 feet, int32_t way, float reach, bool on_floor) {
    int32_t head_row = cell_at(feet.y - height + hair);
    int32_t feet_row = cell_at(feet.y - hair);
    for (int32_t column = cell_at(feet.x) + way;; column += way) {
        float gap = fabsf(edge_of(column + (way < 0)) - feet.x);
        if (gap - half_width >= reach) {
            return reach;
        }
        if (is_solid(level, column, head_row) || is_solid(level, column, feet_row) ||
            (on_floor && !is_safe_floor(level, column, feet_row + 1))) {
            return fmaxf(gap - half_width, 0);
        }
    }
}

Leeway room_between_walls(const Level *level, Vec2 feet, float reach) {
    return (Leeway){walk(level, feet, -1, reach, false), walk(level, feet, 1, reach, false)};
}

Leeway room_on_floor(const Level *level, Vec2 feet, float reach) {
    return (Leeway){walk(level, feet, -1, reach, true), walk(level, feet, 1, reach, true)};
}

float room_overhead(const Level *level, Vec2 feet, float reach) {
    int32_t left = cell_at(feet.x - half_width + hair);
    int32_t right = cell_at(feet.x + half_width - hair);
    float head = feet.y - height;
    for (int32_t row = cell_at(head + hair) - 1; head - edge_of(row + 1) < reach; row--) {
        if (is_solid(level, left, row) || is_solid(level, right, row)) {
            return fmaxf(head - edge_of(row + 1), 0);
        }
    }
    return reach;
}

float room_underfoot(const Level *level, Vec2 feet, float reach) {
    for (int32_t row = cell_at(feet.y - hair) + 1; edge_of(row) - feet.y < reach; row++) {
        if (is_floor(level, cell_at(feet.x), row)) {
            return fmaxf(edge_of(row) - feet.y, 0);
        }
    }
    return reach;
}

float wall_height(const Level *level, Vec2 place, float reach) {
    for (int32_t row = cell_at(place.y - hair); place.y - edge_of(row + 1) < reach; row--) {
        if (!is_solid(level, cell_at(place.x), row)) {
            return fmaxf(place.y - edge_of(row + 1), 0);
        }
    }
    return reach;
}

bool room_is_clear(const Level *level, Vec2 feet) {
    int32_t left = cell_at(feet.x - half_width + hair);
    int32_t right = cell_at(feet.x + half_width - hair);
    int32_t top = cell_at(feet.y - height + hair);
    int32_t bottom = cell_at(feet.y - hair);
    return !is_solid(level, left, top) && !is_solid(level, right, top) &&
           !is_solid(level, left, bottom) && !is_solid(level, right, bottom);
}

Vec2 room_confine(const Level *level, Vec2 feet, Vec2 offset) {
    int32_t way = offset.x < 0 ? -1 : 1;
    offset.x = (float)way * walk(level, feet, way, fabsf(offset.x), false);
    offset.y = -room_overhead(level, (Vec2){feet.x + offset.x, feet.y}, fmaxf(-offset.y, 0));
    return offset;
}

float leeway_spread(Leeway leeway, float width, float side) {
    float half = fminf(width, leeway.left + leeway.right) / 2;
    return within(0, half - leeway.left, leeway.right - half) + side * half;
}
